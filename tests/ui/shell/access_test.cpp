#include "tests/ui/shell/sitting.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/settings.hpp"
#include "ui/shell/dialogs/keys_page.hpp"
#include "ui/shell/skirmish/skirmish_screen.hpp"

#include <QAccessible>
#include <QDockWidget>
#include <QFileInfo>
#include <QHeaderView>
#include <QLayout>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTextBrowser>

namespace hexmarch::shell {
namespace {

class Access : public Sitting {
protected:
    /// Opens each screen of the title menu and the two dialogs in turn.
    void tour(const std::function<void(const std::string&)>& look) {
        look("title");
        for (int entry = 1; entry < 7; ++entry) {
            emit on<TitleScreen>().chosen(static_cast<TitleScreen::Choice>(entry));
            ASSERT_TRUE(
                eventually([&] { return window->depth() == 2 && &front() == window.get(); }));
            if (auto* setUp = qobject_cast<SkirmishScreen*>(window->top())) {
                setUp->findChild<QAbstractItemView*>()->setFocus();
                press(Qt::Key_Home);
            }
            settle();
            look(window->top()->objectName().toStdString());
            emit window->top()->finished();
        }
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_F10}) {
            press(key);
            look(front().metaObject()->className());
            press(Qt::Key_Escape);
        }
    }

    void showKeys() {
        press(Qt::Key_F10);
        auto* tabs = front().findChild<QTabBar*>();
        click(*tabs, tabs->tabRect(1).center());
    }
};

TEST_F(Access, EveryControlHasAName) {
    tour([&](const std::string& screen) {
        for (QWidget* each : front().findChildren<QWidget*>()) {
            const bool part = each->focusProxy() || qobject_cast<QTabBar*>(each);
            if (each->isVisible() && (each->focusPolicy() & Qt::TabFocus) != 0 && !part) {
                EXPECT_NE(each->accessibleName() +
                              QAccessible::queryAccessibleInterface(each)->text(QAccessible::Name),
                          "")
                    << screen << ": " << each->metaObject()->className();
            }
        }
    });
}

TEST_F(Access, EveryScreenIsWholeAt1280By720) {
    for (const char* language : {"en", "ja"}) {
        for (const int textSize : {100, 150}) {
            kit::settings().set(
                {.animationSpeed = 0, .textSize = textSize, .muted = true, .language = language});
            QCoreApplication::processEvents();
            tour([&](const std::string& screen) {
                SCOPED_TRACE(screen + " in " + language + " at " + std::to_string(textSize));
                const QWidget* page = &front() == window.get() ? window->top() : &front();
                EXPECT_LE(page->minimumSizeHint().width(), 1280);
                EXPECT_LE(page->minimumSizeHint().height(), 720);
                for (const QScrollArea* area : page->findChildren<QScrollArea*>()) {
                    EXPECT_FALSE(area->isVisible() && area->horizontalScrollBar()->maximum() > 0);
                }
            });
        }
    }
}

TEST_F(Access, TheLanguageChangesAtOnceAndIsKept) {
    push("Skirmish");
    push("Settings");
    pick("Language", "日本語");
    push("完了");
    EXPECT_TRUE(shows("フリー対戦"));
    press(Qt::Key_Escape);
    control("キャンペーン");
    EXPECT_EQ(kit::Settings()->language, "ja");
}

TEST_F(Access, EachSettingIsKept) {
    const int height = control("Skirmish").height();
    press(Qt::Key_F10);
    pick("Animation speed", "Fast");
    push("Reduce motion: no gliding, flashing or shaking");
    control("Music").setFocus();
    press(Qt::Key_Home);
    pick("Text size", "Larger");
    push("Done");
    press(Qt::Key_M, Qt::ControlModifier);
    const kit::Settings kept;
    EXPECT_EQ(kept->animationSpeed, 200);
    EXPECT_EQ(kept->musicVolume, 0);
    EXPECT_EQ(kept->textSize, 130);
    EXPECT_FALSE(kept->reducedMotion || kept->muted);
    EXPECT_GT(control("Skirmish").height(), height);
}

TEST_F(Access, ASettingThatCannotBeSavedSaysSoAndStillHolds) {
    const std::filesystem::path folder = QFileInfo(QSettings().fileName()).filesystemAbsolutePath();
    std::filesystem::remove_all(folder);
    ASSERT_TRUE(io::writeFile(folder, "a file where the folder should be"));
    const auto mend = qScopeGuard([&] { std::filesystem::remove(folder); });
    press(Qt::Key_F10);
    pick("Animation speed", "Fast");
    EXPECT_TRUE(shows("The settings were not saved"));
    push("OK");
    pick("Animation speed", "Faster");
    push("Done");
    EXPECT_EQ(kit::settings()->animationSpeed, 400);
}

TEST_F(Access, AKeyIsReboundAndTakenFromItsRival) {
    showKeys();
    pickRow(control<QAbstractItemView>("Keys"), "Help");
    press(Qt::Key_F11);
    EXPECT_TRUE(shows("F11 was taken from: Full screen"));
    push("Done");
    press(Qt::Key_F1);
    EXPECT_EQ(&front(), window.get());
    press(Qt::Key_F11);
    EXPECT_FALSE(window->isFullScreen());
    push("Close");

    showKeys();
    push("Restore all");
    push("Done");
    press(Qt::Key_F1);
    control("Topics");
}

TEST(DefaultKeys, NeverClash) {
    for (const kit::Binding* one : kit::Binding::all()) {
        for (const kit::Binding* other : kit::Binding::all()) {
            // This one listens only while a banner covers the game.
            if (one->id() == "arcade/go-on" || other->id() == "arcade/go-on") {
                continue;
            }
            for (const QKeySequence& key : one->defaults()) {
                EXPECT_FALSE(one < other && shareKeyboard(*one, *other) &&
                             other->defaults().contains(key))
                    << one->id().toStdString() << " and " << other->id().toStdString() << " share "
                    << key.toString().toStdString();
            }
        }
    }
}

TEST_F(Access, HelpIsAboutTheScreenAndListsItsKeysAsATable) {
    push("Quick battle");
    battle();
    press(Qt::Key_F1);
    const std::string text = control<QTextBrowser>("Help").toPlainText().toStdString();
    EXPECT_THAT(text, testing::StartsWith("Battle"));
    EXPECT_THAT(text, testing::HasSubstr("Debug panel\nF12"));
}

TEST_F(Access, AScreensLayoutIsRemembered) {
    push("Quick battle");
    battle();
    press(Qt::Key_F12);
    auto* dock = window->top()->findChild<QDockWidget*>("debug");
    window->top()->addDockWidget(Qt::LeftDockWidgetArea, dock);
    restart();
    push("Quick battle");
    dock = battle().findChild<QDockWidget*>("debug");
    EXPECT_EQ(window->top()->dockWidgetArea(dock), Qt::LeftDockWidgetArea);
}

} // namespace
} // namespace hexmarch::shell
