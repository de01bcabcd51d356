#pragma once

#include "core/ai/weights.hpp"
#include "core/rules/order.hpp"
#include "core/rules/view.hpp"

#include <functional>

namespace hexmarch::rival {

/// Online Evolutionary Planning (Justesen, Mahlmann and Togelius, 2016). A genome is one turn's
/// orders. Of a population of 100 the better half survives and breeds by uniform crossover, with
/// illegal orders repaired, and one child in ten mutates. Genomes are scored as the general scores
/// its own lines: the same positional terms, the same expected reply, the same weights.
///
/// Breeds generations while `hasTime()`, and gives the best genome, without the `end`.
std::vector<rules::Order> evolveTurn(const rules::PlayerView& view, const ai::Weights& weights,
                                     std::uint64_t seed, const std::function<bool()>& hasTime);

} // namespace hexmarch::rival
