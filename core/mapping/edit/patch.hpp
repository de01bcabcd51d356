#pragma once

#include "core/mapping/symmetry.hpp"

namespace hexmarch::mapping {

/// The ground of one hex.
struct Plot {
    Hex at;
    rules::Terrain terrain = rules::Terrain::Plains;
    /// Only a property has one.
    std::optional<rules::PlayerId> owner;
    bool operator==(const Plot&) const = default;
};

/// A unit, whose it is, and when it comes.
struct Posting {
    rules::Placement unit;
    rules::PlayerId player = 0;
    /// The day of its wave; nothing for a unit that is there from the start.
    std::optional<int> day;
    bool operator==(const Posting&) const = default;
};

/// Things to put on a map. Every tool makes one: the same patch is its preview and its edit, and
/// the clipboard is one too. Where two entries meet on a hex, the later wins.
struct Patch {
    /// Emptied of units, waves included, before `postings` are placed.
    std::vector<Hex> cleared;
    std::vector<Plot> plots;
    std::vector<Posting> postings;

    [[nodiscard]] bool empty() const {
        return cleared.empty() && plots.empty() && postings.empty();
    }
    /// Puts another patch on top of this one.
    void add(const Patch& more);
    bool operator==(const Patch&) const = default;
};

Patch painted(std::span<const Hex> hexes, rules::Terrain terrain,
              std::optional<rules::PlayerId> owner = {});
/// Bare plains.
Patch erased(std::span<const Hex> hexes);
/// All that is on these hexes of the map.
Patch copied(const rules::Map& map, std::span<const Hex> hexes);
/// Every unit of the map: first those that start on it, then the waves.
std::vector<Posting> postingsOf(const rules::Map& map);

/// Shifted, flipped or turned.
Patch moved(Patch patch, const Isometry& move);
/// With all its copies, each given to the right player. Hexes off the map are not copied.
Patch reflected(Patch original, const rules::Map& map, const Kaleidoscope& glass);
/// Fits a patch of road to the map: it bridges water, and leaves properties standing.
Patch bridged(Patch road, const rules::Map& map);

} // namespace hexmarch::mapping
