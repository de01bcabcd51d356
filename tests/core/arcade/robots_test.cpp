#include "core/arcade/robots/game.hpp"

#include <gtest/gtest.h>

#include <map>

using namespace hexmarch;
using namespace hexmarch::arcade;
using namespace hexmarch::arcade::robots;

namespace {

constexpr Action waitOnce{};
constexpr Action waitToEnd{Action::Kind::WaitToEnd};
constexpr Action jump{Action::Kind::Teleport};

/// Rows are separated by slashes.
Game gameOn(std::string picture, Rules rules = classic) {
    std::ranges::replace(picture, '/', '\n');
    Game game{.rules = rules, .field = parseField(picture).value(), .level = 1};
    game.field.pushable = rules.variants.pushableScrap;
    return game;
}

std::string pictureOf(const Game& game) {
    std::string picture = toText(game.field);
    picture.pop_back();
    std::ranges::replace(picture, '\n', '/');
    return picture;
}

Rules withVariants(Variants variants) {
    Rules rules = classic;
    rules.variants = variants;
    return rules;
}

} // namespace

TEST(Robots, EachRobotStepsTowardThePlayerOnBothAxes) {
    Game game = gameOn("+...+.... / ......... / ......... / ...@....+");
    game.act({.step = {1, 0}});
    EXPECT_EQ(pictureOf(game), "........./.+..+..../........./....@..+.");
}

TEST(Robots, ARefusedDiagonalIsNeverHalfTaken) {
    const Game before = gameOn("@...+ / .*...");
    Game game = before;
    EXPECT_EQ(game.act({.step = {1, 1}}).error(), Refusal::Scrap);
    EXPECT_EQ(game.act({.step = {1, -1}}).error(), Refusal::Edge);
    EXPECT_EQ(game.act({.step = {-1, 1}}).error(), Refusal::Edge);
    EXPECT_EQ(game, before);
}

TEST(Robots, ThreeRobotsMeetingMakeOneHeapAndScoreThree) {
    Game game = gameOn("+........ / +...@...+ / +........");
    game.act(waitOnce);
    EXPECT_EQ(pictureOf(game), "........./.*..@..+./.........");
    EXPECT_EQ(game.score, 30);
}

TEST(Robots, ARobotThatWalksIntoScrapIsWrecked) {
    Game game = gameOn("+*.@...+");
    game.act(waitOnce);
    EXPECT_EQ(pictureOf(game), ".*.@..+.");
    EXPECT_EQ(game.score, 10);
}

TEST(Robots, TwoRobotsThatMeetOnThePlayerCatchHimAndScoreNothing) {
    Game game = gameOn("+@+");
    game.act(waitOnce);
    EXPECT_TRUE(game.over());
    EXPECT_EQ(game.score, 0);
    EXPECT_EQ(game.act(jump).error(), Refusal::NotPlaying);
}

TEST(Robots, ATeleportMayBeFatal) {
    Game game = gameOn("@**.+");
    game.act(jump, Guard::On);
    EXPECT_EQ(game.field.player, (Cell{3, 0}));
    EXPECT_TRUE(game.over());
}

TEST(Robots, ATeleportLandsEvenlyOnTheEmptyCells) {
    std::map<int, int> landings;
    for (int seed = 0; seed < 900; ++seed) {
        Game game = gameOn("@.*.+.");
        game.random = Random(seed);
        game.act(jump);
        ++landings[game.field.player.x];
    }
    ASSERT_EQ(landings.size(), 3);
    for (const int x : {1, 3, 5}) {
        EXPECT_NEAR(landings[x], 300, 50);
    }
}

TEST(Robots, TheScoreAddsUpAcrossLevels) {
    Game game = Game::start(classic, 1);
    game.field = gameOn("+.*@").field;
    game.act(waitToEnd);
    EXPECT_EQ(game.score, 10 + 100);
    game.nextLevel();
    EXPECT_EQ(game.field.robotCount(), 20);
    EXPECT_TRUE(game.field.scrap.empty());
    game.field = gameOn("++*@").field;
    game.act(waitToEnd);
    EXPECT_EQ(game.score, 110 + 20 + 200);
}

TEST(Robots, BsdPaysElevenOnlyForAWaitToTheEndThatIsSurvived) {
    const auto scoreAfter = [](const char* picture, Action action) {
        Game game = gameOn(picture, bsd);
        game.act(action);
        return game.score;
    };
    EXPECT_EQ(scoreAfter("++*@", waitToEnd), 22);
    EXPECT_EQ(scoreAfter("++*@", {Action::Kind::Run}), 20);
    EXPECT_EQ(scoreAfter("++*@....+", waitToEnd), 20);
}

TEST(Robots, EachRuleSetHasItsFieldAndItsRobots) {
    const Field plain = Game::start(classic, 3, 7).field;
    EXPECT_EQ(std::tuple(plain.width, plain.height, plain.robotCount()), std::tuple(60, 20, 70));
    const Field capped = Game::start(bsd, 3, 7).field;
    EXPECT_EQ(std::tuple(capped.width, capped.height, capped.robotCount()), std::tuple(59, 22, 40));
}

TEST(Robots, Level120IsCappedToFitAndCanBePlayed) {
    EXPECT_EQ(Game::start(classic, 1, 119).field.robotCount(), 1190);
    Game game = Game::start(classic, 1, 120);
    EXPECT_EQ(game.field.robotCount(), 1199);
    EXPECT_FALSE(game.field.hasRobot(game.field.player));
    EXPECT_TRUE(game.act(jump));
    EXPECT_TRUE(game.over());
}

TEST(Robots, TheGuardRefusesCertainDeathOnlyWhileThereIsAWayOut) {
    Game game = gameOn(".@+");
    EXPECT_EQ(game.act(waitOnce, Guard::On).error(), Refusal::CertainDeath);
    EXPECT_EQ(game.act(waitToEnd, Guard::On).error(), Refusal::CertainDeath);
    EXPECT_TRUE(game.act({.step = {-1, 0}}, Guard::On));
    EXPECT_TRUE(game.act(waitOnce, Guard::On));
    EXPECT_TRUE(game.over());
}

TEST(Robots, ARunStopsBeforeDanger) {
    Game game = gameOn("@.......+");
    game.act({Action::Kind::Run, {1, 0}});
    EXPECT_EQ(pictureOf(game), "...@.+...");
}

TEST(RobotsVariants, AFastRobotStepsTwiceAndCannotLeapScrap) {
    Game game = gameOn("#*..@....#");
    EXPECT_EQ(game.act(waitOnce)->size(), 2);
    EXPECT_EQ(pictureOf(game), ".*..@..#..");
    EXPECT_FALSE(game.field.safe({1, 0}));
    EXPECT_EQ(Game::start(withVariants({.fastRobots = true}), 1, 3).field.fast.size(), 6);
}

TEST(RobotsVariants, PushedScrapCrushesARobotAndStopsAtAnotherHeap) {
    Game game = gameOn("@*+*....+", withVariants({.pushableScrap = true}));
    game.act({.step = {1, 0}});
    EXPECT_EQ(pictureOf(game), ".@**...+.");
    EXPECT_EQ(game.score, 10);
    EXPECT_EQ(game.act({.step = {1, 0}}).error(), Refusal::Scrap);
}

TEST(RobotsVariants, ASafeTeleportIsEarnedEachLevelAndIsNeverFatal) {
    for (int seed = 0; seed < 40; ++seed) {
        Game game = Game::start(withVariants({.safeTeleports = true}), seed, 12);
        game.act({Action::Kind::SafeTeleport});
        ASSERT_FALSE(game.over());
        EXPECT_EQ(game.act({Action::Kind::SafeTeleport}).error(), Refusal::NoSafeTeleport);
        game.nextLevel();
        game.nextLevel();
        EXPECT_EQ(game.safeTeleports, 2);
    }
}

// The beats follow each robot by itself, so they check the moves of whole rows of bits.
TEST(Robots, InRandomGamesTheBeatsAgreeWithTheField) {
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        Game game = Game::start(withVariants({seed % 2 == 0, seed % 3 == 0}), seed, 1 + (seed % 9));
        while (!game.over() && !game.field.cleared()) {
            const Cell step = random.pick(allSteps);
            const bool safe = game.field.safe(step);
            const Beats beats = game.act(safe ? Action{.step = step} : jump).value();
            for (const Beat& beat : beats) {
                std::map<std::pair<int, int>, int> arrivals;
                for (const Motion& motion : beat.motions) {
                    ++arrivals[{motion.to.x, motion.to.y}];
                }
                for (const Motion& motion : beat.motions) {
                    const bool alone = arrivals[{motion.to.x, motion.to.y}] == 1;
                    ASSERT_EQ(beat.after.hasRobot(motion.to),
                              alone && !beat.after.scrap.contains(motion.to));
                    ASSERT_TRUE(alone || beat.after.scrap.contains(motion.to));
                    ASSERT_TRUE(beat.after.hasRobot(motion.to) ||
                                beat.after.scrap.contains(motion.to));
                }
            }
            ASSERT_FALSE(safe && game.over());
        }
    }
}
