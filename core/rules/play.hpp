#pragma once

#include "core/rules/refusal.hpp"

namespace hexmarch::rules {

using Verdict = tl::expected<void, Refusal>;

/// The position as the first player's first turn starts, income paid.
State opening(const Battlefield& field, Events* log = nullptr);

/// Whether the player to move may give this order.
Verdict check(const State& state, const Order& order);

/// The one way for a game to change: resolves the order into events and applies each, adding
/// them to `log` if there is one. A refused order changes nothing.
Verdict play(State& state, const Order& order, Events* log = nullptr);

} // namespace hexmarch::rules
