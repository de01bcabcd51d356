#pragma once

#include "ui/battle/orders/selection.hpp"

#include <QCoreApplication>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

/// Draws on the board what a unit can do, and what a click would make it do.
class Preview {
    Q_DECLARE_TR_FUNCTIONS(Preview)

public:
    explicit Preview(board::BoardView& board) : board_(board) {}

    /// Its reach and its targets.
    void showSelection(const Selection& selection);
    /// Everywhere that a unit which is not in hand could strike in its next turn.
    void showStrikeRange(const rules::State& known, const rules::Unit& unit);
    void showDropZones(const Selection& selection, const std::vector<rules::Order>& unloads);

    /// The route, its cost, and the forecast or whatever else happens at its end.
    void showOrder(const Selection& selection, const rules::Order& order);
    void showMarch(const rules::State& known, const rules::Unit& unit, const hex::Route& route);
    void showRefusal(Hex at, const Phrase& why);

    /// Removes what the last three drew.
    void clearHover();
    void clear();

    /// The order as a line of a menu.
    static QString caption(const Selection& selection, const rules::Order& order);

private:
    static QString outcome(const Selection& selection, const rules::Order& order);

    board::BoardView& board_;
};

} // namespace hexmarch::battle
