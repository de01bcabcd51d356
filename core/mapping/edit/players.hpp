#pragma once

#include "core/rules/map.hpp"

namespace hexmarch::mapping {

/// The map with these players, in this order. Those left out take their units, waves, messages
/// and goals with them; their properties turn neutral, and their HQs into towns.
rules::Map reseated(rules::Map map, std::span<const rules::PlayerId> order);

rules::Map withoutPlayer(rules::Map map, rules::PlayerId player);

} // namespace hexmarch::mapping
