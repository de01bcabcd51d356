#include "ui/battle/show/herald.hpp"

#include "ui/audio/audio.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/orders/chores.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/panels/banner.hpp"
#include "ui/battle/panels/message_card.hpp"
#include "ui/battle/people.hpp"
#include "ui/battle/wording.hpp"
#include "ui/kit/text.hpp"

namespace hexmarch::battle {

Herald::Herald(Conductor& conductor, Commander& commander, Banner& banner, MessageCard& messages)
    : conductor_(conductor), commander_(commander), banner_(banner), messages_(messages) {
    connect(&conductor, &Conductor::statusChanged, this, &Herald::look);
    connect(&conductor, &Conductor::orderPlayed, &messages, &MessageCard::dropNotices);
    connect(&conductor, &Conductor::modeChanged, this, [this] {
        announced_.reset();
        briefed_.reset();
        messages_.dropAll();
    });
}

void Herald::look() {
    const rules::State& known = conductor_.view().known();
    const Turn turn(known.day(), known.toMove());
    if (conductor_.match().state().toMove() != known.toMove() || briefed_ != turn) {
        messages_.dropAll();
    }
    if (conductor_.awaitedPerson() || known.outcome()) {
        return;
    }
    const bool mine = conductor_.awaitsOrder();
    // In a hot seat, a person's turn is announced once they are at the screen.
    const bool early = !mine && conductor_.mode() != Mode::Replay &&
                       conductor_.match().isHuman(turn.second) &&
                       conductor_.index() == conductor_.match().game().orderCount();
    if (!early && std::exchange(announced_, turn) != turn && !conductor_.isSkipping() &&
        (mine || !conductor_.isPaused())) {
        announce();
    }
    if (mine && std::exchange(briefed_, turn) != turn &&
        !isMidTurn(conductor_.match().game(), turn.second)) {
        brief();
    }
}

void Herald::announce() {
    const rules::State& known = conductor_.view().known();
    const bool mine = conductor_.awaitsOrder();
    const QString side = Wording::side(known.field(), known.toMove());
    banner_.announce(known.toMove(), tr("Day %1").arg(known.day()),
                     mine ? tr("Your turn, %1").arg(side) : tr("%1 to move").arg(side));
    audio::play(mine ? "turn_start" : "enemy_turn");
}

void Herald::brief() {
    QStringList notices = commander_.resumeMarches();
    const rules::PlayerView& view = conductor_.view();
    const rules::State& known = view.known();
    for (const rules::Message& message : view.field().map().messages) {
        if (message.day == known.day() && message.player == view.player()) {
            messages_.add({kit::content(message.speaker), kit::content(message.text), message.at});
        }
    }
    std::optional<hex::Hex> trouble;
    for (const rules::Unit* unit : runningDry(known)) {
        trouble = unit->at;
        notices << tr("%1 is low on fuel, and will be lost if it runs dry away from a base.")
                       .arg(Wording::unit(known, *unit));
    }
    for (const rules::Wave& wave : view.field().map().waves) {
        if (wave.day == known.day() + (wave.player > view.player() ? 0 : 1) &&
            view.isEnemy(wave.player) && known.alive(wave.player) && !wave.units.empty()) {
            notices << tr("A wave for %1 arrives before your next turn, on the marked hexes.")
                           .arg(Wording::side(view.field(), wave.player));
        }
    }
    if (!notices.isEmpty()) {
        constexpr int mostNotices = 5;
        notices.removeDuplicates();
        messages_.add(
            {.words = notices.mid(0, mostNotices).join('\n'), .at = trouble, .notice = true});
        audio::play("alert");
    }
}

} // namespace hexmarch::battle
