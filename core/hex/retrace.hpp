#pragma once

#include "core/hex/hex.hpp"

#include <optional>

namespace hexmarch::hex {

/// The neighbour of `hex` that passes `leadsHere` and lies most directly towards `start`, so that
/// of equally cheap routes the straightest is taken.
template <class LeadsHere>
Hex stepBack(Hex hex, Hex start, LeadsHere leadsHere) {
    const Axial here = toAxial(hex);
    const Axial origin = toAxial(start);
    std::optional<int> least;
    Hex best = start;
    for (const Axial direction : directions) {
        const Hex before = toHex(here + direction);
        const auto [q, r] = here + direction - origin;
        const int squaredGap = (q * q) + (q * r) + (r * r);
        if ((!least || squaredGap < *least) && leadsHere(before)) {
            least = squaredGap;
            best = before;
        }
    }
    return best;
}

} // namespace hexmarch::hex
