#pragma once

#include "core/hex/hex.hpp"

#include <cmath>

namespace hexmarch::board {

/// As `hex::hexAt`, but quick enough to ask of every pixel.
inline hex::Hex quickHexAt(float x, float y) {
    constexpr auto rowPitch = static_cast<float>(hex::rowPitch);
    // Truncating a positive number is much quicker than std::floor.
    const auto floorOf = [](float value) { return static_cast<int>(value + 4096) - 4096; };
    // The brick that starts at a hex's left corner is that hex but for two triangles.
    const int q = floorOf((x + 1) * (1 / 1.5F));
    const float along = (y * (1 / rowPitch)) - (static_cast<float>(q) / 2);
    const int r = floorOf(along + 0.5F);
    const float down = along - static_cast<float>(r);
    if (x + 1 - (static_cast<float>(q) * 1.5F) >= std::abs(down)) {
        return hex::toHex({q, r});
    }
    return hex::toHex({q - 1, down > 0 ? r + 1 : r});
}

} // namespace hexmarch::board
