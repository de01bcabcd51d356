#pragma once

#include "core/hex/hex.hpp"
#include "core/io/json.hpp"

namespace hexmarch::io::tiled {

/// Where the cells of a Tiled map lie, in pixels and as our hexes. A map with pointy tops is
/// transposed, and one whose first column sits low gets a column of void before it, so that each
/// hex keeps its six neighbours.
class Layout {
public:
    /// Refuses a map that is not hexagonal.
    explicit Layout(const Json& map);
    /// Our own layout, with tiles of this size.
    Layout(int tileWidth, int tileHeight);

    [[nodiscard]] bool transposed() const { return transposed_; }
    [[nodiscard]] int sideLength() const { return side_; }

    /// Makes the cell at the top left the map's corner, and says whether void must go before it.
    bool startAt(hex::Hex corner);
    [[nodiscard]] hex::Hex hexOfCell(hex::Hex cell) const;
    [[nodiscard]] hex::Hex hexAtPixel(hex::Point pixel) const;
    /// For our own layout.
    [[nodiscard]] hex::Point centreOf(hex::Hex hex) const;

private:
    [[nodiscard]] double columnPitch() const { return (across_ + side_) / 2.0; }

    bool transposed_ = false;
    /// What to add to a column so that the low ones are odd.
    int stagger_ = 0;
    // A tile's size once transposed.
    int across_ = 0;
    int down_ = 0;
    int side_ = 0;
    hex::Hex origin_;
};

} // namespace hexmarch::io::tiled
