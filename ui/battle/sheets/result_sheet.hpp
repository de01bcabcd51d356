#pragma once

#include "core/ai/match.hpp"
#include "ui/battle/sheets/sheet.hpp"

class QLayout;

namespace hexmarch::battle {

/// Whether a person has won; nothing in a draw, or in a game between computers.
std::optional<bool> personWon(const ai::Match& match);

/// Who won and how, each side's figures, and plots of them by day. It also serves when the last
/// person is out of a game that goes on.
class ResultSheet : public Sheet {
    Q_OBJECT

public:
    /// The first of `extras` that is marked `QAction::HighPriority` is the button to go on with.
    ResultSheet(const ai::Match& match, const QString& note, const QList<QAction*>& extras,
                QWidget* screen);

signals:
    /// Any button has been pressed, and its own signal or action follows.
    void dismissed();
    void replayRequested();
    void rematchRequested();
    void leaveRequested();

private:
    static QString headline(const ai::Match& match);
    static QString cause(const rules::Game& game);
    static QLayout* table(const ai::Match& match);
    QLayout* buttons(bool over, const QList<QAction*>& extras);

    QWidget* first_ = nullptr;
};

} // namespace hexmarch::battle
