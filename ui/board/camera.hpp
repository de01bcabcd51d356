#pragma once

#include "core/hex/grid.hpp"

#include <QPolygonF>
#include <QRectF>

namespace hexmarch::board {

using hex::Hex;

/// Where the hexes lie in a widget or a picture, in its logical pixels.
struct Camera {
    hex::Shape shape;
    /// From a hex's centre to a corner.
    double radius = 32;
    /// The centre of hex 0,0.
    QPointF origin;
    QSizeF size;
    double pixelRatio = 1;

    [[nodiscard]] QPointF place(hex::Point point) const {
        return origin + QPointF(point.x * radius, point.y * radius);
    }
    [[nodiscard]] QPointF centreOf(Hex hex) const { return place(hex::centreOf(hex)); }
    [[nodiscard]] hex::Point pointAt(QPointF pixel) const {
        return {(pixel.x() - origin.x()) / radius, (pixel.y() - origin.y()) / radius};
    }
    /// It may lie off the map.
    [[nodiscard]] Hex hexAt(QPointF pixel) const { return hex::hexAt(pointAt(pixel)); }
    /// The six corners, at `scale` of the full size. Corners `i` and `i + 1` end the edge that
    /// faces `hex::directions[i]`.
    [[nodiscard]] QPolygonF outlineOf(Hex hex, double scale = 1) const;
    [[nodiscard]] QRectF boundsOf(Hex hex) const;
    /// Whether any of the hex, or of what stands on it, is in view.
    [[nodiscard]] bool shows(Hex hex) const;
    /// The columns and rows of the map that are in view, and one more all round.
    [[nodiscard]] QRect visibleHexes() const;

    /// Visits `visibleHexes`, row by row.
    template <class Visit>
    void forEachVisible(Visit visit) const {
        const QRect range = visibleHexes();
        for (int y = range.top(); y <= range.bottom(); ++y) {
            for (int x = range.left(); x <= range.right(); ++x) {
                visit(Hex{x, y});
            }
        }
    }

    bool operator==(const Camera&) const = default;
};

/// The rectangle round a whole map, in the units of `hex::Point`.
QRectF extentOf(const hex::Shape& shape);

} // namespace hexmarch::board
