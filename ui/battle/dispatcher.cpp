#include "ui/battle/dispatcher.hpp"

#include "ui/audio/audio.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/battle/commands.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/panels/message_card.hpp"
#include "ui/battle/saver.hpp"
#include "ui/battle/sheets/encyclopedia.hpp"
#include "ui/battle/show/board_stage.hpp"
#include "ui/battle/usher.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/icons.hpp"

#include <QAction>

namespace hexmarch::battle {

Dispatcher::Dispatcher(const Commands& commands, const Crew& crew)
    : commands_(commands), crew_(crew), playIcon_(kit::icon("play")),
      pauseIcon_(kit::icon("pause")) {
    const auto on = [this](QAction* action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    for (int direction = 0; direction < 6; ++direction) {
        on(commands.cursor[direction], [this, direction] { crew_.board.moveCursor(direction); });
    }
    on(commands.act, &Dispatcher::act);
    on(commands.back, &Dispatcher::stepBack);
    on(commands.nextUnit, [this] { crew_.commander.pickNext(1); });
    on(commands.previousUnit, [this] { crew_.commander.pickNext(-1); });
    on(commands.hold, [this] { crew_.commander.hold(); });
    on(commands.undo, &Dispatcher::undo);
    on(commands.endTurn, [this] { crew_.usher.endTurn(); });
    on(commands.menu, [this] { crew_.usher.showMenu(); });
    on(commands.result, [this] { crew_.usher.showResult(); });
    on(commands.save, [this] { crew_.saver.save(); });
    on(commands.saveAs, [this] { crew_.saver.saveAs(); });
    on(commands.encyclopedia, &Dispatcher::openEncyclopedia);
    on(commands.play, &Dispatcher::playOrPause);
    on(commands.skip, [this] { crew_.conductor.skip(); });
    connect(commands.fast, &QAction::toggled, this,
            [this](bool fast) { crew_.stage.setFast(fast); });
    connect(&crew.usher, &Usher::wentBack, commands.nextUnit, &QAction::trigger);
}

void Dispatcher::refresh() {
    const Conductor& conductor = crew_.conductor;
    const bool open = !crew_.usher.cover();
    const bool over = conductor.match().state().outcome().has_value();
    const bool mine = open && crew_.commander.commands();
    const bool watching = open && !conductor.awaitsOrder() &&
                          (conductor.mode() == Mode::Replay || !over || conductor.isPerforming());
    const auto enable = [](bool enabled, std::initializer_list<QAction*> actions) {
        for (QAction* action : actions) {
            action->setEnabled(enabled);
        }
    };
    enable(mine, {commands_.nextUnit, commands_.previousUnit, commands_.hold, commands_.endTurn});
    enable(mine && conductor.canUndo(), {commands_.undo});
    enable(open, {commands_.army, commands_.log, commands_.encyclopedia, commands_.danger});
    enable(watching, {commands_.play, commands_.skip});
    enable(open && over, {commands_.result});
    commands_.play->setIcon(conductor.isPaused() ? playIcon_ : pauseIcon_);
}

void Dispatcher::act() {
    if (!crew_.messages.dismiss()) {
        crew_.board.actAtCursor();
    }
}

void Dispatcher::stepBack() {
    if (crew_.commander.stepBack() || crew_.messages.dismiss()) {
        return;
    }
    crew_.commander.looksAway() ? crew_.screen.showPresent() : crew_.usher.showMenu();
}

void Dispatcher::undo() {
    const Hex at = crew_.conductor.match().game().history().back().order.to;
    crew_.conductor.undo();
    crew_.board.ensureVisible(at);
    audio::play("undo");
}

void Dispatcher::playOrPause() {
    Conductor& conductor = crew_.conductor;
    if (!conductor.isPaused()) {
        conductor.pause();
        return;
    }
    if (conductor.index() == conductor.match().game().orderCount()) {
        conductor.seek(0);
    }
    conductor.resume();
}

void Dispatcher::openEncyclopedia() {
    const rules::PlayerView& view = crew_.commander.view();
    const std::optional<Hex> at = crew_.board.cursorHex();
    const rules::Unit* subject = crew_.commander.subject();
    const rules::Unit* unit = subject || !at ? subject : view.known().unitAt(*at);
    auto* book =
        new Encyclopedia(view.field(), view.player(), unit ? unit->type : 0, &crew_.screen);
    book->setAttribute(Qt::WA_DeleteOnClose);
    book->open();
}

} // namespace hexmarch::battle
