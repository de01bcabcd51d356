#pragma once

#include "core/hex/reach.hpp"
#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// What a unit could spend on a move: its type's move, or its fuel if that is less.
int movePoints(const State& state, const Unit& unit);

/// The hexes that the unit can get to in one move, past the enemies that its side can see, even if
/// it has acted or stands guard. Hexes that hold friends are included: it can pass them, and board
/// or join there.
hex::Reach reachOf(const State& state, const Unit& unit);

/// The same, taking every unit in `state` as seen: quicker, and right for a `PlayerView::known`.
hex::Reach reachAmongKnown(const State& state, const Unit& unit);

/// Whether `enemy` ends the move of a unit of this type that steps beside it.
inline bool holds(const Battlefield& field, const Unit& enemy, TypeId mover) {
    return field.flies(enemy.type) == field.flies(mover);
}

/// Whether the unit may leave its hex this turn.
inline bool canMove(const Unit& unit) {
    return unit.readiness == Readiness::Ready && !unit.aboard() && !unit.territory;
}

} // namespace hexmarch::rules
