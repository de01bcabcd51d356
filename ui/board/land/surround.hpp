#pragma once

// The map is a thick board that lies on a table. Void hexes are holes in it.

#include "ui/board/art/sprites.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

namespace hexmarch::board {

/// What stands in for the wood while the view zooms.
inline constexpr QRgb tableColour = 0xff2f231b;

/// Cuts the void out of the ground that has been painted, and gives what is left its rim.
void cutOutVoid(QPainter& painter, const Tiles& tiles, const Camera& camera);

// These two go behind all that has been painted.

void paintBoardShadow(QPainter& painter, Sprites& sprites, const Tiles& tiles,
                      const Camera& camera);
void paintTable(QPainter& painter, const Camera& camera);

} // namespace hexmarch::board
