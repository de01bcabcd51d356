#pragma once

#include "ui/arcade/common/banner.hpp"
#include "ui/arcade/common/keepsake.hpp"
#include "ui/kit/settings.hpp"

#include <QApplication>
#include <QLabel>
#include <QSettings>
#include <QTest>
#include <gmock/gmock.h>

/// Shows one of the arcade's screens to a player who has never been here.
template <class Screen>
class Cabinet : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::remove_all(hexmarch::arcade::arcadeFile(""));
        QSettings().clear();
        hexmarch::kit::settings().set(hexmarch::kit::Preferences{.muted = true});
        reopen();
    }

    void reopen() {
        screen.reset();
        screen = std::make_unique<Screen>();
        screen->resize(1280, 720);
        screen->show();
        screen->activateWindow();
        screen->setFocus();
        ASSERT_TRUE(QTest::qWaitForWindowActive(screen.get(), 60'000));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(screen->windowHandle(), key, modifiers);
    }

    template <class Widget>
    Widget* find(const QString& name = {}) {
        return screen->template findChild<Widget*>(name);
    }

    std::string textOf(const QString& label) { return find<QLabel>(label)->text().toStdString(); }

    /// Empty while no banner shows.
    std::string headline() {
        return find<hexmarch::arcade::Banner>()->isVisible() ? textOf("headline") : "";
    }

    /// All the words of the dialog that is open.
    std::string dialogText() {
        QString words;
        if (const QWidget* dialog = QApplication::activeModalWidget()) {
            for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                words += label->text() + '\n';
            }
        }
        return words.toStdString();
    }

    template <class Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    std::unique_ptr<Screen> screen;
};
