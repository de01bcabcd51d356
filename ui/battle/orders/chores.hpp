#pragma once

// What the player to move has still to see to.

#include "core/rules/state.hpp"

namespace hexmarch::battle {

/// Units that have had no order, but for guards with nothing to fire on.
std::vector<const rules::Unit*> idleUnits(const rules::State& known);

/// Vacant sites that could build something with the funds at hand.
std::vector<hex::Hex> idleSites(const rules::State& known);

/// Aircraft and ships that are low on fuel, away from a base, and will be lost when it runs out.
std::vector<const rules::Unit*> runningDry(const rules::State& known);

} // namespace hexmarch::battle
