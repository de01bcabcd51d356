#include "core/io/save_file.hpp"
#include "tests/ui/battle/table.hpp"
#include "ui/battle/sheets/hand_over.hpp"
#include "ui/board/animator.hpp"

#include <gmock/gmock.h>

namespace hexmarch::battle {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string mistyVale(const std::string& enemy) {
    return R"(
fog = true
terrain = """
H . . . . . . . . . . . . . . . . . T .
. . . . * . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . . . F . H
"""
[[players]]
owns = [[0, 0]]
units = [{ type = "tank", at = [1, 1] }]
[[players]]
owns = [[19, 2], [17, 2]]
)" + enemy;
}

const std::string lurking = mistyVale(R"(funds = 9000
units = [{ type = "artillery", at = [4, 1], stance = "guard" }, { type = "tank", at = [7, 2] }])");
const std::string distant = mistyVale(R"(units = [{ type = "infantry", at = [16, 0] }])");

/// All that a curious player can get out of the screen without giving an order.
std::vector<std::pair<std::string, QImage>> pry(Table& table) {
    std::vector<std::pair<std::string, QImage>> seen;
    const auto look = [&] { seen.emplace_back(table.words(), table.picture()); };
    for (const Qt::Key key : {Qt::Key_X, Qt::Key_F3, Qt::Key_F2}) {
        table.press(key);
    }
    table.wait();
    for (const Hex at : {Hex{4, 1}, Hex{7, 2}, Hex{16, 0}, Hex{18, 0}}) {
        table.click(at);
        look();
        table.click({1, 1});
        table.hover(at);
        look();
        table.click(at, Qt::RightButton);
    }
    return seen;
}

TEST(Fog, NoCardTooltipRouteOrOverlayGivesAHiddenUnitAway) {
    const auto pryInto = [](const std::string& hexmap) {
        Table table(hexmap);
        return pry(table);
    };
    EXPECT_TRUE(pryInto(lurking) == pryInto(distant));
    const auto clear = [](std::string hexmap) { return hexmap.erase(0, hexmap.find("terrain")); };
    EXPECT_FALSE(pryInto(clear(lurking)) == pryInto(clear(distant))) << "the check can fail";
}

TEST(Fog, HiddenOrdersMakeNoSoundMoveNoCameraAndLeaveNoLogLine) {
    const auto watch = [](const std::string& seat) {
        Table table(distant, {"human", seat});
        table.screen.board().zoomTo(60);
        table.screen.board().centreOn(Hex{0, 0});
        table.press(Qt::Key_F3);
        table.wait();
        // Sounds are made from these events alone.
        std::string heard;
        QObject::connect(table.screen.findChild<board::Animator*>(), &board::Animator::eventStarted,
                         [&](const rules::Event& event) { heard += rules::toText(event) + '\n'; });
        table.endTurn();
        table.endTurn();
        EXPECT_EQ(table.state().propertyAt(Hex{18, 0})->owner.has_value(), seat == "recruit");
        // The side bar names the player.
        table.conductor().reseat(1, "idle");
        table.wait();
        return std::tuple(heard, table.words(), table.screen.board().camera(), table.picture());
    };
    const auto busy = watch("recruit");
    const auto still = watch("idle");
    EXPECT_EQ(std::get<0>(busy), std::get<0>(still));
    EXPECT_EQ(std::get<1>(busy), std::get<1>(still));
    EXPECT_TRUE(std::get<2>(busy) == std::get<2>(still));
    EXPECT_TRUE(std::get<3>(busy) == std::get<3>(still));
}

TEST(Fog, AnOrderThatRevealsSomethingCannotBeUndone) {
    Table table(lurking);
    table.order({1, 1}, {3, 1});
    table.press(Qt::Key_U);
    EXPECT_EQ(table.orderCount(), 1);
}

TEST(Fog, AHotSeatHidesTheBoardUntilTheNextPersonIsThere) {
    Table table(distant, {"human", "human"});
    table.wait();
    table.push("ready");
    table.order({1, 1}, {2, 1});
    table.endTurn();
    const auto* cover = table.screen.findChild<HandOver*>();
    ASSERT_TRUE(cover);
    EXPECT_EQ(cover->geometry(), table.screen.rect());
    table.press(Qt::Key_Space);
    EXPECT_EQ(table.conductor().viewer(), 0);
    table.press(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(table.orderCount(), 2);

    table.press(Qt::Key_Return);
    table.wait();
    EXPECT_FALSE(table.screen.findChild<HandOver*>());
    ASSERT_EQ(table.screen.board().scene().pieces.size(), 1U);
    EXPECT_EQ(table.screen.board().scene().pieces.front().owner, 1);
    table.press(Qt::Key_F3);
    EXPECT_THAT(table.words(), HasSubstr("Day 1: Blue"));
    EXPECT_THAT(table.words(), Not(HasSubstr("Tank")));
}

TEST(Fog, ASaveFromAnotherPlayerOpensWithAReplayOfWhatTheyDid) {
    ai::Match match = matchOn(lurking, {"human", "human"});
    ASSERT_TRUE(match.play(rules::Order::wait(match.state().unitAt(Hex{1, 1})->id, {3, 2})));
    ASSERT_TRUE(match.play(rules::Order::end()));
    Table table(*io::parseSave(*io::saveBytes(match)));
    std::vector<int> shown;
    QObject::connect(&table.conductor(), &Conductor::indexChanged, [&](int index) {
        shown.push_back(index);
        EXPECT_EQ(table.conductor().viewer(), 1);
    });
    table.push("ready");
    table.wait();
    EXPECT_EQ(shown, (std::vector{0, 1, 2}));
    EXPECT_EQ(table.state().hash(), match.state().hash());
    EXPECT_TRUE(table.conductor().awaitsOrder());
}

TEST(Fog, RevealingAllIsNotedInTheSave) {
    Table table(lurking);
    EXPECT_EQ(table.screen.board().scene().pieces.size(), 1U);
    table.conductor().revealAll(true);
    EXPECT_EQ(table.screen.board().scene().pieces.size(), 3U);
    EXPECT_TRUE(table.screen.match().revealed());
}

} // namespace
} // namespace hexmarch::battle
