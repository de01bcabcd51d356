#include "ui/debug/model/study.hpp"

#include "ui/debug/model/wording.hpp"

namespace hexmarch::debug {

namespace {

/// Adds up the time from each phase's start to the next.
class Stopwatch {
public:
    void begin(std::string_view name) {
        end();
        running_ = name;
    }
    std::vector<Phase> finish() {
        end();
        return std::move(phases_);
    }

private:
    using Clock = std::chrono::steady_clock;

    void end() {
        const Clock::time_point now = Clock::now();
        if (!running_.empty()) {
            auto phase = std::ranges::find(phases_, running_, &Phase::name);
            if (phase == phases_.end()) {
                phase = phases_.insert(phase, {running_});
            }
            phase->time += now - since_;
        }
        since_ = now;
    }

    std::vector<Phase> phases_;
    std::string running_;
    Clock::time_point since_;
};

bool includesKept(const std::vector<ai::Candidate>& all, const std::vector<ai::Candidate>& kept) {
    return std::ranges::all_of(
        kept, [&](const ai::Candidate& each) { return std::ranges::count(all, each) > 0; });
}

} // namespace

Result<Study> study(const Subject& subject, const ai::Match& match, const std::stop_token& stop) {
    const Result<std::unique_ptr<ai::Player>> made = subject.mind.make();
    if (!made) {
        return failure(made.error());
    }
    ai::Player& player = **made;
    ai::Question question =
        subject.question ? *subject.question : match.revisit(subject.index, player, stop);
    ai::Insight insight;
    Stopwatch watch;
    ai::Thought thought =
        question.askOf(player, {.insight = &insight,
                                .onPhase = [&](std::string_view name) { watch.begin(name); },
                                .stop = stop});
    std::vector<Phase> phases = watch.finish();
    // That one is the cost of looking, and no part of the thinking.
    std::erase_if(phases, [](const Phase& phase) { return phase.name == "overlays"; });
    if (thought.decision.order != subject.decision.order) {
        const QString other = orderText(thought.decision.order, question.view.known());
        return failure(phrase("Asked again, %1 gives another order (%2). The game may come from "
                              "another version, so only its record is shown.")
                           .with(subject.mind.title(), other.toStdString()));
    }
    if (!includesKept(thought.decision.candidates, subject.decision.candidates)) {
        return failure(phrase("Asked again, %1 gives the same order with other scores. The game "
                              "may come from another version, so only its record is shown.")
                           .with(subject.mind.title()));
    }
    return Study{std::move(question), std::move(thought.decision), std::move(insight),
                 std::move(phases)};
}

} // namespace hexmarch::debug
