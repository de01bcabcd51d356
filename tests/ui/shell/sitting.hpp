#pragma once

#include "ui/shell/launcher.hpp"
#include "ui/shell/main_window.hpp"

#include <QTemporaryDir>
#include <gmock/gmock.h>

class QAbstractItemView;
class QFileDialog;

namespace hexmarch::shell {

/// Runs the event loop until the condition holds. False after half a minute.
bool eventually(const std::function<bool()>& condition);

/// The whole game at 1280x720 for a new player, with animations off, and that player's hands and
/// eyes. A step that cannot be taken throws, which ends the test.
class Sitting : public testing::Test {
protected:
    Sitting();
    ~Sitting() override;

    /// Quits, and starts the game again with the same saves and settings.
    void restart();

    /// Waits for a screen of this kind to be on top.
    template <class Screen>
    Screen& on() {
        require(eventually([&] { return qobject_cast<Screen*>(window->top()); }),
                QString("no ") + Screen::staticMetaObject.className());
        return *qobject_cast<Screen*>(window->top());
    }
    /// Waits for a control in front that can be used, by its accessible name or its text.
    template <class Control = QWidget>
    Control& control(const QString& name) {
        return static_cast<Control&>(find(name, Control::staticMetaObject));
    }
    /// The open popup, else the open dialog, else the main window.
    [[nodiscard]] QWidget& front() const;
    /// Every label in sight in front, one a line.
    [[nodiscard]] QString words() const;
    [[nodiscard]] bool shows(const QString& text) const;

    /// Through the window, so that whatever lies on top gets the click.
    static void click(const QWidget& widget, QPoint place);
    /// Waits until no file is being read and nothing is still moving into place.
    void settle() const;
    void push(const QString& button);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the row that starts with these words, once it is there.
    void pickRow(QAbstractItemView& list, const QString& start);
    void pick(const QString& comboBox, const QString& entry);
    void type(const QString& field, const QString& text);
    void drop(const QString& path);
    /// Answers with a file of this name in the test's own folder, and never with another.
    void nameFile(QFileDialog& dialog, const QString& name) const;

    /// Waits until the battle on top needs a person, or is over.
    battle::BattleScreen& battle();
    void clickHex(hex::Hex at);
    void endTurn();
    /// Gives an order as nearly as clicks can.
    void give(const rules::Order& order);
    /// Gives the order that this computer player would.
    void followAdvice(const std::string& adviser);

    /// Makes a file in a folder that goes with the test.
    QString write(const QString& name, const std::string& bytes) const;
    void require(bool condition, const QString& otherwise) const;

    QTemporaryDir scratch;
    std::unique_ptr<MainWindow> window;
    Launcher* launcher = nullptr;

private:
    QWidget& find(const QString& name, const QMetaObject& kind);
};

/// Two sides with a factory each, and two towns between them.
inline const std::string pondMap = R"(format = 1
name = "Pond"
terrain = """
H F . T . . . T . F H
. . . . . ~ . . . . .
"""
[[players]]
owns = [[0, 0], [1, 0]]
units = [{ type = "infantry", at = [2, 1] }]
[[players]]
owns = [[9, 0], [10, 0]]
units = [{ type = "infantry", at = [8, 1] }]
)";

} // namespace hexmarch::shell
