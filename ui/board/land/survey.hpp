#pragma once

#include "ui/board/land/ways.hpp"

#include <QRect>

namespace hexmarch::board {

struct Rgb {
    float r = 0;
    float g = 0;
    float b = 0;
};

/// The land at one point, blended from the hexes round it.
struct Sample {
    Rgb land;
    Rgb water;
    /// Roughly the distance to the water's edge in radii; negative on land.
    float shore = -1;
    /// In radii. Only its slope is seen, as light and shade.
    float height = 0;
};

/// Turns a block of hexes into smooth fields, so that coasts and borders curve.
class Survey {
public:
    /// `range` is in columns and rows, and may reach beyond the map.
    Survey(const Tiles& tiles, const QRect& range);

    /// At a place measured in radii, at least two hexes inside the range.
    [[nodiscard]] Sample at(float x, float y) const;

private:
    /// What is blended between hexes, in one array so that the compiler adds four at a time. Each
    /// colour is followed by its weight, by which it is already multiplied.
    enum Field : std::uint8_t {
        Land = 0,
        Solid = 3,
        Water = 4,
        WaterWeight = 7,
        Wet,
        Shoal,
        Height,
        FieldCount = 12,
    };
    using Fields = std::array<float, FieldCount>;

    struct Plot {
        Fields fields{};
        /// The narrow rivers here, as a span of `reaches_`.
        int firstReach = 0;
        int reachCount = 0;
    };
    /// A straight piece of a river, measured from its hex's centre.
    struct Reach {
        float x;
        float y;
        float dx;
        float dy;
        float inverseLengthSquared;
    };

    static Plot plotOf(const Tiles& tiles, Hex at);
    void addRivers(const Tiles& tiles, Hex at);
    void addReach(QPointF from, QPointF to);
    [[nodiscard]] float distanceToRiver(const Plot& plot, float x, float y) const;

    /// From the map's hexes to those of `plots_`.
    hex::Axial shift_;
    hex::Grid<Plot> plots_;
    std::array<int, 7> steps_{};
    std::vector<Reach> reaches_;
};

} // namespace hexmarch::board
