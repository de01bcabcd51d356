#pragma once

#include "core/base/phrase.hpp"

#include <QList>
#include <QObject>
#include <QPointer>

class QAction;

namespace hexmarch::battle {

class BattleScreen;
class Conductor;
class Saver;
class Sheet;

/// Everything that stops play to put something to the player: the hand-over and result sheets, the
/// game menu, and the questions before ending a turn, resigning, leaving or running a bot.
class Usher : public QObject {
    Q_OBJECT

public:
    /// The game menu starts with `fileActions`.
    Usher(BattleScreen& screen, Conductor& conductor, Saver& saver, QList<QAction*> fileActions);

    /// The sheet that hides the board; null if there is none.
    [[nodiscard]] QWidget* cover() const;
    /// Puts up the hand-over sheet if the conductor waits for a person.
    void coverIfAwaited();
    /// Whether the game must wait, though the screen is shown.
    [[nodiscard]] bool holdsPlay() const { return sending_; }

    void endTurn();
    void showMenu();
    void showResult();
    bool mayLeave();

    void addResultAction(QAction* action) { resultActions_ << action; }
    void setResultNote(const QString& note) { resultNote_ = note; }

signals:
    void coverChanged();
    /// The player has heeded the idle warning.
    void wentBack();

private:
    /// False if the player would rather go back to the units that are idle.
    bool confirmIdle();
    void resign();
    void send();
    void handOver(const QString& sentAs = {});
    void finish();
    void replaceComputer(int player, const Phrase& why);
    void setSheet(Sheet* sheet);

    BattleScreen& screen_;
    Saver& saver_;
    QList<QAction*> fileActions_;
    QList<QPointer<QAction>> resultActions_;
    QString resultNote_;
    QPointer<Sheet> sheet_;
    bool sending_ = false;
};

} // namespace hexmarch::battle
