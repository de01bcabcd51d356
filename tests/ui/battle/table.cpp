#include "tests/ui/battle/table.hpp"

#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "ui/battle/panels/banner.hpp"
#include "ui/kit/theme.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

namespace hexmarch::battle {
namespace {

std::string wordsIn(const QWidget& window) {
    QStringList lines;
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text() << label->toolTip();
        }
    }
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        for (int row = 0; view->isVisible() && row < view->model()->rowCount(); ++row) {
            for (int column = 0; view->model()->index(row, column).isValid(); ++column) {
                lines << view->model()->index(row, column).data().toString();
            }
        }
    }
    lines.removeAll(QString());
    return lines.join('\n').toStdString();
}

/// Through the window, so that whatever lies on top gets the click.
void clickOn(const QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(widget.window()->windowHandle(), button, {},
                      widget.mapTo(widget.window(), place));
}

} // namespace

ai::Match matchOn(const std::string& hexmap, std::vector<std::string> seats) {
    [[maybe_unused]] static const bool themed = (kit::applyTheme(), true);
    kit::settings().set({.animationSpeed = 0, .reducedMotion = true, .muted = true});
    const auto game = io::parseMap("format = 1\nname = 'Test'\n" + hexmap).and_then([](auto map) {
        return rules::Game::start(std::move(map), io::standardRules());
    });
    if (!game) {
        throw std::invalid_argument(game.error().text());
    }
    return {*game, std::move(seats), 1};
}

bool eventually(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(30'000);
    QTimer pulse;
    pulse.start(5);
    QCoreApplication::processEvents();
    while (!condition() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return condition();
}

Table::Table(ai::Match match, const Options& options) : screen(std::move(match), options) {
    screen.resize(1280, 720);
    screen.show();
    screen.activateWindow();
    screen.setFocus();
    // A dialog that nobody answers fails the test, rather than hang it.
    QTimer::singleShot(std::chrono::minutes(2), &screen, [] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            ADD_FAILURE() << "unanswered: " << wordsIn(*dialog);
            dialog->close();
        }
    });
    EXPECT_TRUE(eventually([&] { return QApplication::activeWindow() != nullptr; }));
}

void Table::hover(Hex at) {
    QTest::mouseMove(screen.windowHandle(),
                     screen.board().mapTo(&screen, screen.board().centreOf(at)));
}

void Table::click(Hex at, Qt::MouseButton button) {
    hover(at);
    clickOn(screen.board(), screen.board().centreOf(at), button);
}

void Table::order(Hex unit, Hex at) {
    click(unit);
    click(at);
    wait();
}

void Table::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        QTest::keyClick(popup->focusWidget() ? popup->focusWidget() : popup, key, modifiers);
        return;
    }
    screen.activateWindow();
    ASSERT_TRUE(eventually([&] { return QApplication::activeWindow() == &screen; }));
    QTest::keyClick(screen.windowHandle(), key, modifiers);
}

void Table::push(const QString& name) {
    QCoreApplication::processEvents();
    for (const QAbstractButton* button : screen.findChildren<QAbstractButton*>(name)) {
        if (button->isVisible()) {
            clickOn(*button, button->rect().center());
            return;
        }
    }
    FAIL() << "no button " << name.toStdString();
}

void Table::choose(const QString& words) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu) << "no menu for " << words.toStdString();
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(words)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
    }
    FAIL() << "no entry " << words.toStdString();
}

void Table::atNextDialog(std::function<void(QWidget&)> act) {
    auto* watch = new QTimer(&screen);
    QObject::connect(watch, &QTimer::timeout, &screen, [watch, act = std::move(act)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            watch->stop();
            act(*dialog);
        }
    });
    watch->start(1);
}

void Table::willAnswer(const QString& answer) {
    atNextDialog([this, answer](QWidget& box) {
        asked = wordsIn(box);
        for (QAbstractButton* button : box.findChildren<QAbstractButton*>()) {
            if (button->text() == answer) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        ADD_FAILURE() << "no answer " << answer.toStdString() << " to " << asked;
        box.close();
    });
}

void Table::endTurn() {
    wait();
    QSettings().setValue("battle/idleWarning", false);
    push("battle/end_turn");
    QSettings().remove("battle/idleWarning");
    wait();
}

void Table::wait() {
    const Conductor& game = conductor();
    ASSERT_TRUE(eventually([&] {
        return !game.isPerforming() && (game.awaitsOrder() || game.awaitedPerson() ||
                                        game.isPaused() || game.moment().state().outcome());
    }));
    // What the conductor does next is queued.
    QCoreApplication::processEvents();
}

std::string Table::words() const {
    return wordsIn(screen);
}

QImage Table::picture() {
    // The banner goes by the clock.
    screen.findChild<Banner*>()->hide();
    QCoreApplication::processEvents();
    // The last window's mouse may still light up a button of this one.
    for (QAbstractButton* button : screen.findChildren<QAbstractButton*>()) {
        button->setAttribute(Qt::WA_UnderMouse, false);
    }
    // Sharpening after a zoom goes by the clock too.
    std::ignore = screen.board().picture();
    return screen.grab().toImage();
}

const rules::Order& Table::lastOrder() const {
    static const rules::Order none = rules::Order::resign();
    return orderCount() > 0 ? screen.match().game().history().back().order : none;
}

} // namespace hexmarch::battle
