#pragma once

#include <QPoint>

#include <cstdint>
#include <vector>

namespace hexmarch::board {

/// A fine texture of light and dark that tiles. It is measured in pixels, so it is always crisp.
class Grain {
public:
    /// The value that neither lightens nor darkens; none is as much as twice this.
    static constexpr int level = 20;

    /// Blades of grass, at a `coarseness` from 1 to 3.
    static const Grain& turf(int coarseness);
    /// Glints and troughs on water.
    static const Grain& swell(int coarseness);

    /// The values from a pixel rightwards, as far as the next multiple of 8.
    [[nodiscard]] const std::uint8_t* row(QPoint pixel) const {
        return &values_[indexOf(pixel.x(), pixel.y())];
    }

private:
    static constexpr int side = 256;

    /// Strokes about this long, upright or level, with one for each `spacing` pixels.
    Grain(int length, bool upright, int spacing, int strength);

    static int indexOf(int x, int y) { return ((y & (side - 1)) * side) + (x & (side - 1)); }

    std::vector<std::uint8_t> values_;
};

} // namespace hexmarch::board
