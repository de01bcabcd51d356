#pragma once

#include <QObject>
#include <QPointer>

#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>

class QWidget;

namespace hexmarch::io {
class Autosave;
}

namespace hexmarch::kit {
class Job;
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
    /// Writes the match as it is now, off the UI thread and with a way to cancel. `then` follows if
    /// that works.
    void write(const Path& path, std::function<void()> then = {});

    /// Waits a moment for a save under way. False if it goes on or has failed: the player is about
    /// to be shown which.
    [[nodiscard]] bool finishWriting();
    /// Whether leaving now would lose a person's orders. It waits for the autosave.
    [[nodiscard]] bool wouldLose();

private:
    void record();

    const Conductor& conductor_;
    QWidget* screen_;
    bool wantsAutosave_;
    Path file_;
    std::unique_ptr<io::Autosave> autosave_;
    struct Writing {
        QPointer<kit::Job> job;
        Path path;
        std::shared_future<bool> worked;
        int changes;
    };
    std::optional<Writing> writing_;
    /// Held while a file is written, so that a save that was dropped cannot land after the next.
    std::shared_ptr<std::mutex> disk_ = std::make_shared<std::mutex>();
    /// Counts changes to a live match, to tell whether the last save holds them all.
    int changes_ = 0;
    int saved_ = 0;
};

} // namespace hexmarch::battle
