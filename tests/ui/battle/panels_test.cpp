#include "core/rules/legal.hpp"
#include "tests/ui/battle/table.hpp"
#include "ui/battle/panels/army_list.hpp"
#include "ui/battle/sheets/encyclopedia.hpp"

#include <QTableWidget>
#include <QTest>
#include <gmock/gmock.h>

namespace hexmarch::battle {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string outpost = R"(
terrain = """
. . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . .
"""
[[players]]
units = [{ type = "infantry", at = [0, 0] }, { type = "tank", at = [0, 5], hp = 40 }]
[[players]]
units = [{ type = "infantry", at = [15, 0] }, { type = "artillery", at = [8, 4] }]
)";

/// How far the lightness of the pixels round a hex's centre varies: what is left with no hue.
int greyContrast(const QImage& before, const QImage& after, QPoint centre, int radius) {
    int least = 255;
    int most = -255;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const QPoint pixel = centre + QPoint(x, y);
            const int change = qGray(after.pixel(pixel)) - qGray(before.pixel(pixel));
            least = std::min(least, change);
            most = std::max(most, change);
        }
    }
    return most - least;
}

TEST(Board, OneOverlayShowsEverywhereTheEnemyCanStrike) {
    Table table(outpost);
    table.wait();
    board::BoardView& board = table.screen.board();
    const QImage plain = board.picture();
    table.press(Qt::Key_X);
    const QImage marked = board.picture();
    const hex::Grid<int> danger = rules::dangerTo(table.conductor().view());
    ASSERT_GT((danger[Hex{11, 0}]), 0);
    ASSERT_GT((danger[Hex{6, 4}]), 0);
    danger.shape().forEach([&](Hex at) {
        if (!table.state().unitAt(at)) {
            const int radius = static_cast<int>(board.camera().radius / 3);
            EXPECT_EQ(greyContrast(plain, marked, board.centreOf(at), radius) > 8, danger[at] > 0)
                << toText(at);
        }
    });
}

TEST(Board, TheEdgeOfReachShowsWithoutHue) {
    Table table(outpost);
    table.wait();
    board::BoardView& board = table.screen.board();
    const QImage plain = board.picture();
    table.click({0, 0});
    const QPoint edge = (board.centreOf({4, 1}) + board.centreOf({5, 1})) / 2;
    EXPECT_GT(greyContrast(plain, board.picture(), edge, 5), 50);
}

TEST(Board, AClickOnAnEnemyShowsItsStrikeRangeAndAnotherHidesIt) {
    Table table(outpost);
    table.click({8, 4});
    EXPECT_TRUE(table.screen.board().hasLayer("battle/hand/strike"));
    EXPECT_THAT(table.words(), HasSubstr("Artillery"));
    table.click({8, 4});
    EXPECT_FALSE(table.screen.board().hasLayer("battle/hand/strike"));
}

TEST(Board, GoalsWavesGuardsAndMessagesAreShown) {
    Table table(R"(
terrain = ". . . . . . . . . . . ."
[goal]
days = 6
keep = [0, 0]
[[players]]
units = [{ type = "infantry", at = [0, 0] }]
[[players]]
units = [{ type = "tank", at = [9, 0], stance = "guard", territory = 2 }]
[[waves]]
day = 2
player = 2
units = [{ type = "infantry", at = [11, 0] }]
[[messages]]
speaker = "<b>Scout"
text = "Hold <i>this</i> hex & wait."
at = [0, 0]
)");
    table.wait();
    for (const char* layer : {"marks/goals", "marks/wave", "marks/territory 1", "pointer"}) {
        EXPECT_TRUE(table.screen.board().hasLayer(QString("battle/") + layer)) << layer;
    }
    EXPECT_THAT(table.words(), HasSubstr("<b>Scout\nHold <i>this</i> hex & wait."));
    EXPECT_THAT(table.words(), HasSubstr("Next wave: day 2"));
    table.endTurn();
    EXPECT_THAT(table.words(), Not(HasSubstr("Scout")));
    EXPECT_THAT(table.words(), HasSubstr("arrives before your next turn"));
    table.endTurn();
    EXPECT_FALSE(table.screen.board().hasLayer("battle/marks/wave"));
}

TEST(Board, AnAircraftLowOnFuelIsWarnedOf) {
    Table table(R"(
terrain = ". . . . . . . ."
[[players]]
units = [{ type = "fighter", at = [0, 0], fuel = 10 }]
[[players]]
units = [{ type = "infantry", at = [7, 0] }]
)");
    table.wait();
    EXPECT_THAT(table.words(), HasSubstr("is low on fuel"));
}

TEST(Board, AnotherPositionCanBeLookedAtButNotPlayed) {
    Table table(outpost);
    const rules::PlayerView start = table.conductor().view();
    table.order({0, 0}, {1, 0});
    table.screen.showPosition(start, "As it was");
    table.order({0, 5}, {1, 5});
    EXPECT_EQ(table.orderCount(), 1);
    EXPECT_EQ(table.screen.board().scene(), board::sceneOf(start));
    table.press(Qt::Key_Escape);
    EXPECT_EQ(table.screen.board().scene(), board::sceneOf(table.state()));
}

TEST(Panels, TheArmyListLeadsToAUnit) {
    Table table(outpost);
    table.press(Qt::Key_F2);
    auto* list = table.screen.findChild<ArmyList*>();
    ASSERT_EQ(list->topLevelItemCount(), 2);
    list->sortByColumn(1, Qt::AscendingOrder);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->topLevelItem(0)).center());
    EXPECT_EQ(table.screen.selectedUnit(), table.state().unitAt(Hex{0, 5})->id);
}

TEST(Panels, TheLogFollowsPlayAndUndo) {
    Table table(outpost);
    table.press(Qt::Key_F3);
    table.wait();
    table.order({0, 0}, {3, 0});
    EXPECT_THAT(table.words(), HasSubstr("moves to 3,0."));
    EXPECT_THAT(table.words(), Not(HasSubstr("moves to 2,")));
    table.press(Qt::Key_U);
    EXPECT_THAT(table.words(), Not(HasSubstr("moves to")));
}

TEST(Panels, TheEncyclopediaHasTheDamageTableOfTheRulesInUse) {
    const ai::Match standard = matchOn(outpost);
    rules::Ruleset changed = standard.state().rules();
    changed.units[1].damage[2] = 123;
    Table table(
        {*rules::Game::start(standard.game().field().map(), changed), {"human", "idle"}, 1});
    table.press(Qt::Key_F4);
    const auto tables = table.screen.findChild<Encyclopedia*>()->findChildren<QTableWidget*>();
    const auto damage =
        std::ranges::find(tables, QString("Damage table"), &QWidget::accessibleName);
    ASSERT_NE(damage, tables.end());
    EXPECT_EQ((*damage)->item(1, 2)->text(), "123");
}

} // namespace
} // namespace hexmarch::battle
