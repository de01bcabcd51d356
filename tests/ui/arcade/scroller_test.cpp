#include "tests/ui/arcade/cabinet.hpp"
#include "ui/arcade/platformer/run_view.hpp"
#include "ui/arcade/platformer/scroller_screen.hpp"

#include <QFile>
#include <QPainter>
#include <QTextStream>

#include <set>

using namespace hexmarch::arcade;

namespace {

class ScrollerWindow : public Cabinet<platformer::ScrollerScreen> {
protected:
    platformer::RunView* view() { return find<platformer::RunView>(); }

    void hold(Qt::Key key, bool down) {
        if (down ? held_.insert(key).second : held_.erase(key) > 0) {
            QTest::keyEvent(down ? QTest::Press : QTest::Release, screen->windowHandle(), key);
        }
    }

private:
    std::set<Qt::Key> held_;
};

} // namespace

TEST_F(ScrollerWindow, UpCtrlAndSpaceEachJump) {
    press(Qt::Key_F12);
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Control, Qt::Key_Space}) {
        press(Qt::Key_F2);
        hold(key, true);
        press(Qt::Key_Period);
        hold(key, false);
        EXPECT_LT(view()->run().hero.speed.y, 0) << key;
    }
}

TEST_F(ScrollerWindow, ItPausesAndLetsGoOfTheKeysWhenTheWindowLosesFocus) {
    hold(Qt::Key_Left, true);
    ASSERT_TRUE(view()->playing());
    QWidget other;
    other.show();
    other.activateWindow();
    ASSERT_TRUE(eventually([&] { return !view()->playing(); }));
    EXPECT_EQ(headline(), "Paused");
    // From the start, since he ran by the clock and may be against the edge by now.
    view()->restart();
    for (int i = 0; i < 4; ++i) {
        view()->stepOnce();
    }
    EXPECT_EQ(view()->run().hero.speed.x, 0);
}

TEST_F(ScrollerWindow, RunningBlindlyEndsAtTheFirstBeetleAndEnterPlaysAgain) {
    press(Qt::Key_F12);
    hold(Qt::Key_Right, true);
    for (int tick = 0; tick < 200 && view()->run().status == platformer::Status::Running; ++tick) {
        // One hop takes him over the first bank.
        hold(Qt::Key_Space, tick == 40);
        press(Qt::Key_Period);
    }
    ASSERT_TRUE(eventually([&] { return !headline().empty(); }));
    EXPECT_EQ(headline(), "Nipped by a beetle");
    press(Qt::Key_Return);
    EXPECT_TRUE(view()->playing());
    EXPECT_EQ(view()->run().status, platformer::Status::Running);
}

TEST_F(ScrollerWindow, TheRecordedRunSteppedFrameByFrameReachesTheFinishScreen) {
    QFile file("tests/core/arcade/recorded_run.txt");
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    press(Qt::Key_F12);
    QTextStream recording(&file);
    int ticks = 0;
    for (QString keys; (recording >> ticks >> keys).status() == QTextStream::Ok;) {
        hold(Qt::Key_Left, keys.contains('L'));
        hold(Qt::Key_Right, keys.contains('R'));
        hold(Qt::Key_Space, keys.contains('J'));
        for (int i = 0; i < ticks && view()->run().status == platformer::Status::Running; ++i) {
            view()->stepOnce();
        }
    }
    ASSERT_TRUE(eventually([&] { return textOf("headline") != "Fox Trot"; }));
    EXPECT_EQ(headline(), "Home at last!");
    EXPECT_EQ(bestScore("side-scroller"), view()->run().score());
}

TEST(ScrollerArt, NoSpriteHasMoreThanFourColours) {
    const auto sprites = platformer::parseSprites(platformer::assetText("sprites.txt"));
    EXPECT_GT(sprites.size(), 20);
    for (const auto& [name, image] : sprites.asKeyValueRange()) {
        std::set<QRgb> colours;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            colours.insert(image.pixel(i % image.width(), i / image.width()));
        }
        colours.erase(0);
        EXPECT_THAT(colours.size(), testing::AllOf(testing::Ge(2), testing::Le(4)))
            << name.toStdString();
    }
}

TEST(ScrollerArt, AWholeNumberScaleStillFillsTheUsualWindows) {
    const platformer::Run run(platformer::builtInStage());
    for (const QSize size : {QSize(1280, 673), QSize(1920, 1033), QSize(2560, 1393)}) {
        QImage picture(size, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        platformer::RunPainter().paint(painter, size, {.run = run, .before = run},
                                       platformer::Fit::WholeScale);
        for (int y = 0; y < size.height(); ++y) {
            ASSERT_EQ(qAlpha(picture.pixel(0, y)), 255) << size.height() << ' ' << y;
            ASSERT_EQ(qAlpha(picture.pixel(size.width() - 1, y)), 255) << size.height() << ' ' << y;
        }
    }
}
