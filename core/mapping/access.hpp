#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

namespace hexmarch::mapping {

/// Something that a player has, or can build, from some day on.
struct Asset {
    rules::PlayerId player = 0;
    rules::TypeId type = 0;
    hex::Hex at;
    /// The first day on which it could move.
    int day = 1;
    bool aboard = false;
};

/// The units on a map, in its waves and on offer at its owned works. It passes over those that
/// are off the map or of no known type.
std::vector<Asset> assetsOf(const rules::Map& map, const rules::Ruleset& rules);

/// The hexes where these assets could ever bring a unit that captures: on foot, by any transport,
/// and from any works that they take on the way. Where they include no such unit, those where they
/// could bring anything.
hex::Grid<std::uint8_t> accessOf(const rules::Map& map, const rules::Ruleset& rules,
                                 std::span<const Asset> assets);

} // namespace hexmarch::mapping
