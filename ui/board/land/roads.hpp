#pragma once

#include "ui/board/art/sprites.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

namespace hexmarch::board {

/// Roads that curve from edge to edge, yards where they crowd together, and bridges.
void paintRoads(QPainter& painter, Sprites& sprites, const Tiles& tiles, const Camera& camera);

} // namespace hexmarch::board
