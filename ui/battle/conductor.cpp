// The conductor's loop. Its controls are in conductor_controls.cpp.

#include "ui/battle/conductor.hpp"

#include "core/rules/witness.hpp"
#include "ui/battle/people.hpp"
#include "ui/battle/stage.hpp"
#include "ui/battle/thinker.hpp"

namespace hexmarch::battle {

Conductor::Conductor(ai::Match match, Mode mode, Stage& stage, QObject* parent)
    : QObject(parent), match_(std::move(match)),
      mode_(match_.state().outcome() ? Mode::Replay : mode),
      playMode_(mode == Mode::Replay ? Mode::Live : mode), stage_(stage),
      thinker_(std::make_unique<Thinker>()), moment_(match_.game().now()),
      view_(moment_.state(), 0) {
    begin();
}

Conductor::~Conductor() = default;

void Conductor::begin() {
    const rules::Game& game = match_.game();
    const std::vector<rules::PlayerId> people = peopleIn(match_);
    ended_ = false;
    awaited_.reset();
    resigning_.reset();
    seat_.reset();
    if (!people.empty() && !game.state().outcome()) {
        seat_ = people.front();
    }
    int start = game.orderCount();
    if (mode_ == Mode::Replay) {
        start = 0;
    } else if (needsHandOver(match_)) {
        awaited_ = seat_;
    } else if (people.size() > 1 && !isMidTurn(game, *seat_)) {
        // The save may have come from another player.
        start = sinceLastTurn(game, *seat_);
    }
    setPaused(mode_ == Mode::Replay);
    jumpTo(start);
    emit viewerChanged();
}

std::optional<rules::PlayerId> Conductor::viewer() const {
    const bool over = mode_ != Mode::Replay && moment_.state().outcome();
    return match_.game().field().map().fog && !revealsAll_ && !over ? seat_ : std::nullopt;
}

bool Conductor::awaitsOrder() const {
    const rules::State& state = match_.state();
    return mode_ != Mode::Replay && caughtUp() && !awaited_ && !state.outcome() &&
           seat_ == state.toMove() && match_.isHuman(state.toMove());
}

bool Conductor::isThinking() const {
    return thinker_->busy();
}

void Conductor::refreshView() {
    const rules::State& state = moment_.state();
    view_ = viewer() ? moment_.view(*viewer())
                     : rules::PlayerView(state, seat_.value_or(state.toMove()));
}

void Conductor::schedule() {
    if (!std::exchange(scheduled_, true)) {
        QMetaObject::invokeMethod(this, &Conductor::advance, Qt::QueuedConnection);
    }
}

void Conductor::advance() {
    scheduled_ = false;
    if (resting_ || awaited_) {
        return;
    }
    think();
    if (performing_) {
        return;
    }
    const rules::State& state = match_.state();
    const bool mayGoOn = !paused_ || stride_ != Stride::None || skipping_;
    if (!caughtUp()) {
        if (mayGoOn && !holds(mode_ == Mode::Replay ? match_.decisionAt(index_) : nullptr)) {
            performNext();
        }
    } else if (mode_ == Mode::Replay) {
        pause();
    } else if (state.outcome()) {
        skipping_ = false;
        if (!std::exchange(ended_, true)) {
            thinker_->endGame(state.outcome());
            emit gameOver();
        }
    } else if (seat_ && match_.isHuman(*seat_) && peopleIn(match_).empty()) {
        const rules::PlayerId last = *seat_;
        pause();
        setSeat(std::nullopt);
        emit personOut(last);
    } else if (match_.isHuman(state.toMove())) {
        callPerson(state.toMove());
    } else if (thought_ && mayGoOn && !holds(&thought_->decision)) {
        playThought();
    }
    emit statusChanged();
}

void Conductor::callPerson(rules::PlayerId player) {
    if (resigning_[player]) {
        resigning_.reset(player);
        if (match_.play(rules::Order::resign())) {
            noteOrder();
        }
        return;
    }
    stride_ = Stride::None;
    skipping_ = false;
    const rules::Battlefield& field = match_.game().field();
    if (seat_ && field.map().fog && !field.allied(*seat_, player)) {
        awaited_ = player;
    } else if (seat_ != player) {
        setSeat(player);
    }
}

void Conductor::setSeat(std::optional<rules::PlayerId> player) {
    seat_ = player;
    jumpTo(index_);
    emit viewerChanged();
}

/// A computer thinks about its next order while its last is being shown.
void Conductor::think() {
    const rules::State& state = match_.state();
    if (mode_ == Mode::Replay || state.outcome() || match_.isHuman(state.toMove()) || thought_ ||
        stalled_ || thinker_->busy()) {
        return;
    }
    const std::string& seat = match_.seats()[state.toMove()];
    if (!programOf(seat).empty() && !trusted_[state.toMove()]) {
        stall(phrase("This game asks to run a program on your computer: %1").with(programOf(seat)));
        return;
    }
    thinker_->ask(seat, match_.question(), [this](Result<ai::Thought> thought) {
        if (thought) {
            thought_ = std::move(*thought);
            schedule();
        } else {
            stall(thought.error());
        }
    });
}

void Conductor::stall(const Phrase& why) {
    stalled_ = true;
    // Queued, since whoever hears this may ask the player, and wait for the answer.
    QMetaObject::invokeMethod(
        this, [this, why, player = match_.state().toMove()] { emit stalled(player, why); },
        Qt::QueuedConnection);
}

void Conductor::playThought() {
    const rules::PlayerId player = match_.state().toMove();
    ai::Thought thought = *std::exchange(thought_, std::nullopt);
    const bool resigns = thought.decision.order.action == rules::Action::Resign;
    const Phrase why = thought.decision.why;
    if (const Result<> played = match_.play(std::move(thought)); !played) {
        // Asked again, it would give the same order.
        if (!match_.play(rules::Order::end())) {
            return;
        }
        // The refusal itself could tell of units that the viewer cannot see.
        emit faulted(player, phrase("%1 gave an order that is not allowed, and ends its turn. %2")
                                 .with(rules::nameOfSide(match_.game().field().map(), player),
                                       viewer() ? verbatim({}) : played.error()));
    } else if (resigns) {
        emit faulted(player, why);
    }
    noteOrder();
    performNext();
}

void Conductor::noteOrder() {
    emit orderPlayed(match_.game().orderCount() - 1);
    emit matchChanged();
    schedule();
}

bool Conductor::holds(const ai::Decision* decision) {
    if (std::exchange(released_, false) || !decision || !hold_ || !hold_(*decision)) {
        return false;
    }
    holding_ = true;
    pause();
    emit heldChanged();
    return true;
}

void Conductor::performNext() {
    const rules::Entry& entry = match_.game().history()[index_];
    const std::optional<rules::PlayerId> witness = viewer();
    rules::State before = view_.known();
    rules::Events events =
        witness ? rules::witness(moment_.state(), entry.events, *witness) : entry.events;
    if (!moment_.play(entry.order)) {
        // The history holds only orders that were accepted.
        std::terminate();
    }
    ++index_;
    refreshView();
    if (skipping_) {
        stage_.show(view_);
        performed();
    } else {
        performing_ = true;
        stage_.setPaused(stride_ == Stride::Hex);
        stage_.perform(std::move(before), std::move(events), view_, [this] { performed(); });
        if (stride_ == Stride::Hex) {
            stride_ = Stride::None;
            stage_.step();
        }
    }
    emit indexChanged(index_);
    if (viewer() != witness) {
        emit viewerChanged();
    }
}

void Conductor::performed() {
    performing_ = false;
    const rules::Entry& entry = match_.game().history()[index_ - 1];
    if (stride_ != Stride::Turn || moment_.state().toMove() != entry.player) {
        stride_ = Stride::None;
    }
    if (moment_.state().day() != entry.day && (mode_ == Mode::Replay || peopleIn(match_).empty())) {
        skipping_ = false;
    }
    schedule();
}

void Conductor::jumpTo(int index) {
    if (index != index_ && std::exchange(holding_, false)) {
        emit heldChanged();
    }
    index_ = index;
    moment_ = caughtUp() ? match_.game().now() : match_.game().at(index);
    performing_ = false;
    stride_ = Stride::None;
    refreshView();
    stage_.show(view_);
    emit indexChanged(index_);
    schedule();
}

} // namespace hexmarch::battle
