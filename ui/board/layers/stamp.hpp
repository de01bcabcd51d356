#pragma once

// Antialiased shapes and text are slow to draw by the hundred, so layers draw each once, as a
// stamp, and copy it.

#include "ui/board/camera.hpp"

#include <QPixmap>

#include <functional>

namespace hexmarch::board {

/// What `draw` paints round 0,0 within `size`. It is kept by `key`, which must tell all that the
/// picture depends on but its size.
QPixmap stamp(const Camera& camera, const QString& key, QSizeF size,
              const std::function<void(QPainter&)>& draw);

/// Centred on a place, to the nearest device pixel.
void put(QPainter& painter, const QPixmap& stamp, QPointF centre);

/// Bold text with a dark edge, readable on any ground.
QPixmap outlinedText(const Camera& camera, const QString& text, const QColor& colour,
                     int pixelSize);

/// A few characters on a dark pill with a coloured border.
QPixmap pill(const Camera& camera, const QString& text, const QColor& colour);

/// The dark edge under every light line.
inline constexpr QColor edgeInk{0x1d, 0x16, 0x22, 0xd0};

} // namespace hexmarch::board
