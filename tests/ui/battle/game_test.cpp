#include "core/io/autosave.hpp"
#include "core/io/save_file.hpp"
#include "tests/ui/battle/table.hpp"
#include "ui/battle/sheets/result_sheet.hpp"

#include <QAction>
#include <QApplication>
#include <QChartView>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QLineSeries>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

namespace hexmarch::battle {
namespace {

using testing::HasSubstr;

const std::string ford = R"(
terrain = """
H F . T . . . . . .
. . = = = = = = . H
. . . . . . T . . .
"""
[[players]]
funds = 30000
owns = [[0, 0], [1, 0]]
units = [{ type = "infantry", at = [2, 1] }, { type = "tank", at = [2, 2] }]
[[players]]
owns = [[9, 1]]
units = [{ type = "infantry", at = [7, 1], hp = 20 }, { type = "truck", at = [9, 2], stance = "guard", territory = 0 }]
)";

const std::string twoTowns = R"(
terrain = """
H F . T . . . T . F H
. . . . . . . . . . .
"""
[goal]
days = 4
[[players]]
owns = [[0, 0], [1, 0]]
[[players]]
owns = [[9, 0], [10, 0]]
)";

void winAtTheFord(Table& table) {
    table.click({2, 2});
    table.hover({6, 1});
    table.click({7, 1});
    table.order({2, 1}, {6, 2});
    table.click({1, 0});
    table.press(Qt::Key_Return);
    table.endTurn();
    table.order({6, 2}, {6, 2});
    table.endTurn();
    table.order({6, 2}, {9, 1});
    table.choose("Capture");
    table.endTurn();
    table.order({9, 1}, {9, 1});
    table.choose("Capture");
}

/// Types a name into the next file dialog.
void willName(Table& table, const QString& path) {
    table.atNextDialog([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        qobject_cast<QDialog*>(&dialog)->accept();
    });
}

TEST(WholeGame, IsPlayedWithTheMouseToTheResultAndARematch) {
    Table table(ford, {"human", "idle"});
    int endings = 0;
    QObject::connect(&table.screen, &BattleScreen::gameEnded, [&] {
        ++endings;
        table.screen.setResultNote("Gold medal");
    });
    winAtTheFord(table);
    ASSERT_TRUE(eventually([&] { return table.screen.findChild<ResultSheet*>(); }));
    EXPECT_THAT(table.words(), HasSubstr("Victory\nThe HQ fell on day 4.\nGold medal"));
    const auto plots = table.screen.findChildren<QChartView*>();
    ASSERT_EQ(plots.size(), 3);
    const auto* properties = qobject_cast<QLineSeries*>(plots.back()->chart()->series().front());
    EXPECT_EQ(properties->points().front().y(), 2);
    EXPECT_EQ(properties->points().back().y(), 4);

    table.push("rematch");
    table.wait();
    EXPECT_EQ(table.orderCount(), 0);
    winAtTheFord(table);
    EXPECT_TRUE(eventually([&] { return endings == 2; }));
}

TEST(WholeGame, IsLostToTheComputerWithAnimationsOff) {
    Table table(twoTowns, {"human", "recruit"});
    for (int day = 0; day < 4; ++day) {
        table.endTurn();
    }
    ASSERT_TRUE(eventually([&] { return table.screen.findChild<ResultSheet*>(); }));
    EXPECT_THAT(table.words(), HasSubstr("Defeat"));
    bool left = false;
    QObject::connect(&table.screen, &kit::Screen::finished, [&] { left = true; });
    table.press(Qt::Key_Space);
    EXPECT_FALSE(left) << "a late Skip";
    table.press(Qt::Key_Return);
    EXPECT_TRUE(left);
}

TEST(WholeGame, ResigningAmongThreeShowsTheDefeatAndLetsTheRestBeWatched) {
    Table table(twoTowns + "[[players]]\nunits = [{ type = 'truck', at = [5, 1] }]",
                {"human", "idle", "idle"});
    table.press(Qt::Key_Escape);
    table.willAnswer("Resign");
    table.choose("Resign");
    ASSERT_TRUE(eventually([&] { return table.screen.findChild<ResultSheet*>(); }));
    EXPECT_THAT(table.words(), HasSubstr("The others fight on"));
    table.push("board");
    EXPECT_TRUE(eventually([&] { return table.state().outcome().has_value(); }));
}

TEST(WholeGame, WhoeverChoseToResignDoesThoughTheTurnPassesOnMeanwhile) {
    Table table(twoTowns, {"human", "human"});
    table.press(Qt::Key_Escape);
    table.atNextDialog([&](QWidget&) {
        EXPECT_TRUE(table.conductor().give(rules::Order::end()));
        table.wait();
        EXPECT_EQ(table.conductor().seat(), 1);
        table.willAnswer("Resign");
    });
    table.choose("Resign");
    table.wait();
    EXPECT_FALSE(table.state().outcome());
    EXPECT_TRUE(table.conductor().give(rules::Order::end()));
    ASSERT_TRUE(eventually([&] { return table.state().outcome().has_value(); }));
    EXPECT_TRUE(table.state().outcome()->winners[1]);
}

TEST(Replay, GoesForwardsAndBackwardsAndIsTakenOver) {
    Table table(twoTowns, {"recruit", "recruit"});
    ASSERT_TRUE(eventually([&] { return table.screen.findChild<ResultSheet*>(); }));
    const rules::Game game = table.screen.match().game();
    const auto shows = [&](int index) {
        EXPECT_EQ(table.conductor().index(), index);
        EXPECT_EQ(table.screen.board().scene(), board::sceneOf(game.at(index).state())) << index;
    };
    table.push("replay");
    table.wait();
    shows(game.orderCount());
    for (int index = game.orderCount() - 1; index >= 0; --index) {
        table.press(Qt::Key_Comma);
        shows(index);
    }
    table.press(Qt::Key_Period);
    ASSERT_TRUE(eventually([&] { return table.conductor().index() == 1; }));
    table.wait();
    shows(1);

    auto* slider = table.screen.findChild<QSlider*>();
    QTest::mouseClick(slider, Qt::LeftButton);
    const int middle = table.conductor().index();
    EXPECT_NEAR(middle, game.orderCount() / 2.0, 1);
    shows(middle);

    const rules::PlayerId side = game.at(middle).state().toMove();
    table.push("take over");
    table.choose(side == 0 ? "Play on as Red" : "Play on as Blue");
    table.wait();
    EXPECT_TRUE(table.conductor().awaitsOrder());
    EXPECT_EQ(table.state().hash(), game.at(middle).state().hash());
}

TEST(Replay, ShowsAnySidesViewOrAll) {
    Table table(matchOn("fog = true" + ford, {"idle", "idle"}), {.mode = Mode::Replay});
    EXPECT_EQ(table.screen.board().scene().pieces.size(), 4U);
    for (const rules::PlayerId side : {0, 1}) {
        QTest::keyClick(table.screen.findChild<QComboBox*>(), Qt::Key_Down);
        EXPECT_EQ(table.screen.board().scene(),
                  board::sceneOf(table.screen.match().game().view(side)));
        EXPECT_EQ(table.screen.board().scene().pieces.size(), 2U);
    }
}

TEST(Saves, HoveringAndSelectingChangeNothing) {
    Table table(ford);
    const std::string before = *io::saveBytes(table.screen.match());
    table.press(Qt::Key_X);
    for (const Hex unit : {Hex{2, 1}, Hex{2, 2}, Hex{7, 1}}) {
        table.click(unit);
        table.state().field().shape().forEach([&](Hex at) { table.hover(at); });
        table.press(Qt::Key_Escape);
    }
    EXPECT_EQ(*io::saveBytes(table.screen.match()), before);
}

TEST(Saves, TheAutosaveHoldsEveryOrderAndResumesExactly) {
    std::optional<Table> table(std::in_place, matchOn(twoTowns, {"human", "recruit"}), Options{});
    table->click({1, 0});
    table->press(Qt::Key_Return);
    table->endTurn();
    table->order({1, 0}, {7, 1});
    table->choose("March");
    const ai::Match left = table->screen.match();
    EXPECT_TRUE(table->screen.mayLeave());
    table.reset();

    table.emplace(*io::readSave(*io::latestAutosave()));
    table->wait();
    EXPECT_EQ(table->state().hash(), left.state().hash());
    EXPECT_EQ(table->state().funds(0), left.state().funds(0));
    EXPECT_EQ(table->screen.match().destinations(), left.destinations());
    EXPECT_THAT(table->words(), HasSubstr("Day 2 of 4"));
    table->endTurn();
    EXPECT_EQ(table->state().day(), 3);
}

TEST(Saves, SaveAsksForANameOnceAndAFailureSaysSo) {
    const QTemporaryDir folder;
    const io::Path path = io::toPath(folder.filePath("war.hexsave"));
    const auto savedOrders = [&] {
        const auto match = io::readSave(path);
        return match ? match->game().orderCount() : -1;
    };
    Table table(ford);
    willName(table, folder.filePath("war"));
    table.press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return table.words().find("Saved as") != std::string::npos; }));
    table.order({2, 1}, {3, 1});
    table.press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return savedOrders() == 1; }));

    std::filesystem::remove(path);
    std::filesystem::create_directory(path);
    table.order({2, 2}, {3, 2});
    table.willAnswer("OK");
    table.press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return !table.asked.empty(); }));
    EXPECT_THAT(table.asked, HasSubstr("not saved"));
    table.willAnswer("Stay");
    EXPECT_FALSE(table.screen.mayLeave());
}

TEST(Saves, TheLastOfSeveralAtOnceIsKeptAndLeavingWaitsForIt) {
    const QTemporaryDir folder;
    const io::Path path = io::toPath(folder.filePath("war.hexsave"));
    Table table(matchOn(twoTowns, {"human", "human"}), {.autosave = false, .file = path});
    auto* save = table.screen.findChild<QAction*>("battle/save");
    save->trigger();
    ASSERT_TRUE(table.conductor().give(rules::Order::build({1, 0}, 0)));
    save->trigger();
    ASSERT_TRUE(eventually([&] { return table.screen.mayLeave(); }));
    EXPECT_EQ(io::readSave(path).value().game().orderCount(), 1);

    std::filesystem::remove(path);
    std::filesystem::create_directory(path);
    save->trigger();
    EXPECT_FALSE(table.screen.mayLeave()) << "the failure has yet to be shown";
    table.willAnswer("OK");
    ASSERT_TRUE(eventually([&] { return !table.asked.empty(); }));
    EXPECT_THAT(table.asked, HasSubstr("not saved"));
}

TEST(Saves, LeavingFromTheReplayOfAnUnsavedGameAsksFirst) {
    Table table(ford);
    table.order({2, 1}, {3, 1});
    table.conductor().watchReplay();
    table.willAnswer("Stay");
    EXPECT_FALSE(table.screen.mayLeave());
}

TEST(Saves, AFailedAutosaveSaysSo) {
    const io::Path folder = io::autosaveFolder();
    std::filesystem::remove_all(folder);
    ASSERT_TRUE(io::writeFile(folder, "a file in the folder's place"));
    {
        Table table(matchOn(ford), Options{});
        table.willAnswer("OK");
        EXPECT_TRUE(eventually([&] { return !table.asked.empty(); }));
        EXPECT_THAT(table.asked, HasSubstr("The autosave has failed"));
    }
    std::filesystem::remove(folder);
}

TEST(Saves, ATurnIsEndedAndSavedToSend) {
    const QTemporaryDir folder;
    Table table(twoTowns, {"human", "human"});
    table.click({1, 0});
    table.press(Qt::Key_Return);
    table.press(Qt::Key_M);
    willName(table, folder.filePath("turn 1.5"));
    table.choose("End the turn and save");
    ASSERT_TRUE(eventually([&] { return table.words().find("Send this") != std::string::npos; }));
    const auto sent = io::readSave(io::toPath(folder.filePath("turn 1.5.hexsave")));
    EXPECT_EQ(sent.value().state().toMove(), 1);
}

} // namespace
} // namespace hexmarch::battle
