#pragma once

// Which hexes a point of the land takes its look from.

#include "ui/board/camera.hpp"
#include "ui/board/land/noise.hpp"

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

/// A place, as the hex that holds it and the way there from that hex's centre, in radii.
struct Spot {
    Hex home;
    float x;
    float y;

    /// How much the home hex, 0, or its neighbour in direction `i - 1` counts here.
    [[nodiscard]] float weightOf(int i) const {
        static constexpr std::array<std::array<float, 2>, 7> centres = [] {
            std::array<std::array<float, 2>, 7> all{};
            for (int direction = 0; direction < 6; ++direction) {
                const hex::Point centre = hex::centreOf(Hex{} + hex::directions[direction]);
                all[direction + 1] = {static_cast<float>(centre.x), static_cast<float>(centre.y)};
            }
            return all;
        }();
        const float dx = x - centres[i][0];
        const float dy = y - centres[i][1];
        // A hex's pull ends 1.9 radii out, just short of any point whose neighbour it is not.
        const float slack = 1 - (((dx * dx) + (dy * dy)) * (1 / 3.61F));
        const float pull = (slack + std::abs(slack)) / 2;
        return pull * pull * pull;
    }
};

/// A place measured in radii, moved a little by the noise there, so that borders leave the grid.
inline Spot spotAt(float x, float y, const Noise& noise) {
    constexpr float stray = 0.13F;
    x += noise.strayX * stray;
    y += noise.strayY * stray;
    const Hex home = quickHexAt(x, y);
    const hex::Point centre = hex::centreOf(home);
    return {home, x - static_cast<float>(centre.x), y - static_cast<float>(centre.y)};
}

/// The columns and rows, on the map or off it, that count within `margin` pixels of a view.
inline QRect hexesBlendedIn(const Camera& camera, double margin) {
    const Hex first = camera.hexAt({-margin, -margin});
    const Hex last = camera.hexAt({camera.size.width() + margin, camera.size.height() + margin});
    return {QPoint(first.x - 2, first.y - 3), QPoint(last.x + 2, last.y + 3)};
}

} // namespace hexmarch::board
