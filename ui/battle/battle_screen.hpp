#pragma once

#include "ui/battle/conductor.hpp"
#include "ui/kit/screen.hpp"

#include <filesystem>

class QAction;

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

struct Options {
    Mode mode = Mode::Live;
    /// Keeps the game for Continue after every order. Only a live game is kept.
    bool autosave = true;
    /// The save that the match came from, which Save writes to again.
    std::filesystem::path file;
    /// The player has just typed the `exec:` seats in. If not, the screen asks before it starts
    /// one.
    bool trustBots = false;
};

/// Where the game is played and watched. Play starts when the screen is first shown, and rests
/// while it is hidden.
class BattleScreen : public kit::Screen {
    Q_OBJECT

public:
    explicit BattleScreen(ai::Match match, const Options& options = {}, QWidget* parent = nullptr);
    ~BattleScreen() override;

    [[nodiscard]] Conductor& conductor() const;
    [[nodiscard]] const ai::Match& match() const { return conductor().match(); }
    [[nodiscard]] board::BoardView& board() const;

    /// Pauses, and shows any position in place of the game's, under a caption with a way back. It
    /// may be on other terrain. Until `showPresent`, clicks give no orders.
    void showPosition(rules::PlayerView view, const QString& caption);
    /// Goes back to the game, which stays paused.
    void showPresent();
    [[nodiscard]] bool showsPresent() const;
    /// What is on the board: the game's view, or the position given to `showPosition`.
    [[nodiscard]] const rules::PlayerView& shownView() const;
    /// The unit in the person's hand.
    [[nodiscard]] std::optional<rules::UnitId> selectedUnit() const;
    /// Takes the board's input back from a tool that borrowed it.
    void restoreTool();

    /// Shows a message, with a pointer on the hex if there is one, until `stopPointing` or the
    /// next.
    void pointAt(std::optional<hex::Hex> hex, const QString& message);
    void stopPointing();

    /// False keeps the bar of a replay or a watched game hidden, for a dock that has such controls
    /// of its own. Its keys still work.
    void setWatchBarShown(bool shown);

    /// A button in the side bar. The caller keeps the action.
    void addSideAction(QAction* action);
    /// A button on the result sheet, which closes when it is pressed. The caller keeps the action.
    /// One of `QAction::HighPriority` becomes the button to go on with.
    void addResultAction(QAction* action);
    /// A line under the result's headline, such as a medal won.
    void setResultNote(const QString& note);

    [[nodiscard]] kit::Help help() const override;
    [[nodiscard]] QString tune() const override;
    bool mayLeave() override;

signals:
    /// The game was played to its end here, and the result is about to be shown. Not for replays.
    void gameEnded(const hexmarch::ai::Match& match);
    /// These two come first, whatever else the click or the move does.
    void hexClicked(hexmarch::hex::Hex hex);
    void hexHovered(std::optional<hexmarch::hex::Hex> hex);
    /// The person has picked up one of their units.
    void unitSelected(hexmarch::rules::UnitId unit);
    /// The board has gone back from `showPosition` to the game.
    void presentShown();
    /// The screen is being destroyed, and is still whole.
    void closing();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace hexmarch::battle
