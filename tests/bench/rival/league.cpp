#include "tests/bench/rival/league.hpp"

#include "core/arena/seat.hpp"
#include "core/io/weights_file.hpp"
#include "core/rules/play.hpp"
#include "tests/bench/rival/evolution.hpp"
#include "tests/bench/thread_clock.hpp"

namespace hexmarch::rival {
namespace {

class Timed final : public ai::Player {
public:
    Timed(std::unique_ptr<ai::Player> player, std::vector<TimedTurn>& turns)
        : player_(std::move(player)), turns_(&turns) {}

    ai::Decision decide(const rules::PlayerView& view, ai::Plan& plan,
                        const ai::Request& request) override {
        if (std::exchange(day_, view.known().day()) != view.known().day()) {
            turns_->push_back({.units = view.known().unitCount(view.player())});
        }
        const double start = threadMilliseconds();
        ai::Decision decision = player_->decide(view, plan, request);
        turns_->back().ms += threadMilliseconds() - start;
        return decision;
    }

private:
    std::unique_ptr<ai::Player> player_;
    std::vector<TimedTurn>* turns_;
    int day_ = 0;
};

/// Plays the turn that it has bred, and breeds again when fog springs a surprise.
class Evolution final : public ai::Player {
public:
    explicit Evolution(const std::vector<TimedTurn>& opponent)
        : opponent_(&opponent), counted_(opponent.size()) {}

    ai::Decision decide(const rules::PlayerView& view, ai::Plan& /*plan*/,
                        const ai::Request& request) override {
        const rules::State& state = view.known();
        const bool newTurn = std::exchange(day_, state.day()) != state.day();
        for (; counted_ < opponent_->size(); ++counted_) {
            credit_ += 10 * (*opponent_)[counted_].ms;
        }
        const auto enemies = std::ranges::count_if(
            state.units(), [&](const rules::Unit& unit) { return view.isEnemy(unit.owner); });
        const bool surprised = std::exchange(enemies_, enemies) < enemies ||
                               (!orders_.empty() && !rules::check(state, orders_.front()));
        if (newTurn || surprised) {
            // Under fog it keeps half of its time for surprises; what is left carries over.
            const double start = threadMilliseconds();
            const double end = start + std::max(view.fogged() ? credit_ / 2 : credit_, 0.0);
            orders_ = evolveTurn(view, io::standardWeights(), request.seed,
                                 [&] { return threadMilliseconds() < end; });
            credit_ = std::max(credit_ - (threadMilliseconds() - start), 0.0);
        }
        if (orders_.empty()) {
            return {rules::Order::end()};
        }
        ai::Decision decision{orders_.front()};
        orders_.erase(orders_.begin());
        return decision;
    }

private:
    const std::vector<TimedTurn>* opponent_;
    std::size_t counted_;
    double credit_ = 0;
    int day_ = 0;
    std::ptrdiff_t enemies_ = 0;
    std::vector<rules::Order> orders_;
};

void count(arena::Tally& tally, const rules::Outcome& outcome, rules::PlayerId player) {
    if (outcome.winners.none()) {
        ++tally.draws;
    } else {
        ++(outcome.winners[player] ? tally.wins : tally.losses);
    }
}

} // namespace

Result<League> playLeague(arena::Tournament tournament,
                          const std::function<void(const arena::PlayedGame&)>& onGame) {
    League league{.spending = std::vector<std::int64_t>(tournament.rules.units.size())};
    tournament.jobs = 1;
    tournament.makePlayer = [&](const std::string& seat) {
        const int entrant = seat == tournament.entrants[0] ? 0 : 1;
        Result<std::unique_ptr<ai::Player>> player =
            seat == evolutionSeat ? std::make_unique<Evolution>(league.turns[1 - entrant])
                                  : arena::makePlayer(seat);
        if (player) {
            player = std::make_unique<Timed>(std::move(*player), league.turns[entrant]);
        }
        return player;
    };
    const auto add = [&](const arena::PlayedGame& game) {
        const rules::State& state = game.match.state();
        count(league.tally, *state.outcome(), game.entrants[0] == 0 ? 0 : 1);
        if (state.field().map().fog) {
            count(league.fogged, *state.outcome(), game.entrants[0] == 0 ? 0 : 1);
        }
        count(league.firstMover, *state.outcome(), 0);
        league.conquests += state.outcome()->ending != rules::Ending::Days ? 1 : 0;
        league.days += state.day();
        for (const rules::Entry& entry : game.match.game().history()) {
            if (entry.order.action == rules::Action::Build && game.entrants[entry.player] == 0) {
                league.spending[entry.order.type] += state.rules().units[entry.order.type].cost;
            }
        }
        if (onGame) {
            onGame(game);
        }
    };
    return arena::play(tournament, add).map([&] { return std::move(league); });
}

} // namespace hexmarch::rival
