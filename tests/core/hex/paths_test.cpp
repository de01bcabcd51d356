#include "core/base/random.hpp"
#include "core/hex/reach.hpp"
#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "tests/support/boost_paths.hpp"
#include "tests/support/position.hpp"
#include "tests/support/property.hpp"

#include <filesystem>

namespace hexmarch::hex {
namespace {

Costs randomCosts(Random& random, int side) {
    const int dearest = random.chance(70) ? 3 : maxCost;
    return {Shape(random.between(1, side), random.between(1, side)), [&](Hex) {
                return random.chance(20)   ? StepCost()
                       : random.chance(50) ? 1
                                           : random.between(1, dearest);
            }};
}

Hex anyHex(Random& random, Shape shape) {
    return {random.below(shape.width()), random.below(shape.height())};
}

int costOfRoute(const Costs& costs, Hex from, const Route& route) {
    int sum = 0;
    for (const Hex hex : route) {
        RC_ASSERT(distance(std::exchange(from, hex), hex) == 1);
        sum += costs.at(hex).value();
    }
    return sum;
}

/// The rule as it is stated, with no thought for speed.
Grid<Distance> reachByRelaxing(const Costs& costs, Hex start, int budget, const Grid<char>& marks) {
    Grid<Distance> best(costs.shape());
    best[start] = 0;
    for (int round = 0; round < budget; ++round) {
        costs.shape().forEachWithin(start, round, [&](Hex from) {
            for (const Hex to : neighbours(from)) {
                if (best[from] && (marks[from] != 'h' || from == start) && costs.at(to) &&
                    marks[to] != 'b' &&
                    *best[from] + *costs.at(to) < best[to].value_or(budget + 1)) {
                    best[to] = *best[from] + *costs.at(to);
                }
            }
        });
    }
    return best;
}

} // namespace

TEST(DistanceField, EqualsBoostBothWaysAndItsRoutesCostWhatItSays) {
    test::forSeeds(100, [](std::uint64_t seed) {
        Random random(seed);
        const Costs costs = randomCosts(random, 20);
        const Hex start = anyHex(random, costs.shape());
        const Hex goal = anyHex(random, costs.shape());
        test::BoostPaths oracle(costs);
        oracle.searchFrom(start);
        const DistanceField field = DistanceField::from(costs, start);
        costs.shape().forEach([&](Hex hex) { RC_ASSERT(field.at(hex) == oracle.at(hex)); });
        RC_ASSERT(costOfRoute(costs, start, field.routeTo(goal)) == field.at(goal).value_or(0));
        if (costs.at(start)) {
            RC_ASSERT(DistanceField::to(costs, {&goal, 1}).at(start) == field.at(goal));
        }
    });
}

TEST(DistanceField, EqualsBoostOnEveryWesnothMap) {
    const std::filesystem::path folder = "/usr/share/games/wesnoth/1.16/data/multiplayer/maps";
    if (!exists(folder)) {
        GTEST_SKIP() << "wesnoth-1.16-data is not installed";
    }
    int maps = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        const rules::Map map = io::readMap(file.path()).value();
        for (const char* type : {"infantry", "recon"}) {
            const rules::Movement& movement = io::standardRules().movementOf(test::typeId(type));
            const Costs costs(map.shape(),
                              [&](Hex hex) { return movement.cost[map.terrain[hex]]; });
            const Hex start = map.players.empty() ? Hex{5, 5} : map.players[0].owns[0];
            test::BoostPaths oracle(costs);
            oracle.searchFrom(start);
            const DistanceField field = DistanceField::from(costs, start);
            map.shape().forEach([&](Hex hex) { ASSERT_EQ(field.at(hex), oracle.at(hex)) << file; });
        }
        ++maps;
    }
    EXPECT_EQ(maps, 65);
}

TEST(Reach, EqualsPlainRelaxationForEveryBudgetAndObstacle) {
    test::forSeeds(300, [](std::uint64_t seed) {
        Random random(seed);
        const Costs costs = randomCosts(random, 70);
        const Hex start = anyHex(random, costs.shape());
        Obstacles obstacles(start, random.between(0, maxCost));
        Grid<char> marks(costs.shape());
        costs.shape().forEachWithin(start, maxCost, [&](Hex hex) {
            if (random.chance(10)) {
                marks[hex] = hex == start || random.chance(60) ? 'h' : 'b';
                (marks[hex] == 'h' ? obstacles.halting : obstacles.blocked).add(hex);
            }
        });
        const Reach reach(costs, obstacles);
        const Grid<Distance> expected = reachByRelaxing(costs, start, obstacles.budget, marks);
        costs.shape().forEachWithin(
            start, maxCost + 2, [&](Hex hex) { RC_ASSERT(reach.costTo(hex) == expected[hex]); });
        int visited = 0;
        reach.forEach([&](Hex hex) {
            const Route route = reach.routeTo(hex);
            RC_ASSERT(costOfRoute(costs, start, route) == expected[hex].value());
            RC_ASSERT(std::ranges::none_of(route,
                                           [&](Hex via) { return via != hex && marks[via] != 0; }));
            ++visited;
        });
        RC_ASSERT(visited == reach.size());
        RC_ASSERT(visited == std::ranges::count_if(expected.cells(), &Distance::has_value));
    });
}

} // namespace hexmarch::hex
