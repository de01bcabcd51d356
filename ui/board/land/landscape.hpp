#pragma once

// The land without its units. Cameras here are in device pixels.

#include "ui/board/art/sprites.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

namespace hexmarch::board {

/// With smaller hexes than this, the landscape is a chart.
inline constexpr double leastLandscapeRadius = 5;
/// How far from its centre, in radii, a change of one hex can show.
inline constexpr double terrainInfluence = 4.8;
/// The same for a change of its owner or its fog alone.
inline constexpr double markingInfluence = 2.2;

/// The part of the land that a camera sees, in full sight and with the void transparent. Parts join
/// without a seam. It is null where there is no detail to paint.
QImage paintLand(const Tiles& tiles, const Camera& camera, Sprites& sprites,
                 bool strongGrid = false);
/// Lays the fog over what `paintLand` gave, and the table under it. This is far quicker.
QImage finishLand(QImage land, const Tiles& tiles, const Camera& camera, Sprites& sprites);

/// One flat colour a hex, and `beyond` for void: the minimap, and the view from far away.
QImage paintChart(const Tiles& tiles, const Camera& camera, QRgb beyond = 0);

} // namespace hexmarch::board
