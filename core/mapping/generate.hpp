#pragma once

#include "core/base/result.hpp"
#include "core/mapping/symmetry.hpp"

#include <stop_token>

namespace hexmarch::mapping {

/// What the generator is asked for. One recipe gives one map on every machine.
struct Recipe {
    static constexpr int minSide = 4;
    static constexpr int minHexesPerPlayer = 6;
    static constexpr int maxWater = 70;
    static constexpr int maxMountains = 40;
    static constexpr int maxTowns = 12;

    int width = 24;
    int height = 16;
    int players = 2;
    /// Nothing for the one that suits the players and the size.
    std::optional<Symmetry> symmetry;
    /// Percent of the map that is sea. From 50, players may start on islands of their own.
    int water = 22;
    /// Percent of the land.
    int mountains = 10;
    /// Neutral properties for each hundred hexes of land.
    int towns = 7;
    std::uint64_t seed = 1;
    bool operator==(const Recipe&) const = default;
};

/// A map with no problems under the standard rules. With any symmetry of one copy a player, all
/// players have exactly the same distances; hexes whose copies would fall off the map are void.
/// Fails if the recipe is out of range, or the map too small for its players. Once stopped, it
/// fails after the stage that it is in.
Result<rules::Map> generate(const Recipe& recipe, const std::stop_token& stop = {});

/// Open plains with a base for each player, to start drawing on.
Result<rules::Map> blankMap(const Recipe& recipe);

} // namespace hexmarch::mapping
