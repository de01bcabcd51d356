#include "tests/ui/shell/sitting.hpp"

#include "core/arena/seat.hpp"
#include "core/io/folders.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace hexmarch::shell {

namespace {

/// Qt reports a misuse of itself with a warning, and carries on.
void failOnMisuse(QtMsgType /*type*/, const QMessageLogContext& context, const QString& message) {
    const bool misuse = message.startsWith("QPainter::") || message.startsWith("QObject::") ||
                        message.startsWith("QAction::") || message.startsWith("QString::arg") ||
                        QLatin1String(context.category) == QLatin1String("qt.svg");
    EXPECT_FALSE(misuse) << message.toStdString();
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(30'000);
    QTimer pulse;
    pulse.start(5);
    QCoreApplication::processEvents();
    for (;; QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (const bool holds = condition(); holds || deadline.hasExpired()) {
            return holds;
        }
    }
}

Sitting::Sitting() {
    qInstallMessageHandler(failOnMisuse);
    QSettings().clear();
    QSettings().setValue("battle/idleWarning", false);
    std::filesystem::remove_all(io::userFolder());
    kit::settings().set(
        {.animationSpeed = 0, .reducedMotion = true, .muted = true, .language = "en"});
    kit::applyLanguage();
    kit::applyTheme();
    restart();
}

Sitting::~Sitting() = default;

void Sitting::restart() {
    if (window) {
        window->close();
        window.reset();
    }
    window = std::make_unique<MainWindow>();
    launcher = new Launcher(*window);
    window->resize(1280, 720);
    window->show();
    window->activateWindow();
    require(eventually([&] { return window->isActiveWindow(); }), "no window");
}

void Sitting::require(bool condition, const QString& otherwise) const {
    if (!condition) {
        throw std::runtime_error(
            (otherwise + ", with this on the screen:\n" + words()).toStdString());
    }
}

QWidget& Sitting::front() const {
    QWidget* over = QApplication::activePopupWidget();
    over = over ? over : QApplication::activeModalWidget();
    return over ? *over : *window;
}

QString Sitting::words() const {
    QStringList lines;
    for (const QLabel* label : front().findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty()) {
            lines << label->text();
        }
    }
    return lines.join('\n');
}

bool Sitting::shows(const QString& text) const {
    const bool shown = eventually([&] { return words().contains(text); });
    require(shown, "no " + text);
    return shown;
}

QWidget& Sitting::find(const QString& name, const QMetaObject& kind) {
    QWidget* found = nullptr;
    eventually([&] {
        for (QWidget* each : front().findChildren<QWidget*>()) {
            const bool named = each->accessibleName() == name || each->property("text") == name;
            if (named && kind.cast(each) && each->isVisible() && each->isEnabled()) {
                found = each;
            }
        }
        return found != nullptr;
    });
    require(found != nullptr, "no control called " + name);
    return *found;
}

void Sitting::click(const QWidget& widget, QPoint place) {
    QWindow* glass = widget.window()->windowHandle();
    const QPoint at = widget.mapTo(widget.window(), place);
    QTest::mouseMove(glass, at);
    QTest::mouseClick(glass, Qt::LeftButton, {}, at);
}

void Sitting::settle() const {
    require(eventually([&] { return !window->findChild<QWidget*>("progress"); }), "still busy");
    // A layout that has changed tells its parent's a turn of the loop later.
    for (int depth = 0; depth < 8; ++depth) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

void Sitting::push(const QString& button) {
    settle();
    const auto& found = control<QAbstractButton>(button);
    click(found, {std::min(found.width() / 2, 30), found.height() / 2});
}

void Sitting::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (!QApplication::activePopupWidget()) {
        front().activateWindow();
        require(eventually([&] { return QApplication::activeWindow() == &front(); }),
                "no keyboard");
    }
    QTest::keyClick(front().windowHandle(), key, modifiers);
}

void Sitting::pickRow(QAbstractItemView& list, const QString& start) {
    settle();
    QModelIndexList rows;
    eventually([&] {
        rows = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, start, 1,
                                   Qt::MatchStartsWith | Qt::MatchRecursive);
        return !rows.isEmpty();
    });
    require(!rows.isEmpty(), "no row " + start);
    list.scrollTo(rows.front());
    click(*list.viewport(), list.visualRect(rows.front()).center());
}

void Sitting::pick(const QString& comboBox, const QString& entry) {
    settle();
    auto& box = control<QComboBox>(comboBox);
    const int wanted = box.findText(entry);
    require(wanted >= 0, "no entry " + entry);
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(wanted, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void Sitting::type(const QString& field, const QString& text) {
    QWidget& box = control(field);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Tab);
}

void Sitting::drop(const QString& path) {
    settle();
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window->windowHandle(), &enter);
    QDropEvent release(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window->windowHandle(), &release);
    require(release.isAccepted(), "the drop was refused");
}

void Sitting::nameFile(QFileDialog& dialog, const QString& name) const {
    dialog.setDirectory(scratch.path());
    // A file that is selected in the list would count for more than the name.
    for (QAbstractItemView* list : dialog.findChildren<QAbstractItemView*>()) {
        list->clearSelection();
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(name);
    if (dialog.selectedFiles().value(0).startsWith(scratch.path())) {
        static_cast<QDialog&>(dialog).accept();
    } else {
        dialog.reject();
    }
}

battle::BattleScreen& Sitting::battle() {
    auto& screen = on<battle::BattleScreen>();
    const battle::Conductor& game = screen.conductor();
    require(eventually([&] {
                return !game.isPerforming() && (game.awaitsOrder() || game.awaitedPerson() ||
                                                game.moment().state().outcome());
            }),
            "the battle is stuck");
    // The tutorial and the result sheet follow a moment later.
    QCoreApplication::processEvents();
    return screen;
}

void Sitting::clickHex(hex::Hex at) {
    board::BoardView& board = battle().board();
    if (!board.rect().contains(board.centreOf(at)) || board.childAt(board.centreOf(at))) {
        board.zoomIn();
        board.centreOn(at);
    }
    click(board, board.centreOf(at));
}

void Sitting::endTurn() {
    battle();
    push("End turn");
    battle();
}

void Sitting::give(const rules::Order& order) {
    using enum rules::Action;
    battle::BattleScreen& screen = battle();
    const rules::State& state = screen.match().state();
    const int before = screen.match().game().orderCount();
    if (order.action == End) {
        endTurn();
    } else if (order.action == Build) {
        // Unloading takes more clicks than these hands know, so they buy no carriers.
        const rules::UnitType& type = state.rules().units[order.type];
        clickHex(order.to);
        pickRow(*front().findChild<QAbstractItemView*>(),
                type.capacity > 0 ? "Infantry" : QString::fromStdString(type.title));
    } else {
        clickHex(state.unit(order.unit)->at);
        QTest::mouseMove(window->windowHandle(),
                         screen.board().mapTo(window.get(), screen.board().centreOf(order.to)));
        clickHex(order.action == Attack ? order.target : order.to);
        if (auto* menu = qobject_cast<QMenu*>(&front())) {
            click(*menu, menu->actionGeometry(menu->actions().front()).center());
        }
    }
    require(battle().match().game().orderCount() > before, "the clicks gave no order");
}

void Sitting::followAdvice(const std::string& adviser) {
    give(battle().match().question().askOf(*arena::makePlayer(adviser).value()).decision.order);
}

QString Sitting::write(const QString& name, const std::string& bytes) const {
    require(io::writeFile(io::toPath(scratch.filePath(name)), bytes).has_value(), "no " + name);
    return scratch.filePath(name);
}

} // namespace hexmarch::shell
