#pragma once

#include "core/ai/match.hpp"
#include "ui/kit/screen.hpp"

namespace hexmarch::editor {

class Desk;
class Toolbox;

/// The map editor. It opens on any work that a crash left behind, or else on a new map.
class EditorScreen : public kit::Screen {
    Q_OBJECT

public:
    explicit EditorScreen(QWidget* parent = nullptr);
    ~EditorScreen() override;

    /// Opens a map of any kind that the game reads, or the maps of a pack, each in a tab.
    bool open(const QString& path) override;
    /// Opens a map that has no file yet.
    void openMap(rules::Map map);

    [[nodiscard]] kit::Help help() const override;
    bool mayLeave() override;
    [[nodiscard]] QString tune() const override { return "editor"; }

    [[nodiscard]] Desk& desk() const { return *desk_; }

signals:
    /// The shell shows the match on top of the editor, with the debug panel and no autosave.
    void playtestRequested(const hexmarch::ai::Match& match);
    void replayRequested(const hexmarch::ai::Match& match);
    void mapSaved(const QString& path);

private:
    Toolbox* toolbox_;
    Desk* desk_;
};

} // namespace hexmarch::editor
