#include "core/arcade/platformer/run.hpp"
#include "core/base/random.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

using namespace hexmarch::arcade;
using namespace hexmarch::arcade::platformer;
using Attempt = hexmarch::arcade::platformer::Run;

namespace {

constexpr Input idle{};
constexpr Input rightward{.run = 1};
constexpr Input pressJump{.jumpHeld = true, .jumpPressed = true};
constexpr Input holdJump{.jumpHeld = true};

const char* const meadow = R"(
    ..............................
    @............................F
    ##############################)";

Attempt attemptAt(const std::string& picture) {
    return Attempt(parseStage(picture).value());
}

void playFor(Attempt& run, int ticks, Input input) {
    for (int i = 0; i < ticks; ++i) {
        run.tick(input);
    }
}

std::string contentsOf(const char* path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

Attempt theRealStage() {
    return attemptAt(contentsOf("resources/arcade/platformer/stage.txt"));
}

int heightOfJump(int ticksHeld) {
    Attempt run = attemptAt(meadow);
    const int ground = run.hero.at.y;
    int top = ground;
    run.tick(pressJump);
    for (int tick = 1; !run.hero.grounded; ++tick) {
        run.tick(tick < ticksHeld ? holdJump : idle);
        top = std::min(top, run.hero.at.y);
    }
    return ground - top;
}

} // namespace

TEST(SideScroller, SpeedChangesByOneEvery50MillisecondsUpToSix) {
    Attempt run = attemptAt(meadow);
    std::vector<int> speeds;
    for (int tick = 0; tick < 20; ++tick) {
        run.tick(tick < 11 ? rightward : idle);
        speeds.push_back(run.hero.speed.x);
    }
    EXPECT_EQ(speeds, (std::vector{1, 1, 2, 2, 3, 4, 4, 5, 6, 6, 6, 5, 5, 4, 4, 3, 2, 2, 1, 0}));
}

TEST(SideScroller, FallingGainsOneATickUpToEight) {
    Attempt run = attemptAt("@F\n..\n..\n..\n..\n..");
    for (int tick = 1; tick <= 10; ++tick) {
        run.tick(idle);
        EXPECT_EQ(run.hero.speed.y, std::min(tick, 8));
    }
    playFor(run, 10, idle);
    EXPECT_EQ(run.status, Status::Fell);
}

TEST(SideScroller, TheLongerTheKeyIsHeldTheHigherHeJumps) {
    EXPECT_LT(heightOfJump(1), 2 * tileSize);
    EXPECT_GT(heightOfJump(4), heightOfJump(1) + tileSize);
    EXPECT_GT(heightOfJump(20), heightOfJump(4) + tileSize);
}

TEST(SideScroller, AJumpPressedUpToEightTicksBeforeLandingCounts) {
    Attempt falling = attemptAt(meadow);
    falling.tick(pressJump);
    int landing = 0;
    for (Attempt run = falling; !run.hero.grounded; ++landing) {
        run.tick(holdJump);
    }
    const auto jumpsAgain = [&](int early) {
        Attempt run = falling;
        for (int tick = 1; tick <= landing + 1; ++tick) {
            run.tick(tick == landing - early ? pressJump : holdJump);
        }
        return !run.hero.grounded;
    };
    EXPECT_TRUE(jumpsAgain(8));
    EXPECT_FALSE(jumpsAgain(9));
}

TEST(SideScroller, NoFloorIsPassedThroughAtTopSpeed) {
    for (int offset = 0; offset < topFall; ++offset) {
        Attempt run = attemptAt("@.F\n...\n...\n...\n...\n---\n...");
        run.hero.at.y += offset;
        playFor(run, 30, idle);
        EXPECT_EQ(run.hero.box().bottom(), 5 * tileSize);
    }
}

TEST(SideScroller, HisHeadSlipsPastACornerButStrikesABlockSquarely) {
    const auto jumpWithOverlap = [](int pixels) {
        Attempt run = attemptAt(".?.F\n....\n@...\n####");
        run.hero.at.x = tileSize - Hero::width + pixels;
        run.tick(pressJump);
        playFor(run, 6, holdJump);
        return run;
    };
    EXPECT_LT(jumpWithOverlap(4).hero.at.y, 0);
    EXPECT_EQ(jumpWithOverlap(4).coins, 0);
    EXPECT_EQ(jumpWithOverlap(5).score(), 100);
}

TEST(SideScroller, HisFeetDoNotSnagOnALedgeThatHeAllButReaches) {
    Attempt run = attemptAt("@....F\n.#####");
    run.hero.at = {tileSize - Hero::width, tileSize - Hero::height + 3};
    run.hero.speed = {topSpeed, 0};
    run.tick(rightward);
    EXPECT_EQ(run.hero.speed.x, topSpeed);
    EXPECT_EQ(run.hero.box().bottom(), tileSize);
}

TEST(SideScroller, ABlockGivesOneCoin) {
    Attempt run = attemptAt("?.F\n...\n@..\n###");
    for (int i = 0; i < 2; ++i) {
        run.tick(pressJump);
        playFor(run, 20, holdJump);
        EXPECT_EQ(run.coins, 1);
    }
}

TEST(SideScroller, AnEnemySetsOffLeftwardsAndKeepsToItsPatrol) {
    Attempt run = attemptAt(meadow + std::string("\nbeetle 6,1,5,8"));
    playFor(run, tileSize, idle);
    EXPECT_EQ(run.enemies[0].patrol.x, 5 * tileSize);
    playFor(run, 3 * tileSize, idle);
    EXPECT_EQ(run.enemies[0].patrol.x, 8 * tileSize);
    run.tick(idle);
    EXPECT_EQ(run.enemies[0].patrol.x, (8 * tileSize) - 1);
}

TEST(SideScroller, LandingOnAnEnemyBeatsItAndAnyOtherTouchEndsTheGame) {
    Attempt stomp = attemptAt("@.F\n...\n...\n###\nbeetle 0,2,0,0");
    playFor(stomp, 20, idle);
    EXPECT_EQ(std::pair(stomp.status, stomp.score()), std::pair(Status::Running, 100));
    Attempt touch = attemptAt(meadow + std::string("\nbeetle 3,1,0,3"));
    playFor(touch, 60, idle);
    EXPECT_EQ(std::pair(touch.status, touch.score()), std::pair(Status::Caught, 0));
}

TEST(SideScroller, TheClockEndsTheGameAfter200Seconds) {
    Attempt run = attemptAt(meadow);
    playFor(run, 7000, idle);
    EXPECT_EQ(run.status, Status::OutOfTime);
    EXPECT_EQ(run.ticks * tickMilliseconds, 200'000);
}

TEST(SideScroller, NoKeysEverPutHimInsideATile) {
    Attempt start = theRealStage();
    start.enemies.clear();
    for (int seed = 0; seed < 40; ++seed) {
        hexmarch::Random random(seed);
        Attempt run = start;
        run.hero.at = {random.below(190 * tileSize), -tileSize};
        Input input;
        while (run.status == Status::Running && run.ticks < 400) {
            input.run = random.chance(15) ? random.between(-1, 1) : input.run;
            input.jumpPressed = random.chance(10);
            input.jumpHeld = input.jumpPressed || (input.jumpHeld && random.chance(90));
            run.tick(input);
            for (const Cell tile : run.hero.box().tiles()) {
                ASSERT_FALSE(isSolid(run.stage.at(tile))) << "seed " << seed;
            }
        }
    }
}

TEST(SideScroller, EveryEnemyOfTheStageWalksOnFirmGround) {
    const Stage stage = theRealStage().stage;
    EXPECT_EQ(std::tuple(stage.width(), stage.height(), stage.patrols.size()),
              std::tuple(208, 13, 14));
    for (const Patrol& patrol : stage.patrols) {
        for (int x = tileOf(patrol.left); x <= tileOf(patrol.right); ++x) {
            EXPECT_FALSE(isSolid(stage.at({x, tileOf(patrol.y)}))) << x;
            EXPECT_TRUE(isSolid(stage.at({x, tileOf(patrol.y) + 1}))) << x;
        }
    }
}

// Each word is a number of ticks, then the keys held: Right, Left, Jump or nothing.
TEST(SideScroller, ARecordedRunReachesTheFinish) {
    std::istringstream recording(contentsOf("tests/core/arcade/recorded_run.txt"));
    Attempt run = theRealStage();
    bool jumping = false;
    int ticks = 0;
    for (std::string keys; recording >> ticks >> keys;) {
        const auto holds = [&](char key) { return keys.find(key) != std::string::npos; };
        for (int i = 0; i < ticks; ++i) {
            run.tick({holds('R') ? 1 : holds('L') ? -1 : 0, holds('J'), holds('J') && !jumping});
            jumping = holds('J');
        }
    }
    EXPECT_EQ(run.status, Status::Finished);
    EXPECT_EQ(std::tuple(run.ticks, run.coins, run.stomps), std::tuple(538, 37, 4));
}

TEST(SideScroller, ItsStageSpritesFontAndMusicFitIn14Kilobytes) {
    auto bytes = std::filesystem::file_size("resources/sound/platformer.score");
    for (const auto& file : std::filesystem::directory_iterator("resources/arcade/platformer")) {
        bytes += file.file_size();
    }
    EXPECT_LE(bytes, 14'000);
}
