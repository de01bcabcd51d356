#include "tests/core/rules/helpers.hpp"

namespace hexmarch::rules {

TEST(Moving, EachStepPaysItsTerrain) {
    Game game = position(". n * . . .", {{red, "infantry", {0, 0}}, {blue, "infantry", {5, 0}}});
    EXPECT_EQ(refusalOf(game, Order::wait(1, {4, 0})),
              "Infantry 1 cannot get to 4,0 with a move of 4.");
    EXPECT_THAT(played(game, Order::wait(1, {3, 0})),
                ElementsAre("step 1 0,0>1,0 cost 2", "step 1 1,0>2,0 cost 1",
                            "step 1 2,0>3,0 cost 1", "done 1"));
    EXPECT_EQ(refusalOf(game, Order::wait(1, {3, 0})), "Infantry 1 has already acted this turn.");
}

TEST(Moving, RefusalsNameTheirCause) {
    const Game game = position(". ^ ~ .", {{red, "tank", {0, 0}}, {blue, "infantry", {3, 0}}});
    EXPECT_EQ(refusalOf(game, Order::wait(1, {1, 0})), "Tank 1 cannot enter mountain.");
    EXPECT_EQ(refusalOf(game, Order::wait(2, {3, 0})), "You have no unit 2.");
    EXPECT_EQ(refusalOf(game, Order::wait(1, {-1, 0})), "-1,0 is outside the map of 4×1 hexes.");
    EXPECT_EQ(refusalOf(game, Order::capture(1, {0, 0})), "Tank 1 cannot capture.");
}

TEST(Moving, PassesThroughFriendsButDoesNotStopOnThem) {
    Game game = position(
        ". . . . .", {{red, "infantry", {0, 0}}, {red, "tank", {1, 0}}, {blue, "tank", {4, 0}}});
    EXPECT_EQ(refusalOf(game, Order::wait(1, {1, 0})), "There is already a unit at 1,0.");
    played(game, Order::wait(1, {2, 0}));
    EXPECT_EQ(unitAt(game, {1, 0}).id, 3);
    EXPECT_EQ(unitAt(game, {2, 0}).id, 1);
}

TEST(Moving, EndsBesideAnEnemyButMayStartThere) {
    Game game =
        position(". . . . .\n_ _ . _ _", {{red, "tank", {0, 0}}, {blue, "infantry", {2, 1}}});
    EXPECT_THAT(refusalOf(game, Order::wait(1, {2, 0})), HasSubstr("a move ends beside an enemy"));
    played(game, Order::wait(1, {1, 0}));
    endTurns(game, 2);
    EXPECT_EQ(refusalOf(game, Order::wait(1, {2, 0})), "accepted");
    EXPECT_THAT(refusalOf(game, Order::wait(1, {3, 0})), HasSubstr("a move ends beside an enemy"));
}

TEST(Moving, AircraftAndSurfaceUnitsDoNotHoldEachOther) {
    const Game game =
        position(". . . . .\n_ _ . _ _", {{red, "gunship", {0, 0}}, {blue, "tank", {2, 1}}});
    EXPECT_EQ(refusalOf(game, Order::wait(1, {4, 0})), "accepted");
}

TEST(Moving, FollowsAGivenPath) {
    Game game =
        position(". . . ~ ~ .\n. . . ~ ~ ~", {{red, "infantry", {0, 0}}, {blue, "tank", {5, 0}}});
    Order order = Order::wait(1, {1, 0});
    order.path = {{2, 1}, {1, 0}};
    EXPECT_EQ(refusalOf(game, order), "The path must lead hex by hex from 0,0 to 1,0.");
    order.path = {{0, 1}, {1, 0}};
    EXPECT_THAT(played(game, order),
                ElementsAre("step 1 0,0>0,1 cost 1", "step 1 0,1>1,0 cost 1", "done 1"));
}

TEST(Carrying, CargoRidesAndHasActedOnceUnloaded) {
    Game game = position(
        ". . ~ ~ . ~ .",
        {{red, "infantry", {0, 0}}, {red, "transport_heli", {1, 0}}, {blue, "tank", {6, 0}}});
    played(game, Order::board(1, {1, 0}));
    EXPECT_EQ(refusalOf(game, Order::unload(3, {3, 0}, {2, 0})), "The cargo cannot enter sea.");
    EXPECT_THAT(played(game, Order::unload(3, {3, 0}, {4, 0})), Contains("unload 1 3,0>4,0"));
    EXPECT_EQ(refusalOf(game, Order::wait(1, {4, 0})), "Infantry 1 has already acted this turn.");
}

TEST(Carrying, ALanderSetsDownBothFromOneHex) {
    Map map = mapOf("~ ~ . ~ .\n~ ~ . ~ ~", {{red, "lander", {0, 0}}, {blue, "tank", {4, 0}}});
    map.players[red].units[0].cargo = {{"tank"}, {"infantry"}};
    Game game = start(map);
    played(game, Order::unload(1, {1, 0}, {2, 0}, 5));
    EXPECT_THAT(refusalOf(game, Order::wait(1, {0, 0})),
                HasSubstr("can only unload from where it is"));
    played(game, Order::unload(1, {1, 0}, {2, 1}));
    EXPECT_EQ(unitAt(game, {2, 0}).type, typeId("infantry"));
    EXPECT_EQ(unitAt(game, {2, 1}).type, typeId("tank"));
}

TEST(Joining, AddsHealthAndRefundsTheRest) {
    Game game = position(
        ". . . .",
        {{red, "infantry", {0, 0}, 70}, {red, "infantry", {1, 0}, 60}, {blue, "tank", {3, 0}}});
    EXPECT_THAT(played(game, Order::join(1, {1, 0})), Contains("join 1 1,0 into 3 refund 300"));
    EXPECT_EQ(unitAt(game, {1, 0}).hp, 100);
    EXPECT_EQ(game.state().unitCount(red), 1);
}

TEST(Guards, HoldTheirPlaceUntilAnEnemyEntersTheirTerritory) {
    Map map = mapOf(". . . . . .", {{red, "infantry", {0, 0}}, {blue, "tank", {5, 0}}});
    map.players[blue].units[0].guard = true;
    map.players[blue].units[0].territory = 2;
    Game game = start(map);
    played(game, Order::wait(1, {2, 0}));
    endTurns(game, 1);
    EXPECT_EQ(refusalOf(game, Order::wait(2, {4, 0})),
              "Tank 2 stands guard until an enemy comes within 2 hexes.");
    endTurns(game, 1);
    played(game, Order::wait(1, {3, 0}));
    EXPECT_THAT(played(game, Order::end()), Contains("rouse 2 5,0"));
    EXPECT_EQ(refusalOf(game, Order::wait(2, {4, 0})), "accepted");
}

} // namespace hexmarch::rules
