#include "tests/ui/battle/table.hpp"
#include "ui/battle/panels/army_list.hpp"
#include "ui/battle/panels/side_bar.hpp"
#include "ui/battle/panels/sides_card.hpp"
#include "ui/battle/panels/timeline.hpp"
#include "ui/battle/sheets/hand_over.hpp"
#include "ui/kit/language.hpp"

#include <QAction>
#include <QDockWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <gmock/gmock.h>

namespace hexmarch::battle {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string twoAgainstTwo = R"(
terrain = """
. . . . . . . .
. . . . . . . .
. . . . . . . .
"""
[[players]]
team = 1
units = [{ type = "tank", at = [1, 1] }, { type = "transport_heli", at = [0, 0] }]
[[players]]
team = 2
units = [{ type = "recon", at = [3, 1] }]
[[players]]
team = 1
units = [{ type = "infantry", at = [0, 2] }]
[[players]]
team = 2
units = [{ type = "infantry", at = [7, 2] }]
)";

const std::vector<std::string> personAndThree{"human", "idle", "idle", "idle"};

TEST(Layout, TheCardsNeverNeedScrollingAndTheSidesMakeWayForAForecast) {
    Table table(twoAgainstTwo, personAndThree);
    const auto* scroller = table.screen.findChild<SideBar*>()->findChild<QScrollArea*>();
    const auto* sides = table.screen.findChild<SidesCard*>();
    table.wait();
    EXPECT_TRUE(sides->isVisible());
    EXPECT_THAT(table.words(), HasSubstr("Yellow · Ally"));
    for (const QSize size :
         {QSize(1280, 660), QSize(1280, 720), QSize(1280, 870), QSize(1920, 1080)}) {
        table.screen.resize(size);
        table.wait();
        table.click({1, 1});
        table.hover({3, 1});
        table.wait();
        EXPECT_THAT(table.words(), HasSubstr("Forecast"));
        EXPECT_EQ(scroller->verticalScrollBar()->maximum(), 0) << size.height();
        table.press(Qt::Key_Escape);
    }
    EXPECT_TRUE(sides->isVisible());
}

TEST(Layout, TheBoardTakesBackTheRoomOfADockThatCloses) {
    Table table(twoAgainstTwo, personAndThree);
    table.wait();
    const QRect whole = table.screen.board().geometry();
    auto* dock = new QDockWidget;
    dock->setMinimumHeight(300);
    table.screen.addDockWidget(Qt::BottomDockWidgetArea, dock);
    EXPECT_TRUE(eventually([&] { return table.screen.board().height() < whole.height(); }));
    table.wait();
    dock->hide();
    table.wait();
    EXPECT_EQ(table.screen.board().geometry(), whole);
}

TEST(Layout, ExtraButtonsAreNeverClipped) {
    Table table(twoAgainstTwo, personAndThree);
    for (const char* name : {"Debug panel", "Hidden", "Show a hint", "Start again"}) {
        auto* action = new QAction(name, &table.screen);
        table.screen.addSideAction(action);
        action->setVisible(action->text() != "Hidden");
    }
    table.wait();
    int shown = 0;
    for (const auto* button : table.screen.findChild<SideBar*>()->findChildren<QPushButton*>()) {
        if (button->isVisible()) {
            ++shown;
            EXPECT_GE(button->width(), button->sizeHint().width()) << qPrintable(button->text());
        }
    }
    EXPECT_EQ(shown, 6);
}

TEST(Layout, ATallWindowAlsoTellsWhatAUnitBeats) {
    Table table(twoAgainstTwo, personAndThree);
    table.hover({1, 1});
    EXPECT_THAT(table.words(), HasSubstr("Tank #1")) << "a bare number would pass for health";
    EXPECT_THAT(table.words(), Not(HasSubstr("Beaten by")));
    table.screen.resize(1920, 1080);
    table.wait();
    table.hover({1, 1});
    EXPECT_THAT(table.words(), HasSubstr("Beaten by"));
    EXPECT_THAT(table.words(), HasSubstr("Heavy tank"));
}

TEST(Layout, AReplayKeepsItsTimelineAndItsNamesBesideBothDocks) {
    Table table(matchOn(twoAgainstTwo, personAndThree), {.mode = Mode::Replay});
    table.press(Qt::Key_F3);
    table.press(Qt::Key_F2);
    table.wait();
    const auto* bar = table.screen.findChild<Timeline*>();
    EXPECT_EQ(table.screen.width(), 1280);
    EXPECT_EQ(bar->width(), table.screen.board().width());
    EXPECT_GT(bar->findChild<QSlider*>()->width(), 100);
    EXPECT_GT(table.screen.findChild<ArmyList*>()->columnWidth(0), 130);
    EXPECT_GT(table.screen.findChild<ArmyList*>()->height(), 250) << "the log leaves it half";
    table.screen.setWatchBarShown(false);
    EXPECT_FALSE(bar->isVisible());
}

TEST(Layout, AnOpenBattleFollowsTheLanguageAndStaysUnderItsCover) {
    kit::applyLanguage();
    Table table("fog = true\n" + twoAgainstTwo, {"human", "human", "idle", "idle"});
    const auto speak = [&](const QString& language) {
        kit::settings().set(&kit::Preferences::language, language);
        table.wait();
    };
    const auto captions = [&] {
        QStringList all =
            QString::fromStdString(table.words()).remove(QRegularExpression("<[^>]*>")).split('\n');
        for (const auto* button : table.screen.findChildren<QPushButton*>()) {
            all << (button->isVisible() ? button->text() : QString());
        }
        for (const auto* dock : table.screen.findChildren<QDockWidget*>()) {
            all << dock->windowTitle();
        }
        return all;
    };
    speak("ja");
    speak("en");
    const auto* cover = table.screen.findChild<HandOver*>();
    const QWidget* onTop = table.screen.childAt(200, 10);
    EXPECT_TRUE(onTop == cover || cover->isAncestorOf(onTop));

    table.push("ready");
    table.screen.addSideAction(new QAction("*", &table.screen));
    table.press(Qt::Key_F3);
    table.press(Qt::Key_F2);
    table.click({1, 1});
    table.wait();
    const QStringList english = captions();
    speak("ja");
    EXPECT_EQ(captions().filter(QRegularExpression("[a-z]{4}")).join('|').toStdString(), "");
    EXPECT_TRUE(captions().contains("*"));
    speak("en");
    EXPECT_EQ(captions().filter(QRegularExpression(".")), english.filter(QRegularExpression(".")));
    table.click({1, 0});
    table.wait();
    EXPECT_EQ(table.orderCount(), 1);
}

} // namespace
} // namespace hexmarch::battle
