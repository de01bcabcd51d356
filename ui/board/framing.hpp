#pragma once

// Where to put a camera.

#include "ui/board/camera.hpp"

#include <span>

namespace hexmarch::board {

/// The nearest that a board zooms in.
inline constexpr double largestRadius = 96;

/// A map's extent with room for the peaks at its top and the rim at its foot.
QRectF framedExtentOf(const hex::Shape& shape);

/// The whole map in the middle of the view, with hexes of at most `maxRadius`.
Camera fitted(Camera camera, double maxRadius);
Camera centred(Camera camera, hex::Point point);
/// With `anchor`, a pixel, over the same place as before.
Camera zoomed(Camera camera, double radius, QPointF anchor);
/// Panned so that the middle of the view is on the map, and to a whole device pixel.
Camera keptOnMap(Camera camera);
/// Panned to show as little as it can of what lies beyond the map.
Camera keptWithinMap(Camera camera);
/// Panned just enough to show the hexes with room round them; the same if they are in view.
Camera showing(Camera camera, std::span<const Hex> hexes);
/// The same view, measured in device pixels.
Camera inDevicePixels(const Camera& camera);

} // namespace hexmarch::board
