#pragma once

#include "core/arcade/cell.hpp"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace hexmarch::arcade {

/// Draws resources/arcade/NAME.svg, which is rendered once for each size.
void drawPicture(QPainter& painter, const QString& name, const QRectF& where);

/// A wooden rim round a playing field.
void drawRim(QPainter& painter, const QRectF& field, qreal thickness);

inline QPointF pointOf(Cell cell) {
    return QPoint(cell.x, cell.y);
}

inline QColor faded(QColor colour, qreal opacity) {
    colour.setAlphaF(static_cast<float>(qBound(0.0, opacity, 1.0)));
    return colour;
}

} // namespace hexmarch::arcade
