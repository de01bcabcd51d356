#pragma once

#include "ui/arcade/arcade.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/shell/opening.hpp"
#include "ui/shell/title/title_screen.hpp"

namespace hexmarch::editor {
class EditorScreen;
}

namespace hexmarch::shell {

class MainWindow;
class SkirmishScreen;

/// Knows which screen leads to which. It puts the title screen in the window, which owns it.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// What becomes of a map once it is read.
    enum class MapUse : std::uint8_t { SetUp, Play };

    explicit Launcher(MainWindow& window);

    /// Opens on top of whatever is showing. A bad file gets a message, and changes nothing.
    void open(const QString& path, MapUse use = MapUse::SetUp);
    void showArcade(arcade::Mode mode);

private:
    void follow(TitleScreen::Choice choice);
    void show(Opened opened, const QString& path, MapUse use);
    void resume(OpenedSave save, const io::Path& file);
    void quickBattle();
    battle::BattleScreen& showBattle(ai::Match match, const battle::Options& options);
    void showReplay(ai::Match match);
    void showMission(ai::Match match, const battle::Options& options,
                     const SharedCampaign& campaign, int mission);
    void startMission(const SharedCampaign& campaign, int mission);
    void showShelf(const std::vector<io::Path>& folders);
    void showCampaigns(const std::vector<SharedCampaign>& campaigns);
    SkirmishScreen& showSkirmish();
    editor::EditorScreen& showEditor();

    MainWindow& window_;
    MedalCase medals_;
};

} // namespace hexmarch::shell
