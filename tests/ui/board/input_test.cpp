#include "tests/ui/board/scenes.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/minimap.hpp"
#include "ui/board/stage.hpp"

#include <QApplication>
#include <QTest>
#include <gmock/gmock.h>

namespace hexmarch::board {
namespace {

using testing::ElementsAre;

/// Writes down what it is told.
struct RecordingTool : Tool {
    bool takesStrokes = false;
    std::vector<std::string> calls;
    std::optional<Hex> hovered;

    void note(const std::string& call, const Pointer& pointer) {
        calls.push_back(call + (pointer.button == Qt::RightButton ? " right " : " ") +
                        toText(pointer.at) + (pointer.onMap ? "" : " off"));
    }
    void hover(std::optional<Hex> at) override { hovered = at; }
    bool press(const Pointer& /*pointer*/) override { return takesStrokes; }
    void drag(const Pointer& pointer) override { note("drag", pointer); }
    void release(const Pointer& pointer) override { note("release", pointer); }
    void click(const Pointer& pointer) override { note("click", pointer); }
};

class BoardInput : public testing::Test {
protected:
    BoardInput() {
        board.resize(480, 360);
        board.setScene(flatScene(20, 14));
        board.setTool(&tool);
        board.show();
        EXPECT_TRUE(QTest::qWaitForWindowExposed(&board, 20'000));
    }

    void drag(QPoint from, const QList<QPoint>& through, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(board.windowHandle(), button, {}, from);
        for (const QPoint point : through) {
            QTest::mouseMove(board.windowHandle(), point);
        }
        QTest::mouseRelease(board.windowHandle(), button, {}, through.back());
    }

    void turnWheel(QPoint at, int notches) {
        QWheelEvent event(at, board.mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&board, &event);
    }

    [[nodiscard]] bool inView(Hex at) const {
        return QRectF(board.rect()).contains(board.camera().boundsOf(at));
    }

    RecordingTool tool;
    BoardView board;
};

TEST_F(BoardInput, FitsTheWholeMapAndKeepsItFittedUntilTheUserZooms) {
    board.resize(300, 400);
    EXPECT_TRUE(QTest::qWaitFor([&] { return board.camera().size == QSizeF(300, 400); }, 20'000));
    board.scene().shape().forEach([&](Hex at) { EXPECT_TRUE(inView(at)) << toText(at); });

    board.zoomIn();
    const double radius = board.camera().radius;
    board.resize(480, 360);
    EXPECT_TRUE(QTest::qWaitFor([&] { return board.camera().size == QSizeF(480, 360); }, 20'000));
    EXPECT_EQ(board.camera().radius, radius);
}

TEST_F(BoardInput, ClicksReachTheToolByHex) {
    QTest::mouseClick(&board, Qt::LeftButton, {}, board.centreOf({3, 4}));
    QTest::mouseClick(&board, Qt::RightButton, {}, board.centreOf({8, 1}));
    QTest::mouseClick(&board, Qt::LeftButton, {}, board.centreOf({1, -1}));
    EXPECT_THAT(tool.calls, ElementsAre("click 3,4", "click right 8,1", "click 1,-1 off"));
}

TEST_F(BoardInput, ADoubleClickIsTwoClicks) {
    QTest::mouseDClick(board.windowHandle(), Qt::LeftButton, {}, board.centreOf({3, 4}));
    EXPECT_THAT(tool.calls, ElementsAre("click 3,4", "click 3,4"));
}

TEST_F(BoardInput, ADragPansAndIsNoClick) {
    const QPointF origin = board.camera().origin;
    drag({200, 200}, {{180, 190}, {140, 170}});
    EXPECT_EQ(board.camera().origin, origin + QPointF(-60, -30));
    EXPECT_THAT(tool.calls, ElementsAre());
}

TEST_F(BoardInput, AToolThatTakesTheStrokeGetsEachHexOnceAndTheMiddleButtonStillPans) {
    tool.takesStrokes = true;
    const QPointF origin = board.camera().origin;
    drag(board.centreOf({2, 2}),
         {board.centreOf({2, 3}), board.centreOf({2, 3}) + QPoint(1, 1), board.centreOf({3, 3})});
    EXPECT_EQ(board.camera().origin, origin);
    drag({200, 200}, {{220, 200}}, Qt::MiddleButton);
    EXPECT_EQ(board.camera().origin, origin + QPointF(20, 0));
    EXPECT_THAT(tool.calls, ElementsAre("drag 2,3", "drag 3,3", "release 3,3"));
}

TEST_F(BoardInput, AToolRemovedInMidStrokeHearsNoMore) {
    tool.takesStrokes = true;
    QTest::mousePress(board.windowHandle(), Qt::LeftButton, {}, board.centreOf({2, 2}));
    board.setTool(nullptr);
    QTest::mouseMove(board.windowHandle(), board.centreOf({5, 5}));
    QTest::mouseRelease(board.windowHandle(), Qt::LeftButton, {}, board.centreOf({5, 5}));
    EXPECT_THAT(tool.calls, ElementsAre());
}

TEST_F(BoardInput, TheWheelZoomsAtTheCursor) {
    const QPoint pixel = board.centreOf({4, 9});
    const double radius = board.camera().radius;
    for (int notch = 0; notch < 6; ++notch) {
        turnWheel(pixel, 1);
    }
    EXPECT_GT(board.camera().radius, 2 * radius);
    EXPECT_EQ(board.camera().hexAt(pixel), (Hex{4, 9}));
}

TEST_F(BoardInput, KeysZoomPanAndFitAndNeverLoseTheMap) {
    const Camera fitted = board.camera();
    QTest::keyClick(&board, Qt::Key_Plus);
    EXPECT_GT(board.camera().radius, fitted.radius);
    for (int press = 0; press < 40; ++press) {
        QTest::keyClick(&board, Qt::Key_Right);
    }
    EXPECT_FALSE(inView({0, 7}));
    EXPECT_TRUE(inView({19, 7}));
    QTest::keyClick(&board, Qt::Key_0);
    EXPECT_EQ(board.camera(), fitted);
}

TEST_F(BoardInput, MouseAndKeyboardShareACursorThatStaysOnTheMap) {
    QTest::mouseMove(board.windowHandle(), board.centreOf({6, 1}));
    EXPECT_EQ(tool.hovered, (Hex{6, 1}));
    board.moveCursor(0);
    board.moveCursor(0);
    board.actAtCursor();
    EXPECT_THAT(tool.calls, ElementsAre("click 6,0"));

    board.setScene(flatScene(4, 4));
    EXPECT_EQ(tool.hovered, std::nullopt);
}

TEST_F(BoardInput, OnlyAMouseThatPutTheCursorThereTakesItAway) {
    QEvent leave(QEvent::Leave);
    QTest::mouseMove(board.windowHandle(), board.centreOf({7, 3}));
    QApplication::sendEvent(&board, &leave);
    EXPECT_EQ(board.cursorHex(), std::nullopt);

    QTest::mouseMove(board.windowHandle(), board.centreOf({7, 5}));
    board.moveCursor(3);
    QApplication::sendEvent(&board, &leave);
    EXPECT_EQ(board.cursorHex(), (Hex{7, 6}));
}

TEST_F(BoardInput, TheCameraGoesToAHexOutOfViewAndLeavesOneInViewAlone) {
    const Camera fitted = board.camera();
    board.ensureVisible(Hex{19, 13});
    EXPECT_FALSE(board.gliding());
    EXPECT_EQ(board.camera(), fitted);

    board.zoomTo(40);
    ASSERT_FALSE(inView({19, 13}));
    board.ensureVisible(Hex{19, 13});
    EXPECT_TRUE(QTest::qWaitFor([&] { return !board.gliding(); }, 20'000));
    EXPECT_TRUE(inView({19, 13}));
}

TEST_F(BoardInput, AHugeMapOpensOnHomeAtASizeToPlayWith) {
    board.setScene(flatScene(512, 512));
    board.fitOrCentreOn({400, 30});
    EXPECT_GE(board.camera().radius, 15);
    EXPECT_TRUE(inView({400, 30}));
}

TEST_F(BoardInput, AMapThatWasSeenWholeStaysWholeWhenTheViewShrinks) {
    board.setScene(flatScene(14, 10));
    board.fitOrCentreOn({0, 0});
    board.repaint();
    board.resize(240, 180);
    EXPECT_TRUE(QTest::qWaitFor([&] { return board.camera().size == QSizeF(240, 180); }, 20'000));
    EXPECT_TRUE(inView({13, 9}));
}

TEST_F(BoardInput, AClickOnTheMinimapPansThere) {
    board.zoomTo(40);
    Minimap minimap(&board);
    minimap.resize(200, 150);
    minimap.show();
    ASSERT_FALSE(inView({2, 2}));
    QTest::mouseClick(&minimap, Qt::LeftButton, {}, {30, 25});
    EXPECT_TRUE(inView({2, 2}));
}

TEST_F(BoardInput, SharpensAfterAZoomAndThenSleeps) {
    turnWheel({100, 100}, 3);
    EXPECT_TRUE(QTest::qWaitFor([&] { return board.stage().sharp(); }, 20'000));

    struct Wakings : QObject {
        int count = 0;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            count += event->type() == QEvent::Timer || event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
    } wakings;
    qApp->installEventFilter(&wakings);
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            wakings.count = 0;
            QTest::qWait(120);
            return wakings.count == 0;
        },
        20'000));
}

} // namespace
} // namespace hexmarch::board
