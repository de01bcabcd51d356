#include "ui/debug/inspector.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"

#include <QScopedValueRollback>

namespace hexmarch::debug {

using battle::Conductor;
using Origin = Subject::Origin;

Inspector::Inspector(battle::BattleScreen& screen, QObject* parent)
    : QObject(parent), screen_(screen), journal_(screen.match()) {
    const Conductor* game = &conductor();
    connect(game, &Conductor::indexChanged, this, &Inspector::follow);
    connect(game, &Conductor::heldChanged, this, &Inspector::follow);
    connect(game, &Conductor::pausedChanged, this, &Inspector::beginStudy);
    connect(game, &Conductor::statusChanged, this, &Inspector::beginStudy);
    connect(game, &Conductor::rewound, this, &Inspector::restart);
    connect(game, &Conductor::modeChanged, this, &Inspector::restart);
    connect(game, &Conductor::viewerChanged, this, &Inspector::restart);
    connect(&screen, &battle::BattleScreen::presentShown, this, &Inspector::onPresentShown);
    conductor().setHold([self = QPointer(this)](const ai::Decision& decision) {
        return self && self->stopsAt(decision);
    });
}

Conductor& Inspector::conductor() const {
    return screen_.conductor();
}

const ai::Match& Inspector::match() const {
    return screen_.match();
}

bool Inspector::isPinned() const {
    return !screen_.showsPresent();
}

bool Inspector::isFogged() const {
    return conductor().viewer().has_value();
}

bool Inspector::hides(rules::PlayerId side) const {
    return isFogged() && !match().game().field().allied(*conductor().viewer(), side);
}

int Inspector::horizon() const {
    const int played = match().game().orderCount();
    return conductor().mode() == battle::Mode::Replay ? played
                                                      : std::min(played, conductor().index());
}

int Inspector::place() const {
    return subject_ ? subject_->index : conductor().index();
}

rules::PlayerView Inspector::visible(const rules::Moment& moment) const {
    const std::optional<rules::PlayerId> viewer = conductor().viewer();
    return viewer ? moment.view(*viewer)
                  : rules::PlayerView(moment.state(), moment.state().toMove());
}

std::span<const ai::Candidate> Inspector::candidates() const {
    // An outside bot gives no scores.
    if (!subject_ || subject_->mind.isOutsideBot()) {
        return {};
    }
    return study_ ? study_->decision.candidates : subject_->decision.candidates;
}

void Inspector::setActive(bool active) {
    if (std::exchange(active_, active) == active) {
        return;
    }
    if (active) {
        follow();
        return;
    }
    leaveRecord();
    setSubject(std::nullopt);
    // With a person playing, only the panel has a button to go on with.
    const std::vector<std::string>& seats = match().seats();
    if (conductor().mode() != battle::Mode::Replay &&
        std::ranges::count(seats, ai::humanSeat) > 0) {
        conductor().resume();
    }
}

void Inspector::restart() {
    journal_.clear();
    subject_.reset();
    if (isPinned()) {
        screen_.showPresent();
    }
    emit invalidated();
    setSubject(std::nullopt);
    follow();
}

void Inspector::follow() {
    if (!active_ || seeking_) {
        return;
    }
    journal_.list(horizon(), conductor().viewer());
    if (isPinned()) {
        return;
    }
    std::optional<Subject> next = latest();
    if (!next || !subject_ || next->index != subject_->index || next->origin != subject_->origin) {
        setSubject(std::move(next));
    }
    emit boardChanged();
}

std::optional<Subject> Inspector::latest() const {
    const Conductor& game = conductor();
    const rules::PlayerId mover = game.moment().state().toMove();
    if (const ai::Decision* held = game.held(); held && !hides(mover)) {
        return Subject{Origin::Held, game.index(),
                       std::make_shared<const rules::Moment>(game.moment()),
                       Mind{match().seats()[mover]}, *held};
    }
    // A person who is to move wants the computer's last real choice, not their own orders.
    const bool personal = game.mode() != battle::Mode::Replay && match().isHuman(mover);
    const std::vector<int>& orders = journal_.orders();
    for (auto order = std::reverse_iterator(std::ranges::lower_bound(orders, game.index()));
         order != orders.rend(); ++order) {
        const ai::Decision* decision = match().decisionAt(*order);
        if (!personal || (decision && decision->order.action != rules::Action::End)) {
            return playedAt(match(), *order);
        }
    }
    return std::nullopt;
}

void Inspector::select(int order) {
    if (!journal_.lists(order)) {
        return;
    }
    if (conductor().mode() == battle::Mode::Replay) {
        const QScopedValueRollback quiet(seeking_, true);
        conductor().pause();
        conductor().seek(order);
    }
    pin(playedAt(match(), order));
}

void Inspector::pin(Subject subject) {
    // The subject goes first, so that nothing is drawn of the old one on the new position.
    subject_ = std::move(subject);
    study_.reset();
    interrupted_ = interrupted_ || !conductor().isPaused();
    {
        const QScopedValueRollback quiet(seeking_, true);
        screen_.showPosition(visible(*subject_->moment), caption(*subject_));
    }
    setSubject(std::move(subject_));
}

void Inspector::pinSubject() {
    if (subject_ && !isPinned()) {
        showPosition(visible(*subject_->moment), caption(*subject_));
        beginStudy();
    }
}

void Inspector::showPosition(rules::PlayerView view, const QString& caption) {
    interrupted_ = interrupted_ || !conductor().isPaused();
    screen_.showPosition(std::move(view), caption);
    emit boardChanged();
}

void Inspector::offer(Subject subject) {
    setSubject(std::move(subject));
}

bool Inspector::find(const rules::Unit& unit) {
    int from = conductor().index();
    if (isPinned() && subject_) {
        // Within the pinned turn, a unit's order counts even if it is still to come.
        const std::span<const rules::Entry> history = match().game().history();
        from = subject_->index;
        while (from < horizon() && history[from].player == subject_->player()) {
            ++from;
        }
    }
    const std::optional<int> order = journal_.latestOf(unit, from);
    if (order) {
        // The unit may belong to the position that is about to leave the board.
        const rules::Unit found = unit; // NOLINT(performance-unnecessary-copy-initialization)
        select(*order);
        emit unitFound(found);
    }
    return order.has_value();
}

void Inspector::onPresentShown() {
    if (seeking_) {
        return;
    }
    follow();
    if (std::exchange(interrupted_, false)) {
        conductor().resume();
    }
}

void Inspector::leaveRecord() {
    interrupted_ = false;
    if (isPinned()) {
        screen_.showPresent();
    }
}

void Inspector::setSubject(std::optional<Subject> subject) {
    subject_ = std::move(subject);
    study_.reset();
    obstacle_.clear();
    studying_ = false;
    if (job_) {
        job_->cancel();
    }
    emit subjectChanged();
    beginStudy();
}

void Inspector::beginStudy() {
    // While the game runs, decisions come faster than anyone could read their studies.
    const bool resting = isPinned() || conductor().isPaused() || conductor().awaitsOrder() ||
                         conductor().moment().state().outcome();
    if (!active_ || seeking_ || !subject_ || !subject_->hasReason() || studying_ || !resting) {
        return;
    }
    studying_ = true;
    job_ = kit::Job::run(
        this,
        [subject = *subject_, game = match()](const kit::Job::Control& control) {
            return debug::study(subject, game, control.stop());
        },
        [this](Result<Study> result) {
            if (result) {
                study_ = std::make_shared<const Study>(std::move(*result));
            } else {
                obstacle_ = kit::text(result.error());
            }
            emit studyChanged();
        });
    emit studyBegun(job_);
}

bool Inspector::stopsAt(const ai::Decision& decision) {
    const rules::State& state = conductor().moment().state();
    // Stopping for a hidden side's order would tell that it had given one.
    return !hides(state.toMove()) && breakpoints_.stopsAt(decision.order, state.day()) && active_;
}

bool Inspector::walksRecord() const {
    return isPinned() && subject_ && conductor().mode() != battle::Mode::Replay;
}

void Inspector::stepBack() {
    const std::vector<int>& orders = journal_.orders();
    const int from = isPinned() && subject_ ? subject_->index : conductor().index();
    if (const auto next = std::ranges::lower_bound(orders, from); next != orders.begin()) {
        select(*std::prev(next));
    }
}

void Inspector::stepDecision() {
    if (!walksRecord()) {
        leaveRecord();
        // Stepping through a hidden side's orders would count its units.
        hides(conductor().moment().state().toMove()) ? conductor().stepTurn()
                                                     : conductor().stepDecision();
        return;
    }
    const std::vector<int>& orders = journal_.orders();
    const auto next = std::ranges::upper_bound(orders, subject_->index);
    next != orders.end() ? select(*next) : leaveRecord();
}

void Inspector::stepTurn() {
    if (!walksRecord()) {
        leaveRecord();
        conductor().stepTurn();
        return;
    }
    const std::vector<int>& orders = journal_.orders();
    const std::pair turn(subject_->state().day(), subject_->player());
    const auto next = std::find_if(std::ranges::upper_bound(orders, subject_->index), orders.end(),
                                   [&](int order) {
                                       const rules::Entry& entry = match().game().history()[order];
                                       return std::pair(entry.day, entry.player) != turn;
                                   });
    next != orders.end() ? select(*next) : leaveRecord();
}

void Inspector::stepHex() {
    leaveRecord();
    hides(conductor().moment().state().toMove()) ? conductor().stepTurn() : conductor().stepHex();
}

void Inspector::togglePause() {
    if (conductor().isPaused()) {
        leaveRecord();
        conductor().resume();
    } else {
        conductor().pause();
    }
}

QString Inspector::caption(const Subject& subject) const {
    const auto fill = [&](const QString& pattern) {
        return pattern.arg(QString::number(subject.state().day()),
                           sideText(subject.state().field(), subject.player()),
                           kit::text(subject.mind.title()));
    };
    switch (subject.origin) {
    case Origin::Played:
        return fill(tr("Day %1 · %2 · %3"));
    case Origin::Held:
        return fill(tr("Stopped · Day %1 · %2 · %3"));
    case Origin::Hint:
        return fill(tr("Hint · Day %1 · %2 · %3"));
    case Origin::Branch:
        return fill(tr("Branch · Day %1 · %2 · %3"));
    }
    return {};
}

} // namespace hexmarch::debug
