#pragma once

#include "ui/board/scene.hpp"

#include <QPointF>

class QPainter;

namespace hexmarch::board {

/// One hex of a terrain by itself, as it looks among likely neighbours. In device pixels.
void paintSwatch(QPainter& painter, Tile tile, QPointF centre, double radius);

} // namespace hexmarch::board
