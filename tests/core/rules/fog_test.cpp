#include "tests/core/rules/helpers.hpp"

namespace hexmarch::rules {
namespace {

Game foggy(std::string_view terrain, const std::vector<Piece>& pieces) {
    Map map = mapOf(terrain, pieces);
    map.fog = true;
    return start(map);
}

bool redSees(const Game& game, Hex hex) {
    return game.view(red).known().unitAt(hex) != nullptr;
}

} // namespace

TEST(Fog, UnitsSeeByVisionAndHeightAndForestsHideFromAllButNeighbours) {
    const auto seen = [](std::string_view terrain, int x) {
        return redSees(foggy(terrain, {{red, "infantry", {0, 0}}, {blue, "tank", {x, 0}}}), {x, 0});
    };
    EXPECT_TRUE(seen(". . . . .", 2));
    EXPECT_FALSE(seen(". . . . .", 3));
    EXPECT_TRUE(seen("^ . . . .", 4));
    EXPECT_FALSE(seen(". . * . .", 2));
    EXPECT_TRUE(seen(". * . . .", 1));
}

TEST(Fog, AlliesShareSightAndEnemyFundsAreUnknown) {
    Map map =
        mapOf(". . . . . . .",
              {{red, "infantry", {0, 0}}, {blue, "tank", {6, 0}}, {yellow, "infantry", {5, 0}}});
    map.fog = true;
    map.players[red].team = map.players[yellow].team = 1;
    const Game game = start(map);
    EXPECT_TRUE(redSees(game, {6, 0}));
    EXPECT_EQ(game.view(red).funds(blue), std::nullopt);
    EXPECT_EQ(game.view(red).funds(yellow), 0);
}

TEST(Fog, AnAmbushEndsTheMoveLosesTheActionAndCannotBeUndone) {
    Game game = foggy(". . . * T", {{red, "infantry", {0, 0}}, {blue, "tank", {3, 0}}});
    EXPECT_EQ(refusalOf(game, Order::attack(1, {2, 0}, {3, 0})),
              "There is no enemy in sight at 3,0.");
    EXPECT_THAT(played(game, Order::capture(1, {4, 0})),
                ElementsAre("step 1 0,0>1,0 cost 1", "step 1 1,0>2,0 cost 1", "ambush 1 2,0 by 3,0",
                            "done 1"));
    EXPECT_FALSE(game.canUndo());
}

TEST(Fog, UndoStopsAtTheLastOrderThatRevealedSomething) {
    Game game =
        foggy(". . . . . . . .",
              {{red, "infantry", {0, 0}}, {red, "infantry", {2, 0}}, {blue, "tank", {7, 0}}});
    played(game, Order::wait(3, {5, 0}));
    EXPECT_FALSE(game.canUndo());
    played(game, Order::wait(1, {1, 0}));
    EXPECT_TRUE(game.canUndo());
}

TEST(Fog, AnEnemyIsWitnessedOnlyWhileInSightAndThenRemembered) {
    Game game = foggy(". . . . . . .", {{red, "infantry", {0, 0}}, {blue, "tank", {1, 0}}});
    endTurns(game, 1);
    const State before = game.state();
    played(game, Order::wait(2, {6, 0}));
    std::vector<std::string> seen;
    for (const Event& event : witness(before, game.history().back().events, red)) {
        seen.push_back(toText(event));
    }
    EXPECT_THAT(seen, ElementsAre("step 2 1,0>2,0 cost 1", "vanish 2"));
    const PlayerView view = game.view(red);
    ASSERT_EQ(view.lastSeen().size(), 1U);
    EXPECT_EQ(view.lastSeen()[0].unit.at, (Hex{2, 0}));
}

TEST(Fog, ACaptureOutOfSightStaysUnknownUntilSeen) {
    Game game = foggy(". . . . . T", {{red, "infantry", {0, 0}}, {blue, "infantry", {5, 0}}});
    for (int day = 0; day < 2; ++day) {
        endTurns(game, 1);
        played(game, Order::capture(2, {5, 0}));
        endTurns(game, 1);
    }
    EXPECT_EQ(game.view(red).known().properties()[0].owner, std::nullopt);
    played(game, Order::wait(1, {3, 0}));
    EXPECT_EQ(game.view(red).known().properties()[0].owner, blue);
}

} // namespace hexmarch::rules
