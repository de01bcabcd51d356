// What a person, a replay's buttons and the debug panel can ask of the conductor.

#include "core/base/random.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/people.hpp"
#include "ui/battle/stage.hpp"
#include "ui/battle/thinker.hpp"

namespace hexmarch::battle {

void Conductor::setResting(bool resting) {
    resting_ = resting;
    schedule();
}

Result<> Conductor::give(const rules::Order& order) {
    if (!awaitsOrder()) {
        return failure(phrase("It is not your turn."));
    }
    Result<> played = match_.play(order);
    if (played) {
        noteOrder();
        performNext();
    }
    return played;
}

bool Conductor::canUndo() const {
    return awaitsOrder() && match_.game().canUndo();
}

void Conductor::undo() {
    if (canUndo()) {
        // Whoever takes a leg of a march back does not want the rest of it.
        match_.setDestination(match_.game().history().back().order.unit, std::nullopt);
        cutHistory(index_ - 1);
    }
}

void Conductor::cutHistory(int orders) {
    dropThought();
    match_.rewind(orders);
    jumpTo(orders);
    emit rewound(orders);
    emit matchChanged();
}

void Conductor::dropThought() {
    thinker_->cancel();
    thought_.reset();
    stalled_ = false;
    released_ = false;
    if (std::exchange(holding_, false)) {
        emit heldChanged();
    }
}

void Conductor::resign(rules::PlayerId person) {
    if (mode_ != Mode::Replay && match_.isHuman(person) && !match_.state().outcome()) {
        resigning_.set(person);
        skip();
    }
}

void Conductor::setDestination(rules::UnitId unit, std::optional<hex::Hex> destination) {
    match_.setDestination(unit, destination);
    emit matchChanged();
}

void Conductor::takeSeat(rules::PlayerId person) {
    const rules::Game& game = match_.game();
    awaited_.reset();
    seat_ = person;
    jumpTo(isMidTurn(game, person) ? game.orderCount() : sinceLastTurn(game, person));
    emit viewerChanged();
}

void Conductor::recap() {
    if (awaitsOrder()) {
        jumpTo(sinceLastTurn(match_.game(), *seat_));
        resume();
    }
}

void Conductor::reseat(rules::PlayerId player, std::string seat) {
    dropThought();
    match_.setSeat(player, std::move(seat));
    emit matchChanged();
    schedule();
}

void Conductor::allowProgram(rules::PlayerId player) {
    trusted_.set(player);
    stalled_ = false;
    schedule();
}

void Conductor::follow(std::optional<rules::PlayerId> player) {
    const bool people = !peopleIn(match_).empty() && !match_.state().outcome();
    if (player == seat_ || (people && mode_ != Mode::Replay)) {
        return;
    }
    if (people && match_.game().field().map().fog) {
        match_.noteRevealed();
    }
    setSeat(player);
}

void Conductor::revealAll(bool reveal) {
    if (reveal == revealsAll_) {
        return;
    }
    if (reveal && viewer() && !match_.state().outcome()) {
        match_.noteRevealed();
        emit matchChanged();
    }
    revealsAll_ = reveal;
    setSeat(seat_);
}

void Conductor::setPaused(bool paused) {
    stride_ = Stride::None;
    skipping_ = false;
    stage_.setPaused(paused);
    if (std::exchange(paused_, paused) != paused) {
        emit pausedChanged(paused);
    }
}

void Conductor::pause() {
    setPaused(true);
}

void Conductor::resume() {
    setPaused(false);
    step(Stride::None);
}

void Conductor::step(Stride stride) {
    if (std::exchange(holding_, false)) {
        released_ = true;
        emit heldChanged();
    }
    if (performing_ && stride == Stride::Hex) {
        stage_.step();
    } else {
        stride_ = stride;
        stage_.setPaused(false);
    }
    schedule();
}

void Conductor::stepHex() {
    pause();
    step(Stride::Hex);
}

void Conductor::stepDecision() {
    pause();
    step(Stride::Decision);
}

void Conductor::stepTurn() {
    pause();
    step(Stride::Turn);
}

void Conductor::skip() {
    step(Stride::None);
    settle();
    skipping_ = true;
}

void Conductor::settle() {
    if (performing_) {
        stage_.show(view_);
        performed();
    }
}

void Conductor::seek(int index) {
    if (mode_ == Mode::Replay) {
        skipping_ = false;
        jumpTo(std::clamp(index, 0, match_.game().orderCount()));
    }
}

const ai::Decision* Conductor::held() const {
    if (!holding_) {
        return nullptr;
    }
    return mode_ == Mode::Replay ? match_.decisionAt(index_) : &thought_->decision;
}

void Conductor::setMode(Mode mode) {
    dropThought();
    mode_ = mode;
    revealsAll_ = false;
    begin();
    emit modeChanged();
}

void Conductor::watchReplay() {
    setMode(Mode::Replay);
}

void Conductor::takeOver(rules::PlayerId player) {
    if (mode_ != Mode::Replay || moment_.state().outcome() || !moment_.state().alive(player)) {
        return;
    }
    // A lone person changes places with the computer.
    if (const auto& seats = match_.seats(); std::ranges::count(seats, ai::humanSeat) == 1) {
        const auto person = std::ranges::find(seats, ai::humanSeat) - seats.begin();
        match_.setSeat(static_cast<rules::PlayerId>(person), seats[player]);
    }
    match_.setSeat(player, std::string(ai::humanSeat));
    restartFrom(index_);
}

void Conductor::rematch() {
    match_.setSeed(mix(match_.seed(), 1) >> 32U);
    restartFrom(0);
}

void Conductor::restartFrom(int orders) {
    dropThought();
    thinker_->endGame(std::nullopt);
    while (!match_.destinations().empty()) {
        match_.setDestination(match_.destinations().begin()->first, std::nullopt);
    }
    match_.rewind(orders);
    setMode(playMode_);
    emit rewound(orders);
    emit matchChanged();
}

} // namespace hexmarch::battle
