#include "core/ai/recruit/recruit.hpp"
#include "core/base/random.hpp"
#include "core/mapping/generate.hpp"
#include "tests/support/position.hpp"

#include <benchmark/benchmark.h>

#include <utility>

namespace hexmarch::rules {
namespace {

/// A generated map with two mixed armies, each in its own half and overlapping in the middle.
Game crowdedGame(int width, int height, int unitsEach) {
    constexpr std::array types{"infantry", "infantry", "bazooka",  "recon",
                               "tank",     "tank",     "artillery"};
    Map map = mapping::generate({.width = width, .height = height, .seed = 5}).value();
    Random random(5);
    hex::Grid<std::uint8_t> taken(map.shape());
    for (const PlayerId player : {test::red, test::blue}) {
        std::vector<Placement>& units = map.players[player].units;
        std::ranges::for_each(units, [&](const Placement& unit) { taken[unit.at] = 1; });
    }
    for (const PlayerId player : {test::red, test::blue}) {
        std::vector<Placement>& units = map.players[player].units;
        while (std::ssize(units) < unitsEach) {
            const Hex at{(player * width * 2 / 5) + random.below(width * 3 / 5),
                         random.below(height)};
            if (map.terrain[at] == Terrain::Plains && std::exchange(taken[at], 1) == 0) {
                units.push_back({random.pick(types), at});
            }
        }
    }
    return test::start(map);
}

/// Moves, attacks, captures, builds and ends of turn, as a real player mixes them.
std::vector<Order> recruitsOrders(Game game, int days) {
    const std::unique_ptr<ai::Player> recruit = ai::makeRecruit();
    std::vector<Order> orders;
    for (ai::Plan plan; game.state().day() <= days && !game.state().outcome();) {
        orders.push_back(recruit->decide(game.view(game.state().toMove()), plan, {}).order);
        test::played(game, orders.back());
    }
    return orders;
}

void playOrders(benchmark::State& job) {
    const Game game = crowdedGame(40, 30, 30);
    const std::vector<Order> orders = recruitsOrders(game, 8);
    State state = game.state();
    while (job.KeepRunning()) {
        state = game.state();
        for (const Order& order : orders) {
            benchmark::DoNotOptimize(play(state, order));
        }
    }
    job.SetItemsProcessed(job.iterations() * std::ssize(orders));
}

void copyState(benchmark::State& job) {
    const Game game = crowdedGame(40, 30, 30);
    while (job.KeepRunning()) {
        benchmark::DoNotOptimize(State(game.state()));
    }
}

BENCHMARK(playOrders)->Name("orders/40x30")->Unit(benchmark::kMicrosecond);
BENCHMARK(copyState)->Name("copy_state/40x30");

} // namespace
} // namespace hexmarch::rules
