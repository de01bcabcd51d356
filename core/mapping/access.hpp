#pragma once

#include "core/hex/regions.hpp"
#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <map>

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

/// Finds which of some places a team could get to. It goes a region at a time, so the map is
/// walked once however many teams there are.
class Access {
public:
    /// All three must outlive it. `places` are on the map, and include every property.
    Access(const rules::Map& map, const rules::Ruleset& rules, std::span<const hex::Hex> places)
        : map_(map), rules_(rules), places_(places) {}

    /// For each place, whether these assets could ever bring a unit that captures there: on foot,
    /// by any transport, and from any works that they take on the way. Where they include no such
    /// unit, whether they could bring anything.
    std::vector<bool> reachedBy(std::span<const Asset> assets);

private:
    class Explorer;
    /// A carrier's way of moving, and its cargo's.
    using Route = std::pair<rules::MovementId, rules::MovementId>;
    /// For each region, a list.
    using Table = std::vector<std::vector<int>>;
    struct Ground {
        hex::Regions regions;
        /// Indexes `places_`.
        Table places;
    };
    struct Shores {
        /// The cargo's regions that can board in each of the carrier's, and the other way round.
        Table boardingFrom;
        Table boardingInto;
        /// The cargo's regions beside each of the carrier's.
        Table landings;
    };

    const Ground& groundOf(rules::MovementId movement);
    const Shores& shoresOf(Route route);

    const rules::Map& map_;
    const rules::Ruleset& rules_;
    std::span<const hex::Hex> places_;
    std::map<rules::MovementId, Ground> grounds_;
    std::map<Route, Shores> shores_;
};

} // namespace hexmarch::mapping
