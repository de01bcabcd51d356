#pragma once

#include "core/hex/hex.hpp"

#include <QFrame>

#include <deque>
#include <optional>

class QLabel;
class QPushButton;

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

/// Words over the board, with a pointer on the hex that they are about. Play goes on behind it.
class MessageCard : public QFrame {
    Q_OBJECT

public:
    struct Note {
        QString speaker;
        QString words;
        std::optional<hex::Hex> at;
        /// A warning, which goes by itself at the next order.
        bool notice = false;
    };

    explicit MessageCard(board::BoardView* board);

    /// Shown after those that are waiting.
    void add(Note note);
    /// False if there was none to dismiss.
    bool dismiss();
    void dropNotices();
    void dropAll();
    /// Shown whenever no other is, with no way to dismiss it: a step of a tutorial.
    void setLesson(std::optional<Note> lesson);

private:
    void refresh();

    board::BoardView* board_;
    std::deque<Note> waiting_;
    std::optional<Note> lesson_;
    QLabel* sign_;
    QLabel* speaker_;
    QLabel* words_;
    QPushButton* next_;
};

} // namespace hexmarch::battle
