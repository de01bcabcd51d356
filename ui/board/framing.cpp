#include "ui/board/framing.hpp"

#include <cmath>

namespace hexmarch::board {
namespace {

hex::Point middleOf(const Camera& camera) {
    return camera.pointAt(QRectF({}, camera.size).center());
}

/// Where a span of `length` within `low` to `high` has its middle, as near `wanted` as it can be.
double middleWithin(double wanted, double length, double low, double high) {
    return length >= high - low ? (low + high) / 2
                                : std::clamp(wanted, low + (length / 2), high - (length / 2));
}

/// What to add to `low` and `high` to bring them between 0 and `length`.
double shiftInto(double low, double high, double length) {
    return middleWithin((low + high) / 2, high - low, 0, length) - ((low + high) / 2);
}

} // namespace

QRectF framedExtentOf(const hex::Shape& shape) {
    return extentOf(shape).adjusted(-0.4, -0.6, 0.4, 0.8);
}

Camera fitted(Camera camera, double maxRadius) {
    const QRectF extent = framedExtentOf(camera.shape);
    camera.radius = std::clamp(
        std::min(camera.size.width() / extent.width(), camera.size.height() / extent.height()),
        0.01, maxRadius);
    return keptOnMap(centred(camera, {extent.center().x(), extent.center().y()}));
}

Camera centred(Camera camera, hex::Point point) {
    camera.origin += QRectF({}, camera.size).center() - camera.place(point);
    return camera;
}

Camera zoomed(Camera camera, double radius, QPointF anchor) {
    const hex::Point under = camera.pointAt(anchor);
    camera.radius = radius;
    camera.origin += anchor - camera.place(under);
    return camera;
}

Camera keptOnMap(Camera camera) {
    const QRectF extent = extentOf(camera.shape);
    const hex::Point middle = middleOf(camera);
    camera = centred(camera, {middleWithin(middle.x, 0, extent.left(), extent.right()),
                              middleWithin(middle.y, 0, extent.top(), extent.bottom())});
    camera.origin = QPointF((camera.origin * camera.pixelRatio).toPoint()) / camera.pixelRatio;
    return camera;
}

Camera keptWithinMap(Camera camera) {
    const QRectF extent = framedExtentOf(camera.shape);
    const QSizeF view = camera.size / camera.radius;
    const hex::Point middle = middleOf(camera);
    return centred(camera, {middleWithin(middle.x, view.width(), extent.left(), extent.right()),
                            middleWithin(middle.y, view.height(), extent.top(), extent.bottom())});
}

Camera showing(Camera camera, std::span<const Hex> hexes) {
    QRectF bounds;
    for (const Hex at : hexes) {
        bounds |= camera.boundsOf(at);
    }
    if (hexes.empty() || QRectF({}, camera.size).contains(bounds)) {
        return camera;
    }
    const double room = std::min(camera.size.width(), camera.size.height()) / 5;
    bounds.adjust(-room, -room, room, room);
    camera.origin += QPointF(shiftInto(bounds.left(), bounds.right(), camera.size.width()),
                             shiftInto(bounds.top(), bounds.bottom(), camera.size.height()));
    return keptWithinMap(camera);
}

Camera inDevicePixels(const Camera& camera) {
    const double ratio = camera.pixelRatio;
    return {
        .shape = camera.shape,
        .radius = camera.radius * ratio,
        .origin = (camera.origin * ratio).toPoint(),
        .size = {std::ceil(camera.size.width() * ratio), std::ceil(camera.size.height() * ratio)}};
}

} // namespace hexmarch::board
