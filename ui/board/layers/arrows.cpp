#include "ui/board/layers.hpp"
#include "ui/board/layers/stamp.hpp"

#include <QPainter>
#include <QPainterPath>

#include <memory>

namespace hexmarch::board {
namespace {

/// Through the middles of the edges crossed, rounding each turn, and stopping `headLength` short.
/// It is in pieces, one a hex, so that those out of view cost nothing.
QPainterPath shaftThrough(const QList<QPointF>& centres, double headLength, const QRectF& view) {
    QPainterPath path;
    bool drawing = false;
    QPointF from = centres.front();
    for (qsizetype i = 1; i < centres.size(); ++i) {
        const bool last = i + 1 == centres.size();
        QLineF back(centres[i], centres[i - 1]);
        back.setLength(headLength);
        const QPointF entry = (centres[i - 1] + centres[i]) / 2;
        const QPointF to = last ? back.p2() : (centres[i] + centres[i + 1]) / 2;
        const bool seen = QRectF(from, to).normalized().adjusted(-1, -1, 1, 1).intersects(view);
        if (seen && !drawing) {
            path.moveTo(from);
        }
        if (seen && last) {
            path.lineTo(to);
        } else if (seen) {
            path.lineTo(entry);
            path.quadTo(centres[i], to);
        }
        drawing = seen;
        from = to;
    }
    return path;
}

void paintArrow(QPainter& painter, const Camera& camera, const Arrow& arrow) {
    QList<QPointF> centres{camera.centreOf(arrow.from)};
    for (const Hex at : arrow.route) {
        if (camera.centreOf(at) != centres.back()) {
            centres.push_back(camera.centreOf(at));
        }
    }
    if (centres.size() < 2) {
        return;
    }
    const double width = std::max(2.0, camera.radius * 0.22 * arrow.width);
    const double margin = (2 * camera.radius) + width;
    const QPainterPath shaft = shaftThrough(
        centres, width * 0.7, QRectF({}, camera.size).adjusted(-margin, -margin, margin, margin));
    const QLineF lastStep = QLineF(centres[centres.size() - 2], centres.back()).unitVector();
    const QPointF ahead = QPointF(lastStep.dx(), lastStep.dy()) * width;
    const QPointF aside(-ahead.y() * 1.35, ahead.x() * 1.35);
    const QPointF neck = centres.back() - (ahead * 0.9);
    const QPolygonF head({neck + aside, centres.back() + (ahead * 1.2), neck - aside});

    const auto coat = [&](const QColor& colour, double extra) {
        QPen pen(colour, width + extra, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (arrow.dashed) {
            pen.setDashPattern({1.1 * width / pen.widthF(), 1.9 * width / pen.widthF()});
        }
        painter.strokePath(shaft, pen);
        painter.setPen(QPen(colour, extra + 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(head);
    };
    coat(edgeInk, std::clamp(camera.radius / 10, 1.6, 4.0));
    coat(arrow.colour, 0);
}

} // namespace

Layer arrowLayer(std::vector<Arrow> arrows) {
    const auto shared = std::make_shared<const std::vector<Arrow>>(std::move(arrows));
    return {Level::Path,
            [shared](QPainter& painter, const Camera& camera) {
                for (const Arrow& arrow : *shared) {
                    paintArrow(painter, camera, arrow);
                }
            },
            [shared](QPainter& painter, const Camera& camera) {
                for (const Arrow& arrow : *shared) {
                    if (!arrow.label.isEmpty() && !arrow.route.empty()) {
                        put(painter, pill(camera, arrow.label, arrow.colour),
                            camera.centreOf(arrow.route.back()) +
                                (QPointF(0.62, -0.62) * camera.radius));
                    }
                }
            }};
}

} // namespace hexmarch::board
