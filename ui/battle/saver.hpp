#pragma once

#include <QObject>

#include <filesystem>
#include <functional>
#include <memory>

class QWidget;

namespace hexmarch::io {
class Autosave;
}

namespace hexmarch::battle {

class Conductor;

/// Save, Save as, and the autosave after every order. A failure is always shown.
class Saver : public QObject {
    Q_OBJECT

public:
    using Path = std::filesystem::path;

    Saver(const Conductor& conductor, QWidget* screen, bool autosave, Path file);
    ~Saver() override;

    /// Asks for a name if there is none yet.
    void save();
    void saveAs();
    /// Empty if the player thinks better of it.
    [[nodiscard]] Path askForName();
    /// Writes the match as it is now, off the UI thread. `done` is told whether that worked.
    void write(const Path& path, std::function<void(bool)> done = {});

    /// Whether leaving now would lose a person's orders. It waits for the autosave.
    [[nodiscard]] bool wouldLose();

private:
    void record();

    const Conductor& conductor_;
    QWidget* screen_;
    bool wantsAutosave_;
    Path file_;
    std::unique_ptr<io::Autosave> autosave_;
    /// Counts changes to the match, to tell whether the last save holds them all.
    int changes_ = 0;
    int saved_ = 0;
};

} // namespace hexmarch::battle
