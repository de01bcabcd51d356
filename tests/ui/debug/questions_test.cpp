// The five questions that the panel is for, each answered in three clicks or fewer.

#include "tests/ui/debug/window.hpp"
#include "ui/board/board_view.hpp"

namespace hexmarch::debug::testing {
namespace {

using rules::Action;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

using Questions = PanelTest;

TEST_F(Questions, WhyDidThatInfantryPassTheNearerTown) {
    openCrossing();
    const Hex nearer{13, 1};
    clickHex(whereIs({10, 4}));
    EXPECT_EQ(subject().index, firstOrderOf(screen->match(), {10, 4}));
    EXPECT_EQ(textOf("sentence"), subject().decision.why.text());
    EXPECT_EQ(whereIs({10, 4}), (Hex{10, 4}));
    EXPECT_NE(subject().decision.goal, nearer);

    clickTab("Why not?");
    clickHex(nearer);
    EXPECT_THAT(cell("attempts", 0, 0), HasSubstr("bound for 13,1"));
    EXPECT_THAT(textOf("verdict"), HasSubstr("less, above all on"));
}

TEST_F(Questions, WhyDidItPassATownThatAComradeStandsOn) {
    ai::Match match = matchOn(crossing, {"recruit", "recruit"});
    playTurns(match, 1);
    const rules::UnitId walker = match.state().unitAt(Hex{10, 4})->id;
    accept(match.play(rules::Order::capture(match.state().unitAt(Hex{14, 2})->id, {13, 1})));
    playTurns(match, 1);
    open(std::move(match));
    clickHex(whereIs({10, 4}));
    clickTab("Why not?");
    clickHex({13, 1});
    EXPECT_EQ(subject().decision.order.unit, walker);
    ASSERT_EQ(rows("attempts"), 2);
    EXPECT_THAT(cell("attempts", 1, 0), HasSubstr("captures at 13,1"));
    EXPECT_EQ(cell("attempts", 1, 1), "Not allowed");
}

TEST_F(Questions, WhyAHelicopter) {
    ai::Match match = matchOn(R"(
        format = 1
        terrain = """
        H . ~ ~ ~ ~ . . H
        . . ~ ~ T ~ . A .
        . . ~ ~ ~ ~ . . .
        """
        [[players]]
        owns = [[0, 0]]
        units = [{ type = "infantry", at = [0, 1] }]
        [[players]]
        funds = 6000
        owns = [[8, 0], [7, 1]]
        units = [{ type = "infantry", at = [8, 2] }]
        )",
                              {"human", "recruit"});
    playTurns(match, 2);
    open(std::move(match));
    await([this] { return conductor().awaitsOrder(); });
    clickHex({7, 1});
    EXPECT_EQ(subject().decision.order.action, Action::Build);
    EXPECT_THAT(textOf("sentence"), HasSubstr("nobody can walk to 4,1"));
    EXPECT_THAT(cell("candidates", 0, 1), HasSubstr("Build Transport heli"));
}

TEST_F(Questions, WhyDidTheTankNotAttack) {
    openCrossing("captain");
    clickHex(whereIs({12, 7}));
    EXPECT_NE(subject().decision.order.action, Action::Attack);
    clickTab("Why not?");
    clickHex({8, 7});
    EXPECT_THAT(cell("attempts", 0, 0), HasSubstr("attacks 8,7"));
    EXPECT_THAT(textOf("verdict"), HasSubstr("less, above all on"));
    EXPECT_GT(rows("terms"), 1);
}

TEST_F(Questions, WhatWouldItDoIfThatBridgeWereBlocked) {
    openCrossing();
    const Hex bridge{7, 4};
    const rules::State before = screen->match().state();
    clickHex(whereIs({10, 4}));
    const Subject real = subject();
    ASSERT_THAT(real.decision.route, Contains(bridge));
    clickTab("What if?");
    clickHex(bridge);

    EXPECT_EQ(subject().origin, Subject::Origin::Branch);
    EXPECT_EQ(subject().decision.order.unit, real.decision.order.unit);
    EXPECT_THAT(subject().decision.route, Not(Contains(bridge)));
    EXPECT_THAT(cell("pairings", 0, 0), HasSubstr(real.decision.why.text()));
    EXPECT_THAT(cell("pairings", 0, 1), HasSubstr(subject().decision.why.text()));
    EXPECT_EQ(screen->board().scene().tiles[bridge].terrain, rules::Terrain::Cliff);

    press(Qt::Key_F12);
    EXPECT_EQ(screen->match().state(), before);
    EXPECT_EQ(screen->board().scene().tiles[bridge].terrain, rules::Terrain::Bridge);
}

TEST_F(Questions, WhereDidILoseTheGame) {
    ai::Match match = matchOn(R"(
        format = 1
        terrain = """
        H . . . . . H
        . . . . . . .
        . . . . . . .
        """
        [[players]]
        owns = [[0, 0]]
        units = [{ type = "tank", at = [2, 2] }]
        [[players]]
        owns = [[6, 0]]
        units = [{ type = "infantry", at = [0, 0], capture = 100 }]
        )",
                              {"human", "recruit"});
    accept(match.play(rules::Order::wait(match.state().unitAt(Hex{2, 2})->id, {4, 2})));
    playTurns(match, 2);
    ASSERT_TRUE(match.state().outcome());
    open(std::move(match), battle::Mode::Replay);
    clickTab("Review");
    EXPECT_THAT(cell("mistakes", 0, 2), HasSubstr("moves to 4,2"));
    EXPECT_THAT(cell("mistakes", 0, 3), HasSubstr("attacks 0,0"));
    EXPECT_EQ(subject().index, 0);
    EXPECT_THAT(textOf("better"), StartsWith("Better: Tank"));
    EXPECT_GE(easel().sketch().arrows.size(), 2U);
}

} // namespace
} // namespace hexmarch::debug::testing
