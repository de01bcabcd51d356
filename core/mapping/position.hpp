#pragma once

#include "core/rules/state.hpp"

namespace hexmarch::mapping {

/// A position as a map of its own that opens on it: the player to move comes first, the others
/// follow in turn order, and those who are out are left out. Days count from 1 again. The first
/// player's turn begins afresh, so its funds are less the income that it will be paid.
rules::Map mapOf(const rules::State& state);

} // namespace hexmarch::mapping
