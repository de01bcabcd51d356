#include "core/rules/standing.hpp"
#include "tests/core/rules/helpers.hpp"

namespace hexmarch::rules {
namespace {

Map standOff() {
    return mapOf("T . . . . T", {{red, "infantry", {1, 0}}, {blue, "infantry", {4, 0}}});
}

std::string lastEventAfter(const Map& map, int turns) {
    Game game = start(map);
    endTurns(game, turns - 1);
    return played(game, Order::end()).back();
}

} // namespace

TEST(Defeat, LosingTheHqPutsAPlayerOutAndTheOthersPlayOn) {
    Map map = mapOf("H T ~ . ~ .",
                    {{red, "infantry", {0, 0}}, {blue, "tank", {3, 0}}, {yellow, "tank", {5, 0}}});
    map.players[blue].owns = {{0, 0}, {1, 0}};
    map.players[red].units[0].capture = 100;
    Game game = start(map);
    EXPECT_THAT(played(game, Order::capture(1, {0, 0})),
                ElementsAre("done 1", "siege 1 0,0 to 200", "capture 0,0 P1 from P2", "out P2 hq",
                            "lost 2 3,0 disbanded", "capture 1,0 nobody from P2"));
    EXPECT_EQ(game.state().propertyAt(Hex{0, 0})->kind, Terrain::Town);
    EXPECT_THAT(played(game, Order::end()), ElementsAre("turn P3 day 1"));
}

TEST(Defeat, ARoutNeedsNoUnitNoWaveAndNoFactory) {
    const Map map = mapOf(". . F", {{red, "tank", {0, 0}}, {blue, "infantry", {1, 0}, 1}});
    const auto lastEvent = [](const Map& variant) {
        Game game = start(variant);
        return played(game, Order::attack(1, {0, 0}, {1, 0})).back();
    };
    Map withFactory = map;
    withFactory.players[blue].owns = {{2, 0}};
    Map withWave = map;
    withWave.waves = {{1, blue, {{"tank", {2, 0}}}}};
    Map noBuilding = withFactory;
    noBuilding.building = false;
    EXPECT_EQ(lastEvent(map), "over rout P1");
    EXPECT_EQ(lastEvent(withFactory), "lost 2 1,0 shot");
    EXPECT_EQ(lastEvent(withWave), "lost 2 1,0 shot");
    EXPECT_EQ(lastEvent(noBuilding), "over rout P1");
}

TEST(Defeat, AlliesWinTogether) {
    Map map = mapOf(". . . . .",
                    {{red, "tank", {0, 0}}, {blue, "tank", {2, 0}}, {yellow, "tank", {4, 0}}});
    map.players[blue].team = map.players[yellow].team = 7;
    Game game = start(map);
    EXPECT_EQ(played(game, Order::resign()).back(), "over forfeit P2 P3");
    EXPECT_EQ(refusalOf(game, Order::end()), "The game is over.");
}

TEST(Goals, AtTheDayLimitPropertiesCountAndThenTheArmy) {
    Map map = standOff();
    map.goal.days = 2;
    EXPECT_EQ(lastEventAfter(map, 4), "over days");
    map.players[red].units[0].hp = 90;
    EXPECT_EQ(lastEventAfter(map, 4), "over days P2");
    map.players[red].owns = {{0, 0}};
    EXPECT_EQ(lastEventAfter(map, 4), "over days P1");
    map.goal.survive = blue;
    EXPECT_EQ(lastEventAfter(map, 4), "over goal P2");
}

TEST(Goals, CapturingTheLastNeededPropertyWins) {
    for (const Goal& goal : {Goal{.properties = 1}, Goal{.capture = Hex{0, 0}}}) {
        Map map = standOff();
        map.goal = goal;
        Game game = start(map);
        played(game, Order::capture(1, {0, 0}));
        endTurns(game, 2);
        EXPECT_EQ(played(game, Order::capture(1, {0, 0})).back(), "over goal P1");
    }
}

TEST(Goals, OnADefenceMapTheKeptHexFallsToAUnitThatStandsOnIt) {
    Map map = standOff();
    map.building = map.capturing = false;
    map.players[blue].owns = {{0, 0}};
    map.goal = {.days = 1, .keep = Hex{0, 0}};
    EXPECT_EQ(lastEventAfter(map, 2), "over goal P2");
    Game game = start(map);
    EXPECT_EQ(refusalOf(game, Order::capture(1, {0, 0})), "Nothing can be captured on this map.");
    EXPECT_EQ(played(game, Order::wait(1, {0, 0})).back(), "over goal P1");
}

TEST(Objective, TellsEachSideItsOwnAim) {
    const auto aim = [](const Goal& goal, PlayerId player) {
        Map map = standOff();
        map.players[blue].owns = {{5, 0}};
        map.goal = goal;
        return objectiveOf(start(map).field(), player).text();
    };
    EXPECT_EQ(aim({.days = 4, .keep = Hex{5, 0}}, blue), "Hold the marked hex to the end of day 4");
    EXPECT_EQ(aim({.days = 4, .keep = Hex{5, 0}}, red), "Take the marked hex by day 4");
    EXPECT_EQ(aim({.days = 1, .keep = Hex{5, 0}}, red), "Take the marked hex this turn");
    EXPECT_EQ(aim({.days = 3, .survive = red}, red), "Survive to the end of day 3");
    EXPECT_EQ(aim({.days = 3, .properties = 2}, red),
              "Hold 2 properties, or hold the most properties after day 3");
}

TEST(Waves, ArriveOnTheirDayOnTheNearestFreeHexWithTheirMessage) {
    Map map = mapOf(". . ~ .", {{red, "infantry", {0, 0}}, {blue, "infantry", {3, 0}}});
    map.waves = {{2, red, {{"infantry", {0, 0}}}}};
    map.messages = {{.day = 2, .player = red, .text = "Help is here."}};
    Game game = start(map);
    endTurns(game, 1);
    EXPECT_THAT(played(game, Order::end()),
                ElementsAre("turn P1 day 2", HasSubstr("arrive 3 P1"), "message P1 0"));
    EXPECT_TRUE(unitAt(game, {1, 0}).canAct());
}

} // namespace hexmarch::rules
