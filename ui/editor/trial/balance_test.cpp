#include "ui/editor/trial/balance_test.hpp"

#include "core/arena/tournament.hpp"
#include "ui/kit/job.hpp"

namespace hexmarch::editor {
namespace {

arena::Tournament tournamentOf(const BalanceTest::Plan& plan, const rules::Ruleset& rules) {
    return {.maps = {plan.map},
            .rules = rules,
            .entrants = {plan.seat},
            .games = plan.games,
            .days = plan.map.goal.days.value_or(plan.days)};
}

} // namespace

void BalanceTest::start(Plan plan) {
    cancel();
    plan_ = std::move(plan);
    tally_ = Tally(plan_.map);
    job_ = kit::Job::run(
        this,
        [this, tournament = tournamentOf(plan_, rules_)](const kit::Job::Control& control) {
            const auto report = [&](const arena::PlayedGame& game) {
                control.post([this, bout = Bout::of(game.match.game(), game.number)] {
                    tally_.add(bout);
                    emit advanced();
                });
            };
            return arena::play(tournament, report, control.stop());
        },
        [this](const Result<>& result) {
            job_.clear();
            emit advanced();
            if (!result) {
                emit failed(result.error());
            }
        });
    emit advanced();
}

void BalanceTest::cancel() {
    if (job_) {
        std::exchange(job_, nullptr)->cancel();
        emit advanced();
    }
}

void BalanceTest::replay(const Bout& bout, QWidget* progressParent) {
    // A shard of one game.
    arena::Tournament tournament = tournamentOf(plan_, rules_);
    tournament.shard = bout.number;
    tournament.shards = plan_.games;
    tournament.explain = true;
    kit::Job::run(
        this,
        [tournament](const kit::Job::Control& control) {
            std::optional<ai::Match> match;
            const auto keep = [&](arena::PlayedGame game) { match = std::move(game.match); };
            return arena::play(tournament, keep, control.stop()).map([&] { return match; });
        },
        [this](const Result<std::optional<ai::Match>>& match) {
            if (match) {
                emit replayed(**match);
            } else {
                emit failed(match.error());
            }
        })
        ->showProgress(progressParent, tr("Playing game %1 again…").arg(bout.number + 1));
}

} // namespace hexmarch::editor
