#pragma once

#include "core/hex/regions.hpp"
#include "core/rules/state.hpp"

namespace hexmarch::ai {

/// Whether a carrier could still come in for a unit built on this site. Passengers that filled a
/// tiny island would leave it nowhere to pick them up. `ashore` are the unit's regions.
inline bool leavesRoomForFerry(const rules::State& state, const hex::Regions& ashore,
                               hex::Hex site) {
    constexpr int nearby = 4;
    bool room = false;
    ashore.shape().forEachWithin(site, nearby, [&](hex::Hex hex) {
        const rules::Unit* unit = state.unitAt(hex);
        room = room || (hex != site && ashore.joined(site, hex) &&
                        (unit == nullptr || state.typeOf(*unit).capacity > 0));
    });
    return room;
}

} // namespace hexmarch::ai
