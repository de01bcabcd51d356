#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

#include <QImage>

namespace hexmarch::board {

/// A picture of the land at another zoom, and the rectangle that it covers at this one.
struct Stretched {
    const QImage* image;
    QRect place;
};

/// What is shown of a square of land until it is painted: `old` stretched, over a coarse chart.
/// Rectangles are in device pixels from the centre of hex 0,0. `target` is at `corner`, and only
/// what `view` sees of it is filled.
void paintStandIn(QImage& target, QPoint corner, std::span<const Stretched> old, const Tiles& tiles,
                  const Camera& view);

} // namespace hexmarch::board
