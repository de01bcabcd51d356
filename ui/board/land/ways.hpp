#pragma once

// How roads, bridges and rivers join their neighbours.

#include "ui/board/scene.hpp"

#include <QPointF>

namespace hexmarch::board {

using Tiles = hex::Grid<Tile>;

/// Void anywhere beyond the map.
inline Tile tileAt(const Tiles& tiles, Hex at) {
    return tiles.contains(at) ? tiles[at] : Tile{};
}

/// A bit for each of `hex::directions`.
using Links = std::bitset<6>;

/// The edges by which a road, a bridge or a property's drive leaves its hex.
Links roadLinks(const Tiles& tiles, Hex at);
/// Water that fills its hex: sea, shoal, and rivers where they are wider than one hex.
bool isOpenWater(const Tiles& tiles, Hex at);
/// The edges by which a narrow river, or a port's inlet, leaves its hex.
Links channelLinks(const Tiles& tiles, Hex at);

/// From a hex's centre to the middle of an edge, in radii.
QPointF edgeMiddle(int direction);

/// A quadratic curve that is drawn towards the hex's centre, from which it is measured.
struct Bend {
    QPointF from;
    QPointF to;
    [[nodiscard]] QPointF at(double t) const { return (from * (1 - t) * (1 - t)) + (to * t * t); }
};
/// Joins each link to the one most nearly opposite; a lone link, to the centre.
std::vector<Bend> bendsOf(Links links);

} // namespace hexmarch::board
