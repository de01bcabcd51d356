#include "tests/ui/debug/window.hpp"

#include "ui/board/board_view.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QToolButton>

namespace hexmarch::debug::testing {

void PanelTest::open(ai::Match match, battle::Mode mode) {
    [[maybe_unused]] static const bool themed = (kit::applyTheme(), true);
    kit::settings().set(
        kit::Preferences{.animationSpeed = 0, .reducedMotion = true, .muted = true});
    screen = std::make_unique<battle::BattleScreen>(
        std::move(match), battle::Options{.mode = mode, .autosave = false});
    dock = attach(*screen);
    screen->resize(1280, 720);
    screen->show();
    if (std::ranges::count(screen->match().seats(), ai::humanSeat) == 0 ||
        mode == battle::Mode::Replay) {
        conductor().pause();
    }

    press(Qt::Key_F12);
    ASSERT_TRUE(dock->isVisible());
}

void PanelTest::openCrossing(const std::string& seat, bool fog) {
    ai::Match match = matchOn(crossing, {"human", seat}, fog);
    playTurns(match, 2);
    open(std::move(match));
    await([this] { return conductor().awaitsOrder(); });
    settle();
}

const Subject& PanelTest::subject() const {
    if (!inspector().subject()) {
        throw std::runtime_error("There is no subject");
    }
    return *inspector().subject();
}

std::string PanelTest::textOf(const QString& label) const {
    return the<QLabel>(label)->text().toStdString();
}

std::string PanelTest::cell(const QString& table, int row, int column) const {
    return the<QTableView>(table)->model()->index(row, column).data().toString().toStdString();
}

int PanelTest::rows(const QString& table) const {
    return the<QTableView>(table)->model()->rowCount();
}

Hex PanelTest::whereIs(Hex start) const {
    const rules::UnitId unit = screen->match().game().at(0).state().unitAt(start)->id;
    return screen->shownView().known().unit(unit)->at;
}

void PanelTest::activate(QWidget* window) {
    QCoreApplication::processEvents();
    window->activateWindow();
    await([window] { return QApplication::activeWindow() == window; });
}

void PanelTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    activate(screen.get());
    QTest::keyClick(screen->windowHandle(), key, modifiers);
    settle();
}

void PanelTest::hoverHex(Hex at) const {
    QTest::mouseMove(screen->windowHandle(),
                     screen->board().mapTo(screen.get(), screen->board().centreOf(at)));
}

void PanelTest::clickHex(Hex at) const {
    ASSERT_TRUE(screen->board().rect().contains(screen->board().centreOf(at)));
    QTest::mouseClick(&screen->board(), Qt::LeftButton, {}, screen->board().centreOf(at));
    settle();
}

void PanelTest::clickTab(const QString& title) const {
    QTabBar* bar = the<QTabWidget>("pages")->tabBar();
    for (int tab = 0; tab < bar->count(); ++tab) {
        if (bar->tabText(tab) == title) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
    ASSERT_EQ(bar->tabText(bar->currentIndex()), title);
    settle();
}

void PanelTest::clickItem(QAbstractItemView* view, const QModelIndex& index,
                          Qt::KeyboardModifiers modifiers) {
    ASSERT_TRUE(index.isValid());
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      view->visualRect(index).center());
}

void PanelTest::clickRow(const QString& table, int row, Qt::KeyboardModifiers modifiers) const {
    auto* view = the<QTableView>(table);
    clickItem(view, view->model()->index(row, 1), modifiers);
    settle();
}

void PanelTest::choose(const QString& menu, const QString& entry) const {
    auto* popup = screen->findChild<QMenu*>(menu);
    // The button's click returns only when its menu has closed.
    bool found = false;
    QTimer::singleShot(0, popup, [&] {
        const QList<QAction*> actions = popup->actions();
        const auto wanted = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().startsWith(entry); });
        found = wanted != actions.end();
        if (found) {
            QTest::mouseClick(popup, Qt::LeftButton, {}, popup->actionGeometry(*wanted).center());
        }
        popup->close();
    });
    QTest::mouseClick(the<QToolButton>(menu + "Button"), Qt::LeftButton);
    ASSERT_TRUE(found) << entry.toStdString();
    settle();
}

void PanelTest::saveAs(const QString& path) const {
    auto* name = the<QLineEdit>("fileNameEdit");
    activate(name->window());
    name->selectAll();
    QTest::keyClicks(name, path);
    QTest::keyClick(name, Qt::Key_Return);
    await([&] { return QFile::exists(path); });
    settle();
}

void PanelTest::await(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 30'000)) {
        throw std::runtime_error("It never happened");
    }
}

void PanelTest::settle() const {
    QCoreApplication::processEvents();
    await([this] { return !dock->findChild<kit::Job*>(); });
    QCoreApplication::processEvents();
}

} // namespace hexmarch::debug::testing
