#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

class QPainter;

namespace hexmarch::board {

/// Roads that curve from edge to edge, yards where they crowd together, and bridges.
void paintRoads(QPainter& painter, const Tiles& tiles, const Camera& camera);

} // namespace hexmarch::board
