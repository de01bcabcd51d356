#include "tests/ui/editor/workbench.hpp"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QUndoView>

using namespace hexmarch;
using namespace test;
using enum rules::Terrain;
using testing::ElementsAre;
using testing::IsEmpty;

using Tools = Workbench;

TEST_F(Tools, AQuickStrokeLeavesNoGapsAndIsOneStep) {
    open(bareMap(3, 5));
    choose("terrain/sea");
    drag({{0, 0}, {0, 4}, {2, 4}});
    EXPECT_THAT(rows(), ElementsAre("~..", "~..", "~..", "~..", "~~~"));
    EXPECT_EQ(document().history().count(), 1);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(map(), bareMap(3, 5));
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(rows().back(), "~~~");
}

TEST_F(Tools, TheBrushGrowsForGroundButNotForTowns) {
    open(bareMap(5, 4));
    press(Qt::Key_BracketRight);
    choose("terrain/forest");
    click({2, 1});
    choose("terrain/town");
    click({0, 3});
    EXPECT_THAT(rows(), ElementsAre(".***.", ".***.", "..*..", "T...."));
}

TEST_F(Tools, HoveringPreviewsAndChangesNothing) {
    open(bareMap(5, 4));
    const QImage plain = canvas().picture();
    moveTo({2, 2});
    EXPECT_NE(canvas().picture(), plain);
    EXPECT_FALSE(document().modified());
}

TEST_F(Tools, ALineIsDrawnOnlyWhereTheDragEnds) {
    open(bareMap(3, 3));
    choose("terrain/river");
    press(Qt::Key_L);
    drag({{0, 0}, {2, 2}, {0, 2}});
    EXPECT_THAT(rows(), ElementsAre("-..", "-..", "-.."));
}

TEST_F(Tools, TheRoadBridgesARiverAndTheFillStopsAtBoth) {
    open(mapFrom(". . .\n- - -\n. . .\n. . ."));
    press(Qt::Key_R);
    drag({{1, 0}, {1, 3}});
    choose("terrain/hills");
    press(Qt::Key_F);
    click({0, 3});
    EXPECT_THAT(rows(), ElementsAre(".=.", "-+-", "n=.", "n=."));
}

TEST_F(Tools, EscapeTakesBackTheStrokeUnderWay) {
    open(bareMap(3, 3));
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, canvas().centreOf({0, 0}));
    moveTo({2, 2}, Qt::LeftButton);
    press(Qt::Key_Escape);
    moveTo({2, 0}, Qt::LeftButton);
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, canvas().centreOf({2, 0}));
    EXPECT_EQ(map(), bareMap(3, 3));
    EXPECT_EQ(document().history().count(), 0);
}

TEST_F(Tools, ARightClickPicksUpAPropertyWithItsOwner) {
    open(mapFrom("F . .", "[[players]]\n[[players]]\nowns = [[0, 0]]"));
    QTest::mouseClick(&canvas(), Qt::RightButton, {}, canvas().centreOf({0, 0}));
    click({2, 0});
    EXPECT_THAT(rows(), ElementsAre("F.F"));
    EXPECT_EQ(map().ownerOf({2, 0}), 1);
}

TEST_F(Tools, TheEraserTakesAUnitBeforeItsGround) {
    open(mapFrom("* *", "[[players]]\nunits = [{ type = 'tank', at = [0, 0] }]"));
    press(Qt::Key_E);
    click({0, 0});
    EXPECT_THAT(map().players[0].units, IsEmpty());
    EXPECT_THAT(rows(), ElementsAre("**"));
    click({0, 0});
    EXPECT_THAT(rows(), ElementsAre(".*"));
}

TEST_F(Tools, AUnitGetsHealthStanceCargoAndAWave) {
    open(bareMap(3, 1));
    choose("unit/truck");
    press(Qt::Key_2);
    fill(*screen, "Health", "40");
    QTest::keyClick(control<QComboBox>(*screen, "Stance"), Qt::Key_Down);
    QMenu* cargo = control<QPushButton>(*screen, "Cargo")->menu();
    cargo->popup({});
    QTest::mouseClick(cargo, Qt::LeftButton, {},
                      cargo->actionGeometry(cargo->actions()[1]).center());
    click({0, 0});
    const rules::Placement truck{.type = "truck", .hp = 40, .guard = true, .cargo = {{"infantry"}}};
    EXPECT_THAT(map().players[1].units, ElementsAre(truck));

    press(Qt::Key_S);
    click({0, 0});

    fill(*screen, "Arrives", "4");
    EXPECT_THAT(map().players[1].units, IsEmpty());
    EXPECT_THAT(map().waves, ElementsAre(rules::Wave{4, 1, {truck}}));
}

TEST_F(Tools, SelectMovesAUnitWithoutItsGroundAndABoxWithEverything) {
    open(mapFrom("* . . . .\nT . . . .",
                 "[[players]]\nowns = [[0, 1]]\nunits = [{ type = 'tank', at = [0, 0] }]"));
    press(Qt::Key_S);
    drag({{0, 0}, {1, 0}});
    EXPECT_THAT(rows(), ElementsAre("*....", "T...."));
    EXPECT_EQ(map().players[0].units[0].at, Hex(1, 0));

    drag({{1, 1}, {0, 0}});
    drag({{0, 0}, {2, 0}});
    EXPECT_THAT(rows(), ElementsAre("..*..", "..T.."));
    EXPECT_EQ(map().players[0].units[0].at, Hex(3, 0));
    EXPECT_THAT(map().players[0].owns, ElementsAre(Hex(2, 1)));
}

TEST_F(Tools, CopiesFromOneMapAndPastesFlippedIntoAnother) {
    open(mapFrom("*\nn\n^"));
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    open(bareMap(2, 3));
    press(Qt::Key_V, Qt::ControlModifier);
    press(Qt::Key_Y);
    click({1, 1});
    EXPECT_THAT(rows(), ElementsAre(".^", ".n", ".*"));
    press(Qt::Key_Delete);
    EXPECT_EQ(map(), bareMap(2, 3));
}

TEST_F(Tools, SymmetryGivesEachCopyToItsPlayer) {
    open(bareMap(9, 9));
    auto* symmetry = screen->findChild<QComboBox*>("symmetry");
    for (int step = 0; step < static_cast<int>(mapping::Symmetry::Threefold); ++step) {
        QTest::keyClick(symmetry, Qt::Key_Down);
    }
    choose("terrain/hq");
    click({4, 1});
    ASSERT_EQ(map().players.size(), 3U);
    EXPECT_THAT(map().players[0].owns, ElementsAre(Hex(4, 1)));
    EXPECT_THAT(map().players[1].owns, ElementsAre(Hex(7, 5)));
    EXPECT_THAT(map().players[2].owns, ElementsAre(Hex(1, 5)));
}

TEST_F(Tools, TheKeyboardAloneCanDrawALine) {
    open(bareMap(1, 4));
    press(Qt::Key_L);
    canvas().setCursorHex(Hex{0, 0});
    press(Qt::Key_Return);
    press(Qt::Key_S, Qt::ShiftModifier);
    press(Qt::Key_S, Qt::ShiftModifier);
    press(Qt::Key_Return);
    EXPECT_THAT(rows(), ElementsAre("*", "*", "*", "."));
}

TEST_F(Tools, AClickInTheHistoryGoesBackToThatStep) {
    open(bareMap(3, 1));
    for (const int x : {0, 1, 2}) {
        click({x, 0});
    }
    auto* history = screen->findChild<QUndoView*>();
    qobject_cast<QTabWidget*>(history->parent()->parent())->setCurrentWidget(history);
    QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                      history->visualRect(history->model()->index(1, 0)).center());
    EXPECT_THAT(rows(), ElementsAre("*.."));
}
