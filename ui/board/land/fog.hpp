#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

class QImage;

namespace hexmarch::board {

/// Darkens, drains and hatches what is in fog, in the picture that a camera in device pixels sees.
/// With no fog in view, the image stays shared.
void veil(QImage& image, const Tiles& tiles, const Camera& camera);

} // namespace hexmarch::board
