#pragma once

#include "ui/arcade/common/keepsake.hpp"
#include "ui/arcade/common/mode_screen.hpp"
#include "ui/arcade/robots/adviser.hpp"
#include "ui/arcade/robots/session.hpp"

#include <QTimer>

class QTreeWidget;

namespace hexmarch::arcade {
class Banner;
}

namespace hexmarch::arcade::robots {

class FieldView;
class SidePanel;

class RobotsScreen : public ModeScreen {
    Q_OBJECT

public:
    /// Resumes the game that was left, if there is one.
    RobotsScreen();

    [[nodiscard]] kit::Help help() const override;
    [[nodiscard]] QString tune() const override { return "robots"; }
    bool mayLeave() override { return keepsake_.mayLeave(); }

    [[nodiscard]] const Session& session() const { return session_; }
    void resume(const Session& session);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addCommands();
    void addOptions();
    void addCandidateTable();
    [[nodiscard]] Rules chosenRules() const;
    void followRules();

    void askForNewGame();
    void startGame();
    void nextLevel();
    /// The player's own action, which takes over from the autopilot.
    void command(Action action);
    void act(Action action);
    /// Saves the game, and brings all but the field up to date.
    void changed();
    void announceResult();
    void showScores();

    void seekAdvice();
    void takeAdvice();

    Session session_;
    Keepsake keepsake_{"robots.toml", this};
    Adviser adviser_;
    /// Between the autopilot's moves, and between levels.
    QTimer pause_;
    bool hintWanted_ = false;
    /// A key that is still held from the last level must not play this one.
    bool awaitingFreshKey_ = true;
    int best_ = 0;
    QString placeWords_;

    FieldView* view_;
    SidePanel* panel_;
    Banner* banner_;
    QTreeWidget* candidates_ = nullptr;
    QAction* autopilot_ = nullptr;
    QAction* guard_ = nullptr;
    QAction* safeCells_ = nullptr;
    QAction* glyphs_ = nullptr;
    QAction* bsdRules_ = nullptr;
    std::array<QAction*, 3> variants_{};
};

} // namespace hexmarch::arcade::robots
