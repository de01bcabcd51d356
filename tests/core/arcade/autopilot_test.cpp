#include "core/arcade/robots/autopilot.hpp"

#include <gtest/gtest.h>

using namespace hexmarch::arcade;
using namespace hexmarch::arcade::robots;

TEST(Autopilot, WalksBehindScrapAndClearsWithoutATeleport) {
    Game game{.rules = bsd,
              .field = parseField(R"(
        ..........+..+
        ..............
        ...*..........
        ..............
        .@............)")
                           .value()};
    Autopilot autopilot(bsd);
    while (!game.over() && !game.field.cleared()) {
        const Action action = autopilot.choose(game.field, 0);
        ASSERT_NE(action.kind, Action::Kind::Teleport);
        game.act(action);
    }
    EXPECT_EQ(game.score, 22);
}

TEST(Autopilot, TeleportsWhenTrappedAndSafelyIfItCan) {
    const Field field = parseField("+@+.....").value();
    EXPECT_EQ(Autopilot(classic).choose(field, 0).kind, Action::Kind::Teleport);
    EXPECT_EQ(Autopilot(classic).choose(field, 1).kind, Action::Kind::SafeTeleport);
}

TEST(Autopilot, ItsCandidatesComeBestFirstAndTheirRoutesHold) {
    for (int seed = 0; seed < 10; ++seed) {
        const Field field = Game::start(classic, seed, 2).field;
        int lastCost = 0;
        for (const Candidate& candidate : Autopilot(classic).weigh(field, 0)) {
            EXPECT_GE(candidate.route.outlook.cost(), lastCost);
            lastCost = candidate.route.outlook.cost();
            Field after = field;
            for (const Cell step : candidate.route.steps) {
                ASSERT_TRUE(after.safe(step));
                after.playTurn(step);
            }
            EXPECT_EQ(outlookOf(after).cost(), lastCost);
        }
    }
}

TEST(Autopilot, PlaysEveryVariantToAnEndAndOneSeedGivesOneGame) {
    Rules rules = classic;
    rules.variants = {true, true, true};
    EXPECT_TRUE(playAlone(rules, 5).over());
    EXPECT_EQ(playAlone(bsd, 5), playAlone(bsd, 5));
}

// The figure itself needs thousands of games; this catches a collapse.
TEST(Autopilot, FarOutscoresBsdsOwnAutobot) {
    constexpr int games = 100;
    int total = 0;
    for (int seed = 0; seed < games; ++seed) {
        total += playAlone(bsd, seed).score;
    }
    EXPECT_GT(total / games, 1300);
}
