#pragma once

#include <QIcon>
#include <QObject>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

class BattleScreen;
class BoardStage;
class Commander;
class Conductor;
class MessageCard;
class Saver;
class Usher;
struct Commands;

/// Passes each of the `Commands` to the part that carries it out, and enables those that can be.
/// The timeline and the docks see to their own.
class Dispatcher : public QObject {
public:
    struct Crew {
        BattleScreen& screen;
        board::BoardView& board;
        BoardStage& stage;
        Conductor& conductor;
        Commander& commander;
        Usher& usher;
        Saver& saver;
        MessageCard& messages;
    };

    Dispatcher(const Commands& commands, const Crew& crew);

    void refresh();

private:
    void act();
    void stepBack();
    void undo();
    void playOrPause();
    void openEncyclopedia();

    const Commands& commands_;
    Crew crew_;
    QIcon playIcon_;
    QIcon pauseIcon_;
};

} // namespace hexmarch::battle
