#pragma once

#include "core/hex/hex.hpp"

namespace hexmarch::mapping {

using hex::Hex;

/// A way to move hexes that keeps every hex's neighbours: a mirror from left to right if asked
/// for, then sixths of a turn clockwise, then a shift.
struct Isometry {
    bool mirrored = false;
    int turns = 0;
    hex::Axial shift;

    constexpr Hex operator()(Hex hex) const {
        hex::Axial place = hex::toAxial(hex);
        if (mirrored) {
            place = {-place.q, place.q + place.r};
        }
        for (int turn = 0; turn < turns; ++turn) {
            place = {-place.r, place.q + place.r};
        }
        return hex::toHex(place + shift);
    }

    /// The same mirror and turn, shifted so that `from` lands on `to`.
    [[nodiscard]] constexpr Isometry taking(Hex from, Hex to) const {
        return {mirrored, turns, shift + (to - (*this)(from))};
    }
};

inline constexpr Isometry flipAcross{.mirrored = true};
inline constexpr Isometry flipDown{.mirrored = true, .turns = 3};
inline constexpr Isometry halfTurn{.turns = 3};
inline constexpr Isometry turnRight{.turns = 1};
inline constexpr Isometry turnLeft{.turns = 5};

} // namespace hexmarch::mapping
