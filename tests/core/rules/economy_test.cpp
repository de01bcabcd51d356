#include "tests/core/rules/helpers.hpp"

namespace hexmarch::rules {

TEST(Economy, ALaterSeatGetsItsBonusUnlessTheMapSaysNo) {
    for (const bool bonus : {true, false}) {
        Map map = mapOf("F . F");
        map.players[red].owns = {{0, 0}};
        map.players[blue].owns = {{2, 0}};
        map.lateSeatBonus = bonus;
        Game game = start(map);
        played(game, Order::end());
        const Ruleset& rules = game.state().rules();
        EXPECT_EQ(game.state().funds(red), rules.income);
        EXPECT_EQ(game.state().funds(blue),
                  rules.income * (100 + (bonus ? rules.lateSeatBonus : 0)) / 100);
    }
}

TEST(Economy, DayOnePaysAndANewUnitActsNextTurn) {
    Map map = mapOf("F T . .", {{blue, "tank", {3, 0}}});
    map.players[red].owns = {{0, 0}, {1, 0}};
    Game game = start(map);
    EXPECT_EQ(game.state().funds(red), 2000);
    EXPECT_THAT(refusalOf(game, Order::build({0, 0}, typeId("tank"))),
                HasSubstr("and you have 2000"));
    EXPECT_EQ(refusalOf(game, Order::build({1, 0}, typeId("infantry"))),
              "The town at 1,0 does not build that unit.");
    played(game, Order::build({0, 0}, typeId("infantry")));
    EXPECT_EQ(game.state().funds(red), 1000);
    EXPECT_EQ(refusalOf(game, Order::build({0, 0}, typeId("infantry"))),
              "There is already a unit at 0,0.");
    EXPECT_THAT(refusalOf(game, Order::wait(1, {1, 0})), HasSubstr("already acted"));
    endTurns(game, 2);
    EXPECT_EQ(refusalOf(game, Order::wait(1, {1, 0})), "accepted");
}

TEST(Economy, NothingIsBuiltPastTheUnitLimit) {
    Map map = mapOf("F" + std::string(maxUnitsPerPlayer + 1, '.'),
                    {{blue, "tank", {maxUnitsPerPlayer + 1, 0}}});
    map.players[red].owns = {{0, 0}};
    for (int x = 1; x <= maxUnitsPerPlayer; ++x) {
        map.players[red].units.push_back({"infantry", {x, 0}});
    }
    EXPECT_THAT(refusalOf(start(map), Order::build({0, 0}, typeId("infantry"))),
                HasSubstr("limit of 250"));
}

TEST(Capture, AddsHealthEachTurnAndLeavingResetsIt) {
    Game game = position("T . ~ .", {{red, "infantry", {0, 0}, 70}, {blue, "tank", {3, 0}}});
    EXPECT_THAT(played(game, Order::capture(1, {0, 0})), Contains("siege 1 0,0 to 70"));
    endTurns(game, 2);
    played(game, Order::wait(1, {1, 0}));
    for (const char* expected :
         {"siege 1 0,0 to 70", "siege 1 0,0 to 140", "capture 0,0 P1 from nobody"}) {
        endTurns(game, 2);
        EXPECT_THAT(played(game, Order::capture(1, {0, 0})), Contains(expected));
    }
    EXPECT_EQ(game.field().terrain({0, 0}), Terrain::Town);
}

TEST(Supply, APropertyOfTheRightKindRepairsAtAPrice) {
    Map map = mapOf(
        "T T ~ .",
        {{red, "infantry", {0, 0}, 50}, {red, "gunship", {1, 0}, 50}, {blue, "tank", {3, 0}}});
    map.players[red].owns = {{0, 0}, {1, 0}};
    const Game game = start(map);
    EXPECT_EQ(unitAt(game, {0, 0}).hp, 70);
    EXPECT_EQ(unitAt(game, {1, 0}).hp, 50);
    EXPECT_EQ(game.state().funds(red), 1800);
}

TEST(Supply, FuelLimitsAMoveUntilATruckRefillsIt) {
    Map map = mapOf("= = = = ~ .",
                    {{red, "tank", {0, 0}}, {red, "truck", {3, 0}}, {blue, "tank", {5, 0}}});
    map.players[red].units[0].fuel = 1;
    Game game = start(map);
    EXPECT_EQ(refusalOf(game, Order::wait(1, {2, 0})),
              "Tank 1 cannot get to 2,0 with 1 fuel left.");
    played(game, Order::wait(3, {1, 0}));
    endTurns(game, 2);
    EXPECT_EQ(unitAt(game, {0, 0}).fuel, unitType("tank").fuel);
}

TEST(Supply, AnAircraftThatRunsDryIsLostAfterAWarning) {
    Map map = mapOf("~ . ~ .",
                    {{red, "gunship", {0, 0}}, {red, "infantry", {1, 0}}, {blue, "tank", {3, 0}}});
    map.players[red].units[0].fuel = 3 * unitType("gunship").upkeep;
    Game game = start(map);
    endTurns(game, 1);
    EXPECT_THAT(played(game, Order::end()), Contains(HasSubstr("burn-low 1")));
    endTurns(game, 1);
    EXPECT_THAT(played(game, Order::end()), Contains("lost 1 0,0 dry"));
}

TEST(Undo, GoesBackOnlyWithinTheTurn) {
    Game game = position(". . ~ .", {{red, "infantry", {0, 0}}, {blue, "tank", {3, 0}}});
    EXPECT_FALSE(game.canUndo());
    played(game, Order::wait(1, {1, 0}));
    EXPECT_TRUE(game.canUndo());
    endTurns(game, 1);
    EXPECT_FALSE(game.canUndo());
}

} // namespace hexmarch::rules
