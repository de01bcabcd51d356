#pragma once

#include "core/rules/combat.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/settings.hpp"

#include <QImage>
#include <gtest/gtest.h>

namespace hexmarch::battle {

using hex::Hex;
using rules::Action;

/// A match on the map that `hexmap` describes, less its `format` line.
ai::Match matchOn(const std::string& hexmap, std::vector<std::string> seats = {"human", "idle"});

/// Runs the event loop until the condition holds. False after half a minute.
bool eventually(const std::function<bool()>& condition);

/// A battle screen at 1280x720 with animations off, and a person's hands and eyes.
class Table {
public:
    explicit Table(ai::Match match, const Options& options = {.autosave = false});
    explicit Table(const std::string& hexmap, std::vector<std::string> seats = {"human", "idle"})
        : Table(matchOn(hexmap, std::move(seats))) {}

    void hover(Hex at);
    void click(Hex at, Qt::MouseButton button = Qt::LeftButton);
    /// Clicks a unit, then a hex, and waits.
    void order(Hex unit, Hex at);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the visible button of this object name.
    void push(const QString& name);
    /// Clicks the entry of the open menu that starts with these words.
    void choose(const QString& words);
    void atNextDialog(std::function<void(QWidget&)> act);
    /// Answers the next question box with this button, and keeps its words in `asked`.
    void willAnswer(const QString& answer);
    /// Ends the turn with the button, idle units or not, and waits for the others.
    void endTurn();
    /// Waits until nothing more happens by itself.
    void wait();

    /// Every visible label's text and tooltip and every row of a list, one a line.
    [[nodiscard]] std::string words() const;
    [[nodiscard]] QImage picture();
    [[nodiscard]] Conductor& conductor() const { return screen.conductor(); }
    [[nodiscard]] const rules::State& state() const { return screen.match().state(); }
    [[nodiscard]] const rules::Order& lastOrder() const;
    [[nodiscard]] int orderCount() const { return screen.match().game().orderCount(); }

    BattleScreen screen;
    std::string asked;
};

} // namespace hexmarch::battle
