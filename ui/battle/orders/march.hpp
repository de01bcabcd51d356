#pragma once

// Orders to a far hex, which a unit carries out a leg each turn.

#include "core/base/result.hpp"
#include "core/rules/order.hpp"
#include "core/rules/view.hpp"

namespace hexmarch::battle {

/// How many turns the route takes, this one included, with nothing in the way.
int turnsFor(const rules::State& known, const rules::Unit& unit, const hex::Route& route);

/// The move that brings the unit nearest to its goal, where it captures if it can.
Result<rules::Order> nextLeg(const rules::State& known, const rules::Unit& unit, hex::Hex goal);

/// `nextLeg` for a unit that nobody is watching: it halts rather than pass up a shot, or walk into
/// the fire of an enemy in sight.
Result<rules::Order> nextSafeLeg(const rules::PlayerView& view, const rules::Unit& unit,
                                 hex::Hex goal);

} // namespace hexmarch::battle
