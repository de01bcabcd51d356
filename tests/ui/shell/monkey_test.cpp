#include "core/base/random.hpp"
#include "tests/ui/shell/sitting.hpp"
#include "ui/kit/keys.hpp"
#include "ui/shell/skirmish/seat_picker.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <deque>

namespace hexmarch::shell {
namespace {

/// Random keys and mouse events, one to a turn of the event loop, so that they go on inside
/// dialogs and menus. They enter where the platform's own do: QTest's wrappers would run the loop
/// again from inside each event.
class Monkey : public Sitting {
protected:
    void run(int events) {
        left_ = events;
        QApplication::setQuitOnLastWindowClosed(false);
        QSettings().remove("battle/idleWarning");
        QTimer::singleShot(0, &loop_, [this] { step(); });
        loop_.exec();
        for (const kit::Binding* binding : kit::Binding::all()) {
            binding->rebind(binding->defaults());
        }
    }

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    std::map<std::string, int> eventsOn;

private:
    static constexpr int eventsPerVisit = 250;
    static constexpr int placesToVisit = 10;

    void step() {
        QTimer::singleShot(0, &loop_, [this] { step(); });
        window->show();
        if (left_ <= 0 || visitLeft_ <= 0) {
            moveOn();
        } else if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            answer(*files);
        } else {
            if (moves_.empty()) {
                plan();
            }
            --left_;
            --visitLeft_;
            ++eventsOn[window->top()->objectName().toStdString()];
            const std::function<void()> move = std::move(moves_.front());
            moves_.pop_front();
            move();
        }
    }

    /// Backs out to the title, a step at a time, and goes in at the next place.
    void moveOn() {
        if (!moves_.empty()) {
            const std::function<void()> move = std::move(moves_.front());
            moves_.pop_front();
            move();
        } else if (&front() != window.get()) {
            front().close();
        } else if (QThread::currentThread()->loopLevel() > 1) {
            return;
        } else if (window->depth() > 1) {
            emit window->top()->finished();
        } else if (left_ <= 0) {
            loop_.quit();
        } else {
            visitLeft_ = eventsPerVisit;
            const int place = visits_++ % placesToVisit;
            if (const int mode = place - 7; mode >= 0) {
                launcher->showArcade(static_cast<arcade::Mode>(mode));
            } else {
                emit qobject_cast<TitleScreen*>(window->top())
                    ->chosen(static_cast<TitleScreen::Choice>(place));
            }
        }
    }

    /// Left to itself in a file dialog, it could reach the files of whoever runs the test.
    void answer(QFileDialog& dialog) {
        moves_.clear();
        const QStringList own = QDir(scratch.path()).entryList(QDir::Files);
        const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
        if (random_.chance(30) || (!saving && own.isEmpty())) {
            dialog.close();
            return;
        }
        const QString name =
            saving ? QString::number(left_) : own[random_.below(static_cast<int>(own.size()))];
        nameFile(dialog, name);
    }

    void plan() {
        // What is typed there would be run as a program.
        for (const SeatPicker* seat : window->findChildren<SeatPicker*>()) {
            seat->findChild<QLineEdit*>()->setReadOnly(true);
        }
        const int kind = random_.below(100);
        if (kind < 30) {
            planKey(boundKey());
        } else if (kind < 42) {
            planKey(plainKey());
        } else if (kind < 47) {
            moves_.emplace_back([this] { wheel(); });
        } else {
            planMouse(kind < 70 ? onAControl() : anywhere());
        }
    }

    QKeyCombination boundKey() {
        const QStringList scopes = window->top()->help().keyScopes;
        std::vector<QKeyCombination> keys{plainKey()};
        for (const kit::Binding* binding : kit::Binding::all()) {
            if (!binding->keys().isEmpty() && (scopes.contains(binding->scope()) ||
                                               (binding->scope() == "app" && random_.chance(5)))) {
                keys.push_back(binding->keys().front()[0]);
            }
        }
        return random_.pick(keys);
    }

    QKeyCombination plainKey() {
        static const std::vector<Qt::Key> special{Qt::Key_Escape, Qt::Key_Return,    Qt::Key_Tab,
                                                  Qt::Key_Space,  Qt::Key_Backspace, Qt::Key_Delete,
                                                  Qt::Key_Up,     Qt::Key_Down,      Qt::Key_Left,
                                                  Qt::Key_Right,  Qt::Key_Home,      Qt::Key_End};
        return random_.chance(60)
                   ? random_.pick(special)
                   : static_cast<Qt::Key>(Qt::Key_Space +
                                          random_.below(Qt::Key_Z - Qt::Key_Space + 1));
    }

    void planKey(QKeyCombination key) {
        const QString text = key.key() <= Qt::Key_Z && key.keyboardModifiers() == Qt::NoModifier
                                 ? QString(QChar(key.key())).toLower()
                                 : QString();
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            moves_.emplace_back([=, this] {
                qt_handleKeyEvent(front().windowHandle(), type, key.key(), key.keyboardModifiers(),
                                  text);
            });
        }
        if (!QApplication::activePopupWidget()) {
            front().activateWindow();
        }
    }

    QPoint anywhere() {
        return front().mapToGlobal(
            QPoint(random_.below(front().width() + 8), random_.below(front().height() + 8)));
    }

    QPoint onAControl() {
        std::vector<const QWidget*> controls{&front()};
        for (const QWidget* each : front().findChildren<QWidget*>()) {
            if (each->isVisible() && each->isEnabled() && !each->size().isEmpty() &&
                (each->focusPolicy() != Qt::NoFocus ||
                 qobject_cast<const QAbstractButton*>(each))) {
                controls.push_back(each);
            }
        }
        const QWidget* control = random_.pick(controls);
        return control->mapToGlobal(
            QPoint(random_.below(control->width()), random_.below(control->height())));
    }

    void planMouse(QPoint from) {
        const Qt::MouseButton button = random_.chance(85)   ? Qt::LeftButton
                                       : random_.chance(75) ? Qt::RightButton
                                                            : Qt::MiddleButton;
        const QPoint to = random_.chance(12) ? anywhere() : from;
        // A pause keeps two clicks from being taken for a double one.
        clock_ += random_.chance(90) ? 1000 : 10;
        const auto add = [this](QEvent::Type type, QPoint at, Qt::MouseButtons held,
                                Qt::MouseButton changed) {
            moves_.emplace_back([=, this] {
                qt_handleMouseEvent(front().windowHandle(), front().mapFromGlobal(at), at, held,
                                    changed, type, {}, ++clock_);
            });
        };
        add(QEvent::MouseMove, from, {}, {});
        add(QEvent::MouseButtonPress, from, button, button);
        if (to != from) {
            add(QEvent::MouseMove, to, button, {});
        }
        add(QEvent::MouseButtonRelease, to, {}, button);
    }

    void wheel() {
        const QPoint at = anywhere();
        QWheelEvent turn(front().mapFromGlobal(at), at, {}, {0, random_.chance(50) ? 120 : -120},
                         {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(front().windowHandle(), &turn);
    }

    Random random_{static_cast<std::uint64_t>(setting("HEXMARCH_MONKEY_SEED", 1))};
    QEventLoop loop_;
    std::deque<std::function<void()>> moves_;
    int left_ = 0;
    int visitLeft_ = 0;
    int visits_ = 0;
    int clock_ = 0;
};

/// HEXMARCH_MONKEY_EVENTS and HEXMARCH_MONKEY_SEED make for a longer or another run.
TEST_F(Monkey, LeavesEveryScreenStandingAndNothingBehind) {
    const auto widgetsAtRest = QApplication::allWidgets().size();
    run(setting("HEXMARCH_MONKEY_EVENTS", 2500));
    for (const char* screen : {"battle", "campaign", "skirmish", "editor", "arcade", "robots",
                               "sr-mario", "side-scroller"}) {
        EXPECT_GT(eventsOn[screen], 0) << screen;
        RecordProperty(screen, eventsOn[screen]);
    }
    // A toast or a tooltip may linger.
    EXPECT_TRUE(eventually([&] { return QApplication::allWidgets().size() <= widgetsAtRest + 3; }))
        << QApplication::allWidgets().size() << " widgets are left";
}

} // namespace
} // namespace hexmarch::shell
