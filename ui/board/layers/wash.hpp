#pragma once

#include "ui/board/camera.hpp"

#include <QImage>

namespace hexmarch::board {

/// With smaller hexes than this, a wash is a grid of plain rectangles.
inline constexpr double leastWashRadius = 4;

/// Translucent colour over whole hexes, with no seams between them.
struct Wash {
    /// Premultiplied; 0 for a hex left clear.
    hex::Grid<QRgb> colours;
    /// The columns and rows that hold every coloured hex.
    QRect range;
    /// If there is one, it takes the place of the colours. It tiles, in device pixels.
    QImage pattern;

    void paint(QPainter& painter, const Camera& view) const;
};

} // namespace hexmarch::board
