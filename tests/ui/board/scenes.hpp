#pragma once

#include "core/base/random.hpp"
#include "ui/board/scene.hpp"

#include <QImage>

namespace hexmarch::board {

inline Scene flatScene(int width, int height, rules::Terrain terrain = rules::Terrain::Plains) {
    return {hex::Grid<Tile>({width, height}, {terrain}, {}), {}};
}

inline Tile randomTile(Random& random) {
    // Extra roads and rivers, since they depend most on their neighbours.
    const rules::Terrain terrain =
        random.chance(35) ? (random.chance(50) ? rules::Terrain::Road : rules::Terrain::River)
                          : random.pick(rules::allTerrains);
    const int owner = rules::isProperty(terrain) ? random.between(-1, 2) : Tile::nobody;
    return {terrain, static_cast<std::int8_t>(owner), random.chance(20)};
}

inline Scene jumbledScene(int width, int height, Random& random) {
    Scene scene = flatScene(width, height);
    scene.shape().forEach([&](Hex at) { scene.tiles[at] = randomTile(random); });
    return scene;
}

/// The box round the pixels that differ by more than antialiasing does, and how many they are.
struct Difference {
    QRect bounds;
    int pixels = 0;
};

inline Difference differenceOf(const QImage& a, const QImage& b) {
    constexpr int tolerance = 24;
    Difference difference;
    for (int y = 0; y < a.height(); ++y) {
        const auto* left = reinterpret_cast<const QRgb*>(a.constScanLine(y));
        const auto* right = reinterpret_cast<const QRgb*>(b.constScanLine(y));
        for (int x = 0, width = a.width(); x < width; ++x) {
            if (left[x] != right[x] &&
                std::max({std::abs(qRed(left[x]) - qRed(right[x])),
                          std::abs(qGreen(left[x]) - qGreen(right[x])),
                          std::abs(qBlue(left[x]) - qBlue(right[x]))}) > tolerance) {
                difference.bounds |= QRect(x, y, 1, 1);
                ++difference.pixels;
            }
        }
    }
    return difference;
}

} // namespace hexmarch::board
