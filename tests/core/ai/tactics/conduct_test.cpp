// What the captain and the general do well, and that they play every part of the rules.

#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "tests/core/ai/tactics/officers.hpp"

namespace hexmarch::test {
namespace {

using hex::Hex;
using rules::Action;

using Conduct = Officer;
INSTANTIATE_TEST_SUITE_P(Officers, Conduct, bothOfficers, officerName);

TEST_P(Conduct, SharesTownsOutSoThatAllFallSoonest) {
    // Both are nearest to the middle town, but only the western one can get to the other in a turn.
    ai::Match match = matchOf(
        position("T . . . . T . . . # .",
                 {{red, "infantry", {4, 0}}, {red, "infantry", {8, 0}}, {blue, "truck", {10, 0}}}));
    playDays(match, 2);
    EXPECT_EQ(rules::standingOf(match.state(), red).properties, 2);
}

TEST_P(Conduct, FiresItsGunsFirstAndFinishesTheTarget) {
    ai::Match match = matchOf(position(". . . . . # .\n. . . . . # .", {{red, "tank", {1, 1}},
                                                                        {red, "artillery", {1, 0}},
                                                                        {blue, "tank", {4, 0}},
                                                                        {blue, "truck", {6, 0}}}));
    const rules::UnitId gun = unitAt(match.game(), {1, 0}).id;
    const Decisions decisions = playDays(match, 1);
    EXPECT_EQ(decisions[0].order.unit, gun);
    EXPECT_EQ(match.state().unitCount(blue), 1);
    EXPECT_EQ(match.state().unit(decisions[1].order.unit)->hp, rules::fullHealth);
}

TEST_P(Conduct, TakesTheWoundedBackForRepair) {
    rules::Map map = mapOf("T . . . . . . . . . . . . . . . .",
                           {{red, "tank", {4, 0}, 10}, {blue, "tank", {16, 0}}});
    map.players[red].owns = {{0, 0}};
    ai::Match match = matchOf(start(map));
    EXPECT_EQ(playDays(match, 1)[0].order.to, (Hex{0, 0}));
}

TEST_P(Conduct, NeverLetsAnAircraftRunDry) {
    rules::Map map = mapOf("A ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ T",
                           {{red, "fighter", {0, 0}}, {blue, "truck", {21, 0}}});
    map.players[red].owns = {{0, 0}};
    map.players[blue].owns = {{21, 0}};
    map.building = false;
    ai::Match match = matchOf(start(map));
    playDays(match, 60);
    EXPECT_EQ(match.state().unitCount(red), 1);
}

TEST_P(Conduct, SendsATruckToAUnitWithNoFuel) {
    rules::Map map =
        mapOf(". . . . . . . . . . . . . . . .",
              {{red, "tank", {9, 0}}, {red, "truck", {0, 0}}, {blue, "recon", {15, 0}}});
    map.players[red].units[0].fuel = 0;
    ai::Match match = matchOf(start(map));
    playDays(match, 6);
    EXPECT_TRUE(redWon(match));
}

TEST_P(Conduct, BuysATruckForAnArmyThatHasRunDry) {
    rules::Map map = mapOf("F . . . . . . . . . . . . . . . . .", {{red, "heavy_tank", {8, 0}},
                                                                   {red, "heavy_tank", {9, 0}},
                                                                   {red, "heavy_tank", {10, 0}},
                                                                   {blue, "recon", {17, 0}}});
    map.players[red].owns = {{0, 0}};
    map.players[red].funds = unitType("truck").cost;
    for (rules::Placement& unit : map.players[red].units) {
        unit.fuel = 0;
    }
    ai::Match match = matchOf(start(map));
    EXPECT_THAT(built(match, playDays(match, 1)), testing::ElementsAre("truck"));
}

TEST_P(Conduct, GoesForAGoalHex) {
    rules::Map map = mapOf(". . . . . . . . . . . . . . . .",
                           {{red, "tank", {9, 0}}, {blue, "heavy_tank", {15, 0}}});
    map.goal = {.capture = Hex{0, 0}, .player = red};
    ai::Match match = matchOf(start(map));
    playDays(match, 2);
    ASSERT_TRUE(redWon(match));
    EXPECT_EQ(match.state().outcome()->ending, rules::Ending::Goal);
}

TEST_P(Conduct, HoldsTheHexThatItMustKeep) {
    rules::Map map =
        mapOf(". . . . . . . . . .\n. . . . . . . . . .", {{red, "heavy_tank", {4, 0}}});
    map.building = map.capturing = false;
    map.goal = {.days = 6, .keep = Hex{1, 0}, .player = red};
    map.waves = {{2, blue, {{"recon", {9, 0}}, {"recon", {9, 1}}}}, {4, blue, {{"recon", {9, 0}}}}};
    ai::Match match = matchOf(start(map));
    playDays(match, 7, GetParam());
    EXPECT_TRUE(redWon(match));
}

TEST_P(Conduct, HuntsDownTheLastEnemyUnderFog) {
    rules::Map map = mapOf(R"(. . . . . . . . . . . . . . . .
                              . . . . . . . . . . . . . . . .
                              . . . . . . . . . . . . . . . .)",
                           {{red, "tank", {0, 0}}, {blue, "truck", {15, 2}}});
    map.fog = true;
    ai::Match match = matchOf(start(map));
    playDays(match, 20);
    EXPECT_TRUE(redWon(match));
}

TEST_P(Conduct, BuysAndUsesAUnitThatAPlayerAdded) {
    rules::Ruleset rules = io::standardRules();
    rules::UnitType walker = unitType("heavy_tank");
    walker.name = "walker";
    walker.cost = unitType("tank").cost / 2;
    rules.units.push_back(walker);
    for (rules::UnitType& type : rules.units) {
        type.damage.push_back(type.damage[typeId("heavy_tank")]);
    }
    rules::Map map = mapOf("F . . . . . . . . . .", {{blue, "tank", {10, 0}}});
    map.players[red] = {.funds = unitType("tank").cost, .owns = {{0, 0}}};
    ai::Match match = matchOf(*rules::Game::start(map, rules));
    EXPECT_EQ(built(match, playDays(match, 8)).front(), "walker");
    EXPECT_TRUE(redWon(match));
}

TEST_P(Conduct, ConquersTheRecruitFromEitherSeat) {
    for (const rules::PlayerId seat : {red, blue}) {
        ai::Match match = matchOf(start(*io::readMap("maps/skirmish/01-twin-fords.hexmap")));
        const auto officer = make();
        const auto recruit = make("recruit");
        while (!match.state().outcome() && match.state().day() < 60) {
            turn(match, match.state().toMove() == seat ? *officer : *recruit);
        }
        ASSERT_TRUE(match.state().outcome());
        EXPECT_TRUE(match.state().outcome()->winners[seat]);
    }
}

} // namespace
} // namespace hexmarch::test
