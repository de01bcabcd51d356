#include "tests/ui/battle/table.hpp"
#include "ui/battle/orders/build_menu.hpp"

#include <QApplication>
#include <QTest>
#include <QTreeWidget>
#include <gmock/gmock.h>

namespace hexmarch::battle {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string meadow = R"(
terrain = """
H F . . . . . . . . . . . T
. . . T . . . . . . . . . .
. . . . . ^ . . . . . . . .
. . . . . . . . . . . . . .
~ ~ . . . . . . . . . . . H
"""
[[players]]
owns = [[0, 0], [1, 0]]
units = [{ type = "infantry", at = [2, 1] }]
[[players]]
owns = [[13, 4]]
units = [{ type = "infantry", at = [13, 3] }]
)";

std::string skirmish(const std::string& mine, const std::string& theirs) {
    return R"(
terrain = """
. . . . . . . . . .
. . . . . . . . . .
. . . . . . n . . .
. . . . . . . . . .
. . . . . . . . . .
"""
[[players]]
units = [)" +
           mine + "]\n[[players]]\nunits = [" + theirs + "]\n";
}

const std::string tankDuel =
    skirmish(R"({ type = "tank", at = [2, 2] })", R"({ type = "tank", at = [5, 2] })");
const std::string farFoe = R"({ type = "infantry", at = [9, 4] })";

TEST(Orders, AClickOnAUnitAndOneOnAHexMoveItWithNoMenu) {
    Table table(meadow);
    table.click({2, 1});
    EXPECT_TRUE(table.screen.board().hasLayer("battle/hand/reach"));
    table.hover({4, 3});
    EXPECT_TRUE(table.screen.board().hasLayer("battle/hover/route"));
    table.click({4, 3});
    EXPECT_FALSE(QApplication::activePopupWidget());
    EXPECT_TRUE(table.state().unitAt(Hex{4, 3}));
    EXPECT_FALSE(table.screen.board().hasLayer("battle/hand/reach"));
}

TEST(Orders, TheRouteIsTheOneThatTheMouseTraced) {
    Table table(meadow);
    const hex::Route detour{{2, 2}, {2, 3}, {3, 2}, {4, 2}};
    table.click({2, 1});
    for (const Hex step : detour) {
        table.hover(step);
    }
    table.click(detour.back());
    EXPECT_EQ(table.lastOrder().path, detour);
}

TEST(Orders, ATraceTooLongToPayForGivesWayToTheCheapestRoute) {
    Table table(meadow);
    table.click({2, 1});
    for (const Hex step : hex::Route{{1, 1}, {1, 2}, {2, 3}, {3, 2}, {4, 2}}) {
        table.hover(step);
    }
    table.click({4, 2});
    EXPECT_EQ(table.lastOrder().path.size(), 2U);
}

TEST(Orders, AMoveOnToATownCapturesItAndASecondClickGoesOn) {
    Table table(meadow);
    table.order({2, 1}, {3, 1});
    EXPECT_EQ(table.lastOrder().action, Action::Capture);
    table.endTurn();
    table.order({3, 1}, {3, 1});
    EXPECT_EQ(table.state().propertyAt(Hex{3, 1})->owner, 0);
}

TEST(Orders, AClickOnAnEnemyAttacksFromTheBestHexAndDoesWhatTheForecastSaid) {
    Table table(tankDuel);
    const rules::Forecast promised = rules::forecast(
        table.state(), *table.state().unitAt(Hex{2, 2}), {6, 2}, *table.state().unitAt(Hex{5, 2}));
    table.click({2, 2});
    table.hover({5, 2});
    EXPECT_THAT(table.words(), HasSubstr("−" + std::to_string(promised.damage)));
    EXPECT_THAT(table.words(), HasSubstr("−" + std::to_string(promised.counter)));
    table.click({5, 2});
    ASSERT_EQ(table.lastOrder().to, (Hex{6, 2})) << "the hills give the most cover";
    EXPECT_EQ(table.state().unitAt(Hex{5, 2})->hp, 100 - promised.damage);
    EXPECT_EQ(table.state().unitAt(Hex{6, 2})->hp, 100 - promised.counter);
}

TEST(Orders, TheTracedRouteOverridesTheBestHex) {
    Table table(tankDuel);
    table.click({2, 2});
    table.hover({4, 3});
    table.click({5, 2});
    EXPECT_EQ(table.lastOrder().action, Action::Attack);
    EXPECT_EQ(table.lastOrder().to, (Hex{4, 3}));
}

TEST(Orders, AHexBesideAnEnemyOffersAChoice) {
    Table table(tankDuel);
    table.order({2, 2}, {4, 2});
    table.choose("Cancel");
    EXPECT_EQ(table.orderCount(), 0);
    table.click({4, 2});
    table.choose("Move and wait");
    EXPECT_EQ(table.lastOrder().action, Action::Wait);
    table.press(Qt::Key_U);
    table.order({2, 2}, {4, 2});
    table.choose("Attack");
    EXPECT_EQ(table.lastOrder().target, (Hex{5, 2}));
}

TEST(Orders, UnitsBoardAndAreUnloadedOnToTheChosenHex) {
    Table table(
        skirmish(R"({ type = "infantry", at = [0, 0] }, { type = "truck", at = [1, 0] })", farFoe));
    table.order({0, 0}, {1, 0});
    EXPECT_EQ(table.lastOrder().action, Action::Board);
    table.order({1, 0}, {4, 1});
    table.choose("Unload");
    table.click({9, 0});
    EXPECT_EQ(table.orderCount(), 1);
    table.click({4, 2});
    ASSERT_TRUE(table.state().unitAt(Hex{4, 2}));
    EXPECT_EQ(table.state().typeOf(*table.state().unitAt(Hex{4, 2})).name, "infantry");
    EXPECT_TRUE(table.state().unitAt(Hex{4, 1}));
}

TEST(Orders, ALanderStaysInHandForItsSecondPassenger) {
    Table table(R"(
terrain = """
~ ~ : . . . . . . .
~ ~ ~ . . . . . . .
"""
[[players]]
units = [{ type = "lander", at = [0, 0], cargo = [{ type = "tank" }, { type = "infantry" }] }]
[[players]]
units = [{ type = "infantry", at = [9, 1] }]
)");
    table.order({0, 0}, {2, 1});
    table.choose("Unload Tank");
    table.click({3, 0});
    ASSERT_TRUE(table.screen.selectedUnit());
    table.click({2, 1});
    table.choose("Unload Infantry");
    table.click({3, 1});
    EXPECT_EQ(table.state().unitAt(Hex{2, 1})->load, 0);
}

TEST(Orders, JoiningIsAskedAbout) {
    Table table(skirmish(
        R"({ type = "tank", at = [0, 0], hp = 30 }, { type = "tank", at = [2, 0], hp = 40 })",
        farFoe));
    table.order({0, 0}, {2, 0});
    table.choose("Join");
    EXPECT_EQ(table.state().unitAt(Hex{2, 0})->hp, 70);
}

TEST(Orders, TheBuildMenuBuildsWhatCanBePaidForAndSaysWhyNotOfTheRest) {
    Table table(meadow);
    table.click({1, 0});
    auto* menu = qobject_cast<BuildMenu*>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu);
    auto* list = menu->findChild<QTreeWidget*>();
    const auto clickRow = [&](const QString& title) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(title, {}).front()).center());
    };
    clickRow("Tank");
    EXPECT_EQ(table.orderCount(), 0);
    EXPECT_THAT(table.words(), HasSubstr("Beaten by: "));
    const auto tank = rules::Order::build({1, 0}, *table.state().rules().typeNamed("tank"));
    EXPECT_THAT(
        table.words(),
        HasSubstr(rules::describe(rules::Refusal::CannotAfford, tank, table.state()).text()));
    clickRow("Infantry");
    EXPECT_EQ(table.lastOrder().action, Action::Build);
    EXPECT_FALSE(QApplication::activePopupWidget());
}

TEST(Orders, ARefusalSaysWhy) {
    Table table(meadow);
    const rules::UnitId id = table.state().unitAt(Hex{2, 1})->id;
    const auto sentence = [&](rules::Refusal refusal, Hex at) {
        return rules::describe(refusal, rules::Order::wait(id, at), table.state()).text();
    };
    table.order({2, 1}, {0, 4});
    EXPECT_THAT(table.words(), HasSubstr(sentence(rules::Refusal::Impassable, {0, 4})));
    table.click({2, 2});
    table.click({2, 2});
    EXPECT_THAT(table.words(), HasSubstr(sentence(rules::Refusal::AlreadyActed, {2, 2})));
    EXPECT_EQ(table.orderCount(), 1);
}

TEST(Orders, ARightClickOrEscPutsTheUnitDown) {
    Table table(meadow);
    table.click({2, 1});
    table.click({3, 3}, Qt::RightButton);
    EXPECT_FALSE(table.screen.selectedUnit());
    table.click({2, 1});
    table.press(Qt::Key_Escape);
    EXPECT_FALSE(table.screen.selectedUnit());
    EXPECT_EQ(table.orderCount(), 0);
}

TEST(Orders, UndoRestoresThePositionAndTheBoard) {
    Table table(tankDuel);
    const std::uint64_t before = table.state().hash();
    const board::Scene scene = table.screen.board().scene();
    table.order({2, 2}, {5, 2});
    ASSERT_NE(table.state().hash(), before);
    table.push("battle/undo");
    EXPECT_EQ(table.state().hash(), before);
    EXPECT_EQ(table.screen.board().scene(), scene);
}

TEST(Orders, TheKeyboardAlonePlaysATurn) {
    Table table(meadow);
    table.press(Qt::Key_Tab);
    table.press(Qt::Key_D);
    table.press(Qt::Key_Return);
    EXPECT_EQ(table.lastOrder().action, Action::Capture);
    table.press(Qt::Key_Tab);
    table.press(Qt::Key_Return);
    table.press(Qt::Key_Return);
    EXPECT_EQ(table.lastOrder().action, Action::Build);
    table.press(Qt::Key_Return, Qt::ControlModifier);
    table.wait();
    EXPECT_EQ(table.state().day(), 2);

    table.press(Qt::Key_Tab);
    const auto first = table.screen.selectedUnit();
    table.press(Qt::Key_Tab);
    EXPECT_NE(table.screen.selectedUnit(), first);
    table.press(Qt::Key_Backtab, Qt::ShiftModifier);
    EXPECT_EQ(table.screen.selectedUnit(), first);
}

TEST(Orders, EndingATurnWithIdleUnitsAsksAndLeadsBackToThem) {
    Table table(meadow);
    table.willAnswer("Go back");
    table.push("battle/end_turn");
    EXPECT_THAT(table.asked, HasSubstr("Infantry"));
    EXPECT_EQ(table.orderCount(), 0);
    EXPECT_TRUE(table.screen.selectedUnit());
    table.willAnswer("End turn");
    table.push("battle/end_turn");
    table.wait();
    EXPECT_EQ(table.state().day(), 2);
}

TEST(Orders, AMarchCarriesOnEachTurnAndCapturesAtItsEnd) {
    Table table(R"(
terrain = "H . . . . . . . . . . T ~ ~ ~ ~ ~ H"
[[players]]
owns = [[0, 0]]
units = [{ type = "infantry", at = [0, 0] }]
[[players]]
owns = [[17, 0]]
units = [{ type = "infantry", at = [17, 0] }]
)");
    table.order({0, 0}, {11, 0});
    table.choose("March");
    EXPECT_TRUE(table.state().unitAt(Hex{4, 0}));
    table.endTurn();
    EXPECT_TRUE(table.state().unitAt(Hex{8, 0}));
    table.endTurn();
    EXPECT_EQ(table.lastOrder().action, Action::Capture);
    EXPECT_TRUE(table.screen.match().destinations().empty());
}

TEST(Orders, AMarchHaltsShortOfTheEnemyAndSaysSo) {
    Table table(R"(
terrain = ". . . . . . . . . . . . ."
[[players]]
units = [{ type = "infantry", at = [0, 0] }]
[[players]]
units = [{ type = "infantry", at = [12, 0] }]
)");
    table.order({0, 0}, {11, 0});
    table.choose("March");
    table.endTurn();
    EXPECT_TRUE(table.state().unitAt(Hex{4, 0})->canAct());
    EXPECT_THAT(table.words(), HasSubstr("has halted"));
    table.press(Qt::Key_Return);
    EXPECT_THAT(table.words(), Not(HasSubstr("has halted")));
}

} // namespace
} // namespace hexmarch::battle
