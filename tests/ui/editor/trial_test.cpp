#include "core/arena/seat.hpp"
#include "core/mapping/generate.hpp"
#include "tests/ui/editor/workbench.hpp"
#include "ui/editor/trial/balance_test.hpp"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

using namespace hexmarch;
using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

class Trial : public Workbench {
protected:
    Trial() {
        const auto keep = [this](const ai::Match& match) { requested = match; };
        QObject::connect(screen.get(), &editor::EditorScreen::playtestRequested, keep);
        QObject::connect(screen.get(), &editor::EditorScreen::replayRequested, keep);
    }

    [[nodiscard]] std::string words(const QString& label) const {
        return screen->findChild<QLabel*>(label)->text().toStdString();
    }

    editor::BalanceTest& startBalanceTest(const QString& games) const {
        auto* list = screen->findChild<QListWidget*>("problems");
        qobject_cast<QTabWidget*>(list->parent()->parent())->setCurrentIndex(2);
        fill(*screen, "Games", games);
        control<QComboBox>(*screen, "Computer player")->setCurrentIndex(0);
        press(Qt::Key_F6);
        return *canvas().findChild<editor::BalanceTest*>();
    }

    std::optional<ai::Match> requested;
};

editor::Tally tallyOf(int firstWins, int secondWins, int draws) {
    editor::Tally tally(bareMap(1, 1));
    for (const auto& [count, winners] : {std::pair{firstWins, 1U}, {secondWins, 2U}, {draws, 0U}}) {
        for (int game = 0; game < count; ++game) {
            tally.add({.outcome = {winners}, .blows = {{{0, 0}, 2}}});
        }
    }
    return tally;
}

} // namespace

TEST_F(Trial, AMapBuiltWithTheMouseIsSavedAndPlayed) {
    open(bareMap(12, 8), mapping::Symmetry::Point);
    choose("terrain/river");
    drag({{5, 0}, {5, 3}});
    choose("terrain/hq");
    click({1, 1});
    choose("terrain/factory");
    click({2, 2});
    choose("unit/infantry");
    click({1, 2});
    choose("terrain/town");
    choose("owner/0");
    click({3, 5});
    click({8, 1});
    press(Qt::Key_R);
    drag({{2, 2}, {8, 1}});
    saveAs("Two Fords");

    const rules::Map saved = io::readMap(io::userMapsFolder() / "Two Fords.hexmap").value();
    EXPECT_EQ(saved, map());
    EXPECT_EQ(std::ranges::count(saved.terrain.cells(), rules::Terrain::Bridge), 2);
    EXPECT_THAT(mapping::check(saved, io::standardRules()), testing::IsEmpty());

    const int steps = document().history().count();
    press(Qt::Key_F5);
    ASSERT_TRUE(requested);
    EXPECT_EQ(requested->game().field().map(), saved);
    EXPECT_TRUE(requested->isHuman(0) && !requested->isHuman(1));
    const auto player = std::move(arena::makePlayer("recruit").value());
    while (requested->state().day() < 6 && !requested->state().outcome()) {
        ASSERT_TRUE(requested->play(requested->question().askOf(*player)));
    }
    EXPECT_TRUE(requested->state().propertyAt(Hex{3, 5})->owner);
    EXPECT_EQ(map(), saved);
    EXPECT_EQ(document().history().count(), steps);
}

TEST_F(Trial, AProblemStopsThePlaytestAndIsAClickFromItsHex) {
    choose("terrain/sea");
    click({12, 3});
    choose("unit/tank");
    click({12, 3});
    answering([&] { press(Qt::Key_F5); }, {pushing("OK")});
    EXPECT_FALSE(requested);

    auto* list = screen->findChild<QListWidget*>("problems");
    ASSERT_TRUE(eventually([&] { return list->count() == 2 && list->isVisible(); }));
    moveTo({0, 0});
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->item(0)).center());
    EXPECT_EQ(canvas().cursorHex(), Hex(12, 3));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return list->item(0)->text().startsWith("No problems"); }));
}

TEST_F(Trial, FairnessFollowsTheEditsAndSaysWhy) {
    open(mapFrom("F . . . . . . . . . . . F",
                 "[[players]]\nowns = [[0, 0]]\n[[players]]\nowns = [[12, 0]]"));
    ASSERT_TRUE(eventually([&] { return words("verdict") == "Fair on paper"; }));
    choose("terrain/town");
    drag({{1, 0}, {3, 0}});
    ASSERT_TRUE(eventually([&] { return words("verdict") == "Not fair"; }));
    EXPECT_THAT(words("reasons"), HasSubstr("Red has 3, and Blue has 0"));
    moveTo({2, 0});
    EXPECT_THAT(words("here"), HasSubstr("Red arrives on day 2  ·  Blue arrives on day 4"));
    const QImage plain = canvas().picture();
    press(Qt::Key_O);
    EXPECT_NE(canvas().picture(), plain);
}

TEST_F(Trial, TheBalanceTestFindsALopsidedMapAndReplaysAGame) {
    open(mapFrom("H . . . . H\n. . . . . .", R"(
        [[players]]
        owns = [[0, 0]]
        units = [{ type = "infantry", at = [1, 0] }]
        [[players]]
        owns = [[5, 0]]
        units = [{ type = "heavy_tank", at = [4, 0] }, { type = "heavy_tank", at = [4, 1] },
                 { type = "infantry", at = [5, 1] }])"));
    const editor::BalanceTest& balance = startBalanceTest("10");
    ASSERT_TRUE(eventually([&] { return !balance.running(); }));
    EXPECT_EQ(balance.tally().scoreOf({1}).wins, 10);
    EXPECT_THAT(words("finding"), HasSubstr("Blue wins more than its share"));
    EXPECT_TRUE(canvas().hasLayer("fighting"));

    push(*screen, "Watch this game");
    ASSERT_TRUE(eventually([&] { return requested.has_value(); }));
    const editor::Bout& bout = balance.tally().bouts()[0];
    EXPECT_EQ(requested->state().outcome(), bout.outcome);
    EXPECT_EQ(requested->game().history().back().day, bout.days);
    EXPECT_TRUE(requested->decisionAt(0));

    const auto staleAfter = [&](const std::function<void(rules::Map&)>& edit) {
        rules::Map next = canvas().document().map();
        edit(next);
        QSignalSpy reviewed(&canvas().document(), &editor::Document::reviewed);
        canvas().document().replace("Edit", std::move(next));
        EXPECT_TRUE(eventually([&] { return !reviewed.isEmpty(); }));
        return screen->findChild<QWidget*>("balanceNote")->isVisible();
    };
    EXPECT_FALSE(staleAfter([](rules::Map& next) { next.name = "Named"; }));
    EXPECT_TRUE(staleAfter([](rules::Map& next) { next.players[0].funds = 9000; }));
}

TEST_F(Trial, TheBalanceTestStartedAgainListsOnlyItsNewGames) {
    open(mapping::generate({.width = 12, .height = 8}).value());
    const editor::BalanceTest& balance = startBalanceTest("5000");
    const auto* games = screen->findChild<QListWidget*>("games");
    ASSERT_TRUE(eventually([&] { return games->count() > 2; }));
    screen->findChild<QAction*>("editor/balance")->trigger();
    ASSERT_EQ(games->count(), 0);
    ASSERT_TRUE(eventually([&] { return games->count() > 0; }));
    EXPECT_EQ(games->count(), balance.tally().bouts().size());
}

TEST_F(Trial, TheBalanceTestCanBeStoppedAndKeepsItsGames) {
    open(mapping::generate({.width = 12, .height = 8}).value());
    const editor::BalanceTest& balance = startBalanceTest("5000");
    ASSERT_TRUE(eventually([&] { return !balance.tally().bouts().empty(); }));
    QTest::mouseClick(screen->findChild<QAbstractButton*>("run"), Qt::LeftButton);
    EXPECT_FALSE(balance.running());
    EXPECT_LT(balance.tally().bouts().size(), 5000U);
    EXPECT_EQ(screen->findChild<QListWidget*>("games")->count(), balance.tally().bouts().size());
}

TEST(Tally, GivesWilsonsIntervalAndNamesOnlyAClearLeader) {
    const editor::Tally::Score score = tallyOf(50, 30, 20).scoreOf({0});
    EXPECT_DOUBLE_EQ(score.share, 0.6);
    EXPECT_NEAR(score.low, 0.502, 0.001);
    EXPECT_NEAR(score.high, 0.691, 0.001);
    EXPECT_EQ(tallyOf(7, 3, 0).outlier(), std::nullopt);
    EXPECT_EQ(tallyOf(30, 70, 0).outlier(), mapping::Team{1});
    EXPECT_EQ(tallyOf(2, 1, 0).fighting()[Hex{}], 6);
}
