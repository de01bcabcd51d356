#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/rules/game.hpp"
#include "core/rules/witness.hpp"
#include "ui/board/animator.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/stage.hpp"
#include "ui/kit/settings.hpp"

#include <QTest>
#include <gmock/gmock.h>

namespace hexmarch::board {
namespace {

using rules::Order;
using testing::ElementsAre;

constexpr std::string_view skirmishLine = R"(
format = 1
terrain = """
H . . . . T . . . . . . . . . . . . . . . . . . . . . H
. . . . . . . . . . . . . . . . . . . . . . . . . . . .
"""
[[players]]
owns = [[0, 0]]
units = [{ type = "infantry", at = [1, 0] }, { type = "tank", at = [22, 1] }]
[[players]]
owns = [[27, 0]]
units = [{ type = "infantry", at = [24, 1], hp = 5 }, { type = "infantry", at = [27, 0] }]
)";

rules::Game skirmishGame(bool fog) {
    rules::Map map = io::parseMap(skirmishLine).value();
    map.fog = fog;
    return rules::Game::start(map, io::standardRules()).value();
}

class Animating : public testing::Test {
protected:
    Animating() {
        board.resize(480, 200);
        board.setScene(sceneOf(game.view(0)));
        board.show();
        animator.setPace(4);
        QObject::connect(&animator, &Animator::finished, [this] { ++finishes; });
        QObject::connect(&animator, &Animator::eventStarted, [this](const rules::Event& event) {
            if (const auto* step = std::get_if<rules::event::Stepped>(&event)) {
                steps.push_back(step->to.x);
            }
        });
    }
    ~Animating() override { kit::settings().set(kit::Preferences{}); }

    void give(const Order& order) {
        const rules::State truth = game.state();
        const rules::PlayerView before = game.view(0);
        ASSERT_TRUE(game.play(order));
        animator.play(before.known(), rules::witness(truth, game.history().back().events, 0),
                      sceneOf(game.view(0)));
    }
    void march() { give(Order::capture(game.state().unitAt(Hex{1, 0})->id, {5, 0})); }
    void attack() { give(Order::attack(game.state().unitAt(Hex{22, 1})->id, {23, 1}, {24, 1})); }

    template <class Condition>
    static bool until(Condition condition) {
        return QTest::qWaitFor(condition, 20'000);
    }
    void expectToFinishOnce() {
        ASSERT_TRUE(until([&] { return !animator.busy(); }));
        QCoreApplication::processEvents();
        EXPECT_EQ(finishes, 1);
        EXPECT_EQ(board.scene(), sceneOf(game.view(0)));
        EXPECT_FALSE(board.stage().frame().effect);
    }
    [[nodiscard]] int marcherColumn() const { return board.scene().pieces.front().at.x; }

    rules::Game game = skirmishGame(false);
    BoardView board;
    Animator animator{&board};
    int finishes = 0;
    std::vector<int> steps;
};

TEST_F(Animating, PlaysQueuedOrdersHexByHexAndSendsNothingFromInsidePlay) {
    march();
    attack();
    EXPECT_TRUE(animator.busy());
    EXPECT_THAT(steps, ElementsAre());
    expectToFinishOnce();
    EXPECT_THAT(steps, ElementsAre(2, 3, 4, 5, 23));
}

TEST_F(Animating, AStepGlidesBetweenItsHexes) {
    animator.setPace(0.05);
    march();
    EXPECT_TRUE(until([&] {
        const Frame& frame = board.stage().frame();
        return frame.actor != 0 && frame.pose.at.x > hex::centreOf({1, 0}).x &&
               frame.pose.at.x < hex::centreOf({2, 0}).x;
    }));
}

TEST_F(Animating, FinishesWithAnimationOffAndStillTellsOfEveryEvent) {
    kit::settings().set(&kit::Preferences::animationSpeed, 0);
    march();
    attack();
    give(Order::end());
    expectToFinishOnce();
    EXPECT_THAT(steps, ElementsAre(2, 3, 4, 5, 23));
}

TEST_F(Animating, FinishesWhenAnimationIsTurnedOffInMidStep) {
    animator.setPace(0.001);
    march();
    ASSERT_TRUE(until([&] { return !steps.empty(); }));
    kit::settings().set(&kit::Preferences::animationSpeed, 0);
    expectToFinishOnce();
}

TEST_F(Animating, FinishesAnOrderOfWhichNothingWasSeen) {
    animator.play(game.state(), {}, sceneOf(game.view(0)));
    expectToFinishOnce();
}

TEST_F(Animating, ReducedMotionMovesNothingOffItsHex) {
    kit::settings().set(&kit::Preferences::reducedMotion, true);
    march();
    attack();
    bool posed = false;
    ASSERT_TRUE(until([&] {
        posed = posed || board.stage().frame().actor != 0;
        return !animator.busy();
    }));
    EXPECT_FALSE(posed);
    expectToFinishOnce();
}

TEST_F(Animating, PausedItStepsOneHexAtATime) {
    animator.setPaused(true);
    march();
    for (const int column : {2, 3}) {
        animator.step();
        ASSERT_TRUE(until([&] { return marcherColumn() == column; }));
        QTest::qWait(80);
        EXPECT_EQ(marcherColumn(), column);
    }
    EXPECT_THAT(steps, ElementsAre(2, 3));
    animator.setPaused(false);
    expectToFinishOnce();
}

TEST_F(Animating, SkipShowsTheEndAtOnceEvenWhenPaused) {
    animator.setPaused(true);
    march();
    attack();
    animator.skip();
    EXPECT_EQ(board.scene(), sceneOf(game.view(0)));
    expectToFinishOnce();
    EXPECT_THAT(steps, ElementsAre());
}

TEST_F(Animating, CancelFromASlotEndsItWithNoSignal) {
    QObject::connect(&animator, &Animator::eventStarted, [&] { animator.cancel(); });
    march();
    ASSERT_TRUE(until([&] { return !animator.busy(); }));
    QTest::qWait(50);
    EXPECT_EQ(finishes, 0);
    EXPECT_THAT(steps, ElementsAre(2));
}

TEST_F(Animating, TheCameraFollowsAFightOutOfView) {
    board.zoomTo(40);
    board.centreOn(Hex{1, 0});
    attack();
    expectToFinishOnce();
    EXPECT_TRUE(until([&] { return board.rect().contains(board.centreOf({24, 1})); }));
}

TEST_F(Animating, AMoveInTheFogIsNeitherDrawnNorFollowed) {
    game = skirmishGame(true);
    ASSERT_TRUE(game.play(Order::end()));
    board.setScene(sceneOf(game.view(0)));
    board.zoomTo(40);
    board.centreOn(Hex{1, 0});
    const Camera camera = board.camera();
    const Scene scene = board.scene();
    ASSERT_TRUE(scene.tiles[(Hex{27, 1})].fogged);

    give(Order::wait(game.state().unitAt(Hex{27, 0})->id, {27, 1}));
    expectToFinishOnce();
    EXPECT_EQ(board.scene(), scene);
    EXPECT_EQ(board.camera(), camera);
    EXPECT_THAT(steps, ElementsAre());
}

} // namespace
} // namespace hexmarch::board
