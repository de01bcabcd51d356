#include "ui/battle/commands.hpp"

#include "ui/kit/keys.hpp"

#include <QAction>
#include <QWidget>

namespace hexmarch::battle {
namespace {

const Phrase battleKeys = phrase("Battle");
const Phrase watchingKeys = phrase("Watching and replays");

const kit::Binding upKey{"battle/up", battleKeys, phrase("Cursor up"), "W"};
const kit::Binding upRightKey{"battle/up_right", battleKeys, phrase("Cursor up and right"), "E"};
const kit::Binding downRightKey{"battle/down_right", battleKeys, phrase("Cursor down and right"),
                                "D"};
const kit::Binding downKey{"battle/down", battleKeys, phrase("Cursor down"), "S"};
const kit::Binding downLeftKey{"battle/down_left", battleKeys, phrase("Cursor down and left"), "A"};
const kit::Binding upLeftKey{"battle/up_left", battleKeys, phrase("Cursor up and left"), "Q"};
const kit::Binding actKey{"battle/act", battleKeys, phrase("Act at the cursor"), "Return; Enter"};
const kit::Binding backKey{"battle/back", battleKeys, phrase("Step back"), "Esc"};
const kit::Binding nextUnitKey{"battle/next_unit", battleKeys, phrase("Next unit"), "Tab; N"};
const kit::Binding previousUnitKey{"battle/previous_unit", battleKeys, phrase("Previous unit"),
                                   "Shift+Tab; Shift+N"};
const kit::Binding holdKey{"battle/hold", battleKeys, phrase("Wait or capture in place"), "C"};
const kit::Binding undoKey{"battle/undo", battleKeys, phrase("Undo"), "Ctrl+Z; U"};
const kit::Binding endTurnKey{"battle/end_turn", battleKeys, phrase("End turn"),
                              "Ctrl+Return; Ctrl+E"};
const kit::Binding dangerKey{"battle/danger", battleKeys, phrase("Danger overlay"), "X"};
const kit::Binding armyKey{"battle/army", battleKeys, phrase("Army list"), "F2"};
const kit::Binding logKey{"battle/log", battleKeys, phrase("Log"), "F3"};
const kit::Binding encyclopediaKey{"battle/encyclopedia", battleKeys, phrase("Encyclopedia"), "F4"};
const kit::Binding menuKey{"battle/menu", battleKeys, phrase("Game menu"), "M"};
const kit::Binding saveKey{"battle/save", battleKeys, phrase("Save"), "Ctrl+S"};
const kit::Binding saveAsKey{"battle/save_as", battleKeys, phrase("Save as…"), "Ctrl+Shift+S"};

const kit::Binding playKey{"battle/play", watchingKeys, phrase("Play or pause"), "P"};
const kit::Binding fastKey{"battle/fast", watchingKeys, phrase("Faster"), "F"};
const kit::Binding skipKey{"battle/skip", watchingKeys, phrase("Skip"), "Space"};
const kit::Binding toStartKey{"battle/to_start", watchingKeys, phrase("To the start"), "Home"};
const kit::Binding turnBackKey{"battle/turn_back", watchingKeys, phrase("Back a turn"), "PgUp"};
const kit::Binding orderBackKey{"battle/order_back", watchingKeys, phrase("Back an order"), ","};
const kit::Binding orderOnKey{"battle/order_on", watchingKeys, phrase("Forward an order"), "."};
const kit::Binding turnOnKey{"battle/turn_on", watchingKeys, phrase("Forward a turn"), "PgDown"};
const kit::Binding toEndKey{"battle/to_end", watchingKeys, phrase("To the end"), "End"};
const kit::Binding resultKey{"battle/result", watchingKeys, phrase("Show the result"), "R"};

} // namespace

Commands::Commands(QWidget* screen, QWidget* board)
    : cursor{upKey.action(board),   upRightKey.action(board),  downRightKey.action(board),
             downKey.action(board), downLeftKey.action(board), upLeftKey.action(board)},
      act(actKey.action(board)), back(backKey.action(board)),
      nextUnit(nextUnitKey.action(board, "next-unit")), previousUnit(previousUnitKey.action(board)),
      hold(holdKey.action(board, "wait")), undo(undoKey.action(screen, "undo")),
      endTurn(endTurnKey.action(screen, "end-turn")), danger(dangerKey.action(screen, "danger")),
      army(armyKey.action(screen, "army")), log(logKey.action(screen, "list")),
      encyclopedia(encyclopediaKey.action(screen, "book")), menu(menuKey.action(board, "menu")),
      save(saveKey.action(screen, "save")), saveAs(saveAsKey.action(screen, "save-as")),
      play(playKey.action(screen, "play")), fast(fastKey.action(screen, "fast")),
      skip(skipKey.action(board, "skip")), toStart(toStartKey.action(board, "first")),
      turnBack(turnBackKey.action(board, "skip-back")),
      orderBack(orderBackKey.action(board, "step-back")), orderOn(orderOnKey.action(board, "step")),
      turnOn(turnOnKey.action(board, "skip")), toEnd(toEndKey.action(board, "last")),
      result(resultKey.action(screen, "trophy")) {
    for (QAction* action : board->actions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    danger->setCheckable(true);
    army->setCheckable(true);
    log->setCheckable(true);
    fast->setCheckable(true);
    // A key held down must not end the turns to come, or save over and over.
    endTurn->setAutoRepeat(false);
    save->setAutoRepeat(false);
}

} // namespace hexmarch::battle
