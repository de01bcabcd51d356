#pragma once

#include "core/hex/hex.hpp"

#include <QObject>
#include <QPointer>

class QAction;
class QDockWidget;
class QGridLayout;

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

class ArmyList;
class BattleScreen;
class Commander;
class Conductor;
class SideBar;
class Timeline;
class TopBar;
struct Commands;

/// The bars and docks round the board. It makes them afresh when the language or the size of text
/// changes.
class Dashboard : public QObject {
public:
    Dashboard(BattleScreen& screen, board::BoardView& board, Conductor& conductor,
              Commander& commander, const Commands& commands);

    void refresh();
    /// Puts the cards on this hex until another is hovered.
    void startOn(hex::Hex at);
    /// What to say while the board shows another position than the game's.
    void setDetourCaption(const QString& caption);
    void setWatchBarShown(bool shown);
    void addSideAction(QAction* action);

private:
    QDockWidget* addDock(QAction* toggle);
    void makePanels();
    void followLettering();

    BattleScreen& screen_;
    board::BoardView& board_;
    Conductor& conductor_;
    Commander& commander_;
    const Commands& commands_;
    QGridLayout* grid_;
    QDockWidget* armyDock_;
    QDockWidget* logDock_;
    TopBar* topBar_ = nullptr;
    SideBar* sideBar_ = nullptr;
    Timeline* timeline_ = nullptr;
    ArmyList* army_ = nullptr;

    /// The language and the size of text that the panels were made in.
    std::pair<QString, int> lettering_;
    /// What new panels must be told again.
    QList<QPointer<QAction>> sideActions_;
    QString detour_;
    hex::Hex start_;
    bool watchBarShown_ = true;
};

} // namespace hexmarch::battle
