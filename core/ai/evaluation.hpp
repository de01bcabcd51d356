#pragma once

#include "core/ai/decision.hpp"
#include "core/ai/weights.hpp"
#include "core/rules/state.hpp"

namespace hexmarch::ai {

/// How far the player's team is ahead of its enemies, in funds, by part: army, properties, funds,
/// captures under way, and a won or lost game. It looks no move ahead.
std::vector<Term> evaluate(const rules::State& state, rules::PlayerId player,
                           const Weights& weights);

/// The sum of those terms.
int leadOf(const rules::State& state, rules::PlayerId player, const Weights& weights);

} // namespace hexmarch::ai
