#pragma once

#include "core/io/folders.hpp"
#include "tests/core/mapping/maps.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/editor_screen.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QTest>

namespace hexmarch::test {

using hex::Hex;

inline bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

/// The visible control of this type with this accessible name; the `index`th if there are several.
template <class Control>
Control* control(QWidget& parent, const QString& name, int index = 0) {
    QApplication::processEvents();
    for (Control* child : parent.findChildren<Control*>()) {
        if (child->isVisibleTo(&parent) && child->accessibleName() == name && index-- == 0) {
            return child;
        }
    }
    throw std::invalid_argument("No control is called " + name.toStdString());
}

inline void push(QWidget& parent, const QString& name, int index = 0) {
    QTest::mouseClick(control<QAbstractButton>(parent, name, index), Qt::LeftButton);
}

/// Replaces what a field says.
inline void fill(QWidget& parent, const QString& name, const QString& text, int index = 0) {
    auto* field = control<QWidget>(parent, name, index);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Tab);
}

/// An editor in a window, driven by the mouse and the keyboard.
class Workbench : public testing::Test {
protected:
    Workbench() { start(); }
    ~Workbench() override {
        screen.reset();
        std::filesystem::remove_all(io::userFolder());
    }

    /// As the program does, with no word to any editor that was running.
    void start() {
        screen.reset();
        screen = std::make_unique<editor::EditorScreen>();
        screen->setWindowFlag(Qt::Window);
        screen->resize(1280, 720);
        screen->show();
        focus();
    }
    void focus() const {
        screen->activateWindow();
        EXPECT_TRUE(
            eventually([&] { return QApplication::focusWindow() == screen->windowHandle(); }));
    }
    void open(rules::Map start, mapping::Symmetry symmetry = mapping::Symmetry::None) const {
        screen->desk().add(std::move(start), true).document().setSymmetry(symmetry);
        QApplication::processEvents();
    }

    [[nodiscard]] editor::Canvas& canvas() const { return screen->desk().canvas(); }
    [[nodiscard]] editor::Document& document() const { return canvas().document(); }
    [[nodiscard]] const rules::Map& map() const { return document().map(); }
    [[nodiscard]] std::vector<std::string> rows() const { return rowsOf(map()); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        focus();
        canvas().setFocus();
        QTest::keyClick(screen->windowHandle(), key, modifiers);
    }
    /// A picture of the palette: "terrain/forest", "unit/tank", "owner/2".
    void choose(const QString& swatch) const {
        QTest::mouseClick(screen->findChild<QAbstractButton*>(swatch), Qt::LeftButton);
    }
    void moveTo(Hex hex, Qt::MouseButtons held = {}) const {
        const QPoint at = canvas().centreOf(hex);
        QMouseEvent event(QEvent::MouseMove, at, canvas().mapToGlobal(at), Qt::NoButton, held, {});
        QApplication::sendEvent(&canvas(), &event);
    }
    void drag(const std::vector<Hex>& path, Qt::KeyboardModifiers modifiers = {}) const {
        QApplication::processEvents();
        QTest::mousePress(&canvas(), Qt::LeftButton, modifiers, canvas().centreOf(path[0]));
        for (const Hex hex : path) {
            moveTo(hex, Qt::LeftButton);
        }
        QTest::mouseRelease(&canvas(), Qt::LeftButton, modifiers, canvas().centreOf(path.back()));
    }
    void click(Hex hex, Qt::KeyboardModifiers modifiers = {}) const { drag({hex}, modifiers); }

    /// Runs `act`, and gives each dialog that it opens to the next of `answers`.
    void answering(const std::function<void()>& act,
                   std::vector<std::function<void(QDialog&)>> answers) const {
        std::size_t next = 0;
        QList<QPointer<QDialog>> seen;
        QTimer watcher;
        QObject::connect(&watcher, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog && !seen.contains(dialog) && dialog->objectName() != "progress") {
                seen << dialog;
                if (next < answers.size()) {
                    // Later, so that this timer can see a dialog that the answer opens.
                    QTimer::singleShot(0, dialog,
                                       [dialog, answer = answers[next++]] { answer(*dialog); });
                } else {
                    ADD_FAILURE() << "Unexpected: " << dialog->windowTitle().toStdString();
                    dialog->reject();
                }
            }
        });
        watcher.start(1);
        act();
        EXPECT_TRUE(eventually(
            [&] { return next == answers.size() && !QApplication::activeModalWidget(); }));
        focus();
    }
    static std::function<void(QDialog&)> pushing(const QString& name) {
        return [name](QDialog& dialog) { push(dialog, name); };
    }
    void saveAs(const QString& name) const {
        answering([&] { press(Qt::Key_S, Qt::ControlModifier); }, {[&](QDialog& dialog) {
                      fill(dialog, "Name", name);
                      push(dialog, "Save");
                  }});
    }

    std::unique_ptr<editor::EditorScreen> screen;
};

/// Plains for two players who have nothing yet.
inline rules::Map bareMap(int width, int height) {
    rules::Map map{.terrain = {{width, height}, rules::Terrain::Plains, rules::Terrain::Void}};
    map.players.resize(2);
    return map;
}

} // namespace hexmarch::test
