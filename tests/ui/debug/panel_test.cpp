#include "core/io/map_file.hpp"
#include "core/io/trace.hpp"
#include "core/io/weights_file.hpp"
#include "tests/ui/debug/window.hpp"
#include "ui/board/board_view.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeView>
#include <nlohmann/json.hpp>

namespace hexmarch::debug::testing {
namespace {

using Origin = Subject::Origin;
using rules::Action;
using ::testing::HasSubstr;

TEST_F(PanelTest, FitsASmallWindowWithTheBoardInView) {
    openCrossing("captain");
    clickHex(whereIs({10, 4}));
    for (const char* tab : {"Why not?", "What if?", "Search", "Review", "Candidates"}) {
        clickTab(tab);
        EXPECT_EQ(screen->size(), QSize(1280, 720));
        EXPECT_GE(screen->board().height(), 340);
    }
}

TEST_F(PanelTest, TheBoardTakesBackTheRoomThatThePanelLeaves) {
    openCrossing();
    dock->findChild<QAction*>("debug/move")->trigger();
    settle();
    EXPECT_GT(the<QTableView>("candidates")->columnWidth(1), 150);
    EXPECT_GT(screen->board().height(), 600);
    dock->findChild<QAction*>("debug/move")->trigger();
    press(Qt::Key_F12);
    EXPECT_GT(screen->board().width(), 900);
    EXPECT_GT(screen->board().height(), 600);
}

TEST_F(PanelTest, SelectingADecisionShowsTheBoardAsItWasWithItsDistances) {
    openCrossing();
    const int order = firstOrderOf(screen->match(), {10, 4});
    clickItem(the<QTreeView>("decisions"), inspector().journal().indexOf(order));
    settle();
    EXPECT_EQ(screen->shownView().known(), screen->match().game().at(order).state());
    ASSERT_EQ(easel().overlays().size(), 1U);
    EXPECT_TRUE(easel().overlays()[0].note.endsWith("as Recruit worked it out"));
    EXPECT_EQ(easel().overlays()[0].read({4, 4}), "6");
    EXPECT_THAT(easel().sketch().markers, ::testing::Contains(::testing::AllOf(
                                              ::testing::Field(&board::Marker::at, Hex{4, 4}),
                                              ::testing::Field(&board::Marker::label, "#1"))));
    press(Qt::Key_Escape);
    EXPECT_TRUE(screen->showsPresent());
    EXPECT_FALSE(conductor().isPaused());
    EXPECT_TRUE(easel().sketch().arrows.empty());
}

TEST_F(PanelTest, APersonPlaysOnWithThePanelOpen) {
    openCrossing();
    const int before = screen->match().game().orderCount();
    clickHex({0, 0});
    clickHex({2, 0});
    await([&] { return screen->match().game().orderCount() > before; });
    EXPECT_TRUE(screen->showsPresent());
    EXPECT_TRUE(inspector().journal().lists(before));
}

TEST_F(PanelTest, CandidatesSortDrawAndCompare) {
    openCrossing();
    clickHex(whereIs({10, 4}));
    const int count = rows("candidates");
    ASSERT_GE(count, 3);
    auto* table = the<QTableView>("candidates");
    const std::size_t arrows = easel().sketch().arrows.size();
    QTest::mouseMove(screen->windowHandle(),
                     table->viewport()->mapTo(
                         screen.get(), table->visualRect(table->model()->index(1, 1)).center()));
    EXPECT_GT(easel().sketch().arrows.size(), arrows);

    clickRow("candidates", 1);
    clickRow("candidates", 2, Qt::ControlModifier);
    const int last = rows("terms") - 1;
    EXPECT_EQ(cell("terms", last, 1), cell("candidates", 1, 2));
    EXPECT_EQ(cell("terms", last, 2), cell("candidates", 2, 2));

    const std::string worst = cell("candidates", count - 1, 2);
    QHeaderView* header = table->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(2) + (header->sectionSize(2) / 2), 8});
    EXPECT_EQ(cell("candidates", 0, 2), worst);
}

TEST_F(PanelTest, ClosesWithTheMouseOnASelectedCandidate) {
    openCrossing();
    clickHex(whereIs({10, 4}));
    clickRow("candidates", 1);
    auto* table = the<QTableView>("candidates");
    QTest::mouseMove(screen->windowHandle(),
                     table->viewport()->mapTo(
                         screen.get(), table->visualRect(table->model()->index(2, 1)).center()));
    press(Qt::Key_F12);
    EXPECT_TRUE(screen->showsPresent());
    EXPECT_FALSE(screen->board().hasLayer("debug/arrows"));
}

TEST_F(PanelTest, TypingFiltersTheTreeWithoutPlayingTheGame) {
    openCrossing();
    const int orders = screen->match().game().orderCount();
    clickHex(whereIs({12, 7}));
    auto* search = the<QLineEdit>("textFilter");
    QTest::mouseClick(search, Qt::LeftButton);
    QTest::keyClicks(search, "heads");
    EXPECT_TRUE(inspector().journal().indexOf(firstOrderOf(screen->match(), {10, 4})).isValid());
    EXPECT_FALSE(inspector().journal().indexOf(0).isValid());
    EXPECT_EQ(screen->match().game().orderCount(), orders);
    EXPECT_FALSE(screen->board().hasLayer("hint/arrows"));
}

TEST_F(PanelTest, StepsByDecisionAndTurnAndBack) {
    open(matchOn(crossing, {"recruit", "recruit"}));
    press(Qt::Key_F7);
    await([&] { return conductor().index() == 1 && !conductor().isPerforming(); });
    EXPECT_EQ(subject().index, 0);
    press(Qt::Key_F8);
    await([&] { return conductor().moment().state().toMove() == 1; });
    settle();
    const int reached = conductor().index();
    EXPECT_TRUE(conductor().isPaused());

    press(Qt::Key_F7, Qt::ShiftModifier);
    press(Qt::Key_F7, Qt::ShiftModifier);
    EXPECT_EQ(subject().index, reached - 2);
    press(Qt::Key_F7);
    EXPECT_EQ(subject().index, reached - 1);
    press(Qt::Key_F7);
    EXPECT_TRUE(screen->showsPresent());
    EXPECT_EQ(conductor().index(), reached);
}

TEST_F(PanelTest, BreaksOnAKindAUnitAndADay) {
    open(matchOn(crossing, {"recruit", "recruit"}));
    const auto runToBreak = [&] {
        const int from = conductor().index();
        press(Qt::Key_F5);
        await([&] {
            return (conductor().held() && conductor().index() > from) ||
                   screen->match().state().outcome();
        });
        ASSERT_TRUE(conductor().held())
            << "The game ended on day " << screen->match().state().day();
        settle();
        EXPECT_EQ(subject().origin, Origin::Held);
        EXPECT_EQ(subject().index, screen->match().game().orderCount());
        EXPECT_TRUE(inspector().study());
    };
    choose("breakMenu", "Capture");
    runToBreak();
    EXPECT_EQ(subject().decision.order.action, Action::Capture);

    const rules::UnitId capturer = subject().decision.order.unit;
    choose("breakMenu", "Capture");
    choose("breakMenu", "Infantry");
    runToBreak();
    EXPECT_EQ(subject().decision.order.unit, capturer);

    choose("breakMenu", "Clear");
    QTimer::singleShot(0, screen.get(), [&] {
        auto* day = the<QSpinBox>("breakDay");
        day->selectAll();
        QTest::keyClicks(day, "6");
        day->window()->close();
    });
    QTest::mouseClick(the<QWidget>("breakMenuButton"), Qt::LeftButton);
    runToBreak();
    EXPECT_EQ(subject().state().day(), 6);
    EXPECT_EQ(screen->match().game().history().back().day, 5);
}

TEST_F(PanelTest, TheTimelineJumpsThroughAReplay) {
    ai::Match match = generatedMatch({"recruit", "recruit"});
    playTurns(match, 20);
    open(std::move(match), battle::Mode::Replay);
    auto* timeline = the<QAbstractSlider>("timeline");
    EXPECT_EQ(timeline->value(), 0);
    QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->rect().center());
    const int middle = subject().index;
    EXPECT_NEAR(middle, screen->match().game().orderCount() / 2.0, 2);
    EXPECT_EQ(screen->shownView().known(), screen->match().game().at(middle).state());
    press(Qt::Key_F7);
    await([&] { return conductor().index() == middle + 1; });
}

TEST_F(PanelTest, EachOverlayHasALegendAndValues) {
    openCrossing("captain");
    clickHex(whereIs({10, 4}));
    for (const auto& [entry, at] :
         {std::pair("Move cost", Hex{12, 2}), std::pair("Threat", Hex{9, 7}),
          std::pair("Influence", Hex{10, 4}), std::pair("First to each town", Hex{4, 4}),
          std::pair("Assignments", Hex{10, 4})}) {
        choose("overlayMenu", entry);
        const Overlay& overlay = easel().overlays().back();
        EXPECT_EQ(overlay.title, entry);
        ASSERT_TRUE(overlay.read) << entry;
        EXPECT_THAT(overlay.read(at).toStdString(), ::testing::ContainsRegex("[0-9]")) << entry;
    }
    const QImage plain = screen->board().picture();
    hoverHex({4, 4});
    EXPECT_NE(screen->board().picture(), plain);
}

TEST_F(PanelTest, TheWaveSpreadsFromTheUnitAndEnds) {
    openCrossing();
    clickHex(whereIs({10, 4}));
    std::vector<bool> reachedTown;
    easel().playWave();
    await([&] {
        reachedTown.push_back(easel().overlays()[0].read({4, 4}) == "6");
        return reachedTown.back();
    });
    EXPECT_FALSE(reachedTown.front());
    press(Qt::Key_F9);
    await([&] { return !easel().overlays()[0].ramp; });
}

TEST_F(PanelTest, TheGeneralsPlansAreAClickFromAnyOrderOfItsTurn) {
    // Until the armies meet, every plan comes to the same turn.
    ai::Match match = generatedMatch({"general,effort=10", "recruit"});
    int start = 0;
    ai::Insight insight;
    while (insight.lines.size() < 2) {
        ASSERT_FALSE(match.state().outcome());
        start = match.game().orderCount();
        playTurns(match, 2);
        insight = study(playedAt(match, start), match).value().insight;
    }
    open(std::move(match), battle::Mode::Replay);
    inspector().select(start + 1);
    clickTab("Search");
    QTest::mouseClick(the<QPushButton>("wholeTurn"), Qt::LeftButton);
    settle();
    EXPECT_EQ(subject().index, start);
    EXPECT_GE(rows("lines"), 2);
    EXPECT_GE(rows("phases"), 1);
    EXPECT_THAT(textOf("work"), ::testing::ContainsRegex(": [1-9]"));
    EXPECT_FALSE(easel().sketch().ghosts.empty());
    clickRow("lines", 1);
    EXPECT_THAT(textOf("verdict"), HasSubstr("It scores"));
}

TEST_F(PanelTest, ABranchTakesAnotherPlayerAndWeightsThatCanBeSaved) {
    openCrossing();
    clickHex(whereIs({10, 4}));
    clickTab("What if?");
    QTest::keyClicks(the<QComboBox>("branchPlayer"), "C");
    settle();
    EXPECT_EQ(subject().mind.seat, "captain");

    const ai::WeightInfo& first = ai::Weights::all().front();
    auto* weight = the<QSpinBox>("weight/" + QString::fromStdString(std::string(first.name)));
    QTest::keyClick(weight, Qt::Key_Up);
    settle();
    ASSERT_NE(weight->value(), io::standardWeights().get(first.name));
    EXPECT_EQ(subject().mind.weights->get(first.name), weight->value());

    const QTemporaryDir folder;
    dock->findChild<QAction*>("saveWeights")->trigger();
    saveAs(folder.filePath("bold.toml"));
    const Mind saved{"captain,weights=" + folder.filePath("bold.toml").toStdString()};
    EXPECT_EQ(saved.weightsInUse(), subject().mind.weights);

    const int oneTurn = rows("pairings");
    QTest::mouseClick(the<QPushButton>("playOn"), Qt::LeftButton);
    settle();
    EXPECT_GT(rows("pairings"), oneTurn);
    for (int change = 0; change < 2; ++change) {
        dock->findChild<QAction*>("undoChange")->trigger();
        settle();
    }
    EXPECT_EQ(subject().origin, Origin::Played);
    EXPECT_EQ(screen->match().seats()[1], "recruit");
}

TEST_F(PanelTest, AHintIsALegalOrderWithAReasonAndChangesNothing) {
    openCrossing();
    const int orders = screen->match().game().orderCount();
    clickHex({0, 0});
    press(Qt::Key_H);
    EXPECT_EQ(subject().origin, Origin::Hint);
    EXPECT_EQ(subject().unit()->at, (Hex{0, 0}));
    EXPECT_TRUE(rules::check(screen->match().state(), subject().decision.order));
    EXPECT_EQ(textOf("sentence"), "Hint: " + subject().decision.why.text());
    EXPECT_TRUE(screen->board().hasLayer("hint/arrows"));
    EXPECT_EQ(screen->match().game().orderCount(), orders);
    accept(conductor().give(subject().decision.order));
    await([&] { return !screen->board().hasLayer("hint/arrows"); });
}

TEST_F(PanelTest, ExportsADecisionATraceAMapAndAPicture) {
    openCrossing();
    clickHex(whereIs({10, 4}));
    const QTemporaryDir folder;
    const auto exported = [&](const char* entry, const char* name) {
        choose("exportMenu", entry);
        saveAs(folder.filePath(name));
        return io::readFile(io::toPath(folder.filePath(name))).value();
    };
    const io::Json one = io::Json::parse(exported("This decision", "one.json"));
    EXPECT_EQ(one["turns"][0]["decisions"][0]["why"], subject().decision.why.text());
    EXPECT_EQ(one["turns"][0]["decisions"][0]["layers"]["distance"][4][4], 6);
    EXPECT_EQ(io::Json::parse(exported("The whole trace", "all.json")),
              io::traceJson(screen->match()));

    const rules::Map map = io::parseMap(exported("This position", "here.hexmap")).value();
    EXPECT_THAT(map.players[0].units,
                ::testing::Contains(::testing::Field(&rules::Placement::at, Hex{10, 4})));
    const QImage picture =
        QImage::fromData(QByteArray::fromStdString(exported("The board", "b.png")));
    EXPECT_EQ(picture.size(), screen->board().picture().size());
}

TEST_F(PanelTest, AnOutsideBotsReasonIsShownAsPlainTextAndItIsNotAskedAgain) {
    ai::Match match = matchOn(crossing, {"exec:my-bot", "human"});
    accept(match.play(ai::Thought{{.why = verbatim("<b>Resting</b> & waiting")}}));
    open(std::move(match), battle::Mode::Replay);
    clickItem(the<QTreeView>("decisions"), inspector().journal().indexOf(0));
    settle();
    EXPECT_EQ(textOf("sentence"), "End the turn: <b>Resting</b> & waiting");
    EXPECT_EQ(inspector().journal().indexOf(0).data().toString().toStdString(), textOf("sentence"));
    EXPECT_EQ(the<QLabel>("sentence")->textFormat(), Qt::PlainText);
    EXPECT_THAT(textOf("obstacle"), HasSubstr("outside bot"));

    clickHex({0, 0});
    clickTab("Why not?");
    clickHex({2, 0});
    EXPECT_THAT(cell("attempts", 0, 1), ::testing::ContainsRegex("[0-9]"));
}

} // namespace
} // namespace hexmarch::debug::testing
