#pragma once

#include "tests/ui/debug/games.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/debug/dock.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"

#include <gmock/gmock.h>

class QAbstractItemView;

namespace hexmarch::debug::testing {

/// A battle screen with its panel, driven by real input events.
class PanelTest : public ::testing::Test {
protected:
    /// Shows the match at 1280x720, and presses F12.
    void open(ai::Match match, battle::Mode mode = battle::Mode::Live);
    /// The crossing after the computer's first turn, with the person to move.
    void openCrossing(const std::string& seat = "recruit", bool fog = false);

    template <class Widget>
    Widget* the(const QString& name) const {
        for (Widget* widget : screen->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("Nothing visible is called " + name.toStdString());
    }
    [[nodiscard]] Inspector& inspector() const { return dock->inspector(); }
    [[nodiscard]] const Subject& subject() const;
    [[nodiscard]] Easel& easel() const { return *dock->findChild<Easel*>(); }
    [[nodiscard]] battle::Conductor& conductor() const { return screen->conductor(); }
    [[nodiscard]] std::string textOf(const QString& label) const;
    [[nodiscard]] std::string cell(const QString& table, int row, int column) const;
    [[nodiscard]] int rows(const QString& table) const;
    /// Where the unit that opened the game on this hex stands on the board.
    [[nodiscard]] Hex whereIs(Hex start) const;

    /// Until the window has the keyboard; before that, keys are the last window's shortcuts.
    static void activate(QWidget* window);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void clickHex(Hex at) const;
    void hoverHex(Hex at) const;
    void clickTab(const QString& title) const;
    static void clickItem(QAbstractItemView* view, const QModelIndex& index,
                          Qt::KeyboardModifiers modifiers = {});
    void clickRow(const QString& table, int row, Qt::KeyboardModifiers modifiers = {}) const;
    /// Opens a menu of the control bar, and clicks the entry whose text starts so.
    void choose(const QString& menu, const QString& entry) const;
    /// Types a path into the file dialog that is open, and waits for the file.
    void saveAs(const QString& path) const;

    static void await(const std::function<bool()>& condition);
    /// Until no job of the panel is running.
    void settle() const;

    std::unique_ptr<battle::BattleScreen> screen;
    Dock* dock = nullptr;
};

} // namespace hexmarch::debug::testing
