#include "ui/board/camera.hpp"

#include <cmath>

namespace hexmarch::board {

QPolygonF Camera::outlineOf(Hex hex, double scale) const {
    const QPointF centre = centreOf(hex);
    const double x = radius * scale / 2;
    const double y = x * hex::rowPitch;
    return QList<QPointF>{centre + QPointF(-x, -y),   centre + QPointF(x, -y),
                          centre + QPointF(2 * x, 0), centre + QPointF(x, y),
                          centre + QPointF(-x, y),    centre + QPointF(-2 * x, 0)};
}

QRectF Camera::boundsOf(Hex hex) const {
    const QPointF half(radius, radius * hex::rowPitch / 2);
    return {centreOf(hex) - half, centreOf(hex) + half};
}

bool Camera::shows(Hex hex) const {
    const QPointF centre = centreOf(hex);
    const double reach = radius * 1.5;
    return centre.x() > -reach && centre.y() > -reach && centre.x() < size.width() + reach &&
           centre.y() < size.height() + reach;
}

QRect Camera::visibleHexes() const {
    const hex::Point first = pointAt({0, 0});
    const hex::Point last = pointAt({size.width(), size.height()});
    const auto line = [](double place, double pitch) {
        return static_cast<int>(std::floor(place / pitch));
    };
    const QRect range(QPoint(line(first.x, hex::columnPitch) - 1, line(first.y, hex::rowPitch) - 1),
                      QPoint(line(last.x, hex::columnPitch) + 2, line(last.y, hex::rowPitch) + 2));
    return range & QRect(0, 0, shape.width(), shape.height());
}

QRectF extentOf(const hex::Shape& shape) {
    const double lowest = hex::centreOf({shape.width() > 1 ? 1 : 0, shape.height() - 1}).y;
    return {QPointF(-1, -hex::rowPitch / 2),
            QPointF(((shape.width() - 1) * hex::columnPitch) + 1, lowest + (hex::rowPitch / 2))};
}

} // namespace hexmarch::board
