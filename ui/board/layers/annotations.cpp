// The layers that write on the board: numbers, markers and labels.

#include "ui/board/layers.hpp"
#include "ui/board/layers/stamp.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <map>
#include <unordered_map>

namespace hexmarch::board {
namespace {

/// The lines of a mark on a hex of radius 1.
QPainterPath shapeOf(Mark mark) {
    QPainterPath path;
    const auto line = [&](QPointF from, QPointF to) {
        path.moveTo(from);
        path.lineTo(to);
    };
    const auto loop = [&](const QPolygonF& corners) {
        path.addPolygon(corners);
        path.closeSubpath();
    };
    switch (mark) {
    case Mark::Ring:
        path.addEllipse({}, 0.8, 0.8);
        break;
    case Mark::Outline:
        loop(Camera{.radius = 1}.outlineOf({}, 0.96));
        break;
    case Mark::Target:
        path.addEllipse({}, 0.72, 0.72);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            line(way * 0.52, way * 0.92);
        }
        break;
    case Mark::Cross:
        line({-0.4, -0.4}, {0.4, 0.4});
        line({-0.4, 0.4}, {0.4, -0.4});
        break;
    case Mark::Dot:
        path.addEllipse({}, 0.16, 0.16);
        break;
    case Mark::Pointer:
        loop(QList<QPointF>{{0, -0.55},
                            {0.48, -1.1},
                            {0.2, -1.1},
                            {0.2, -1.6},
                            {-0.2, -1.6},
                            {-0.2, -1.1},
                            {-0.48, -1.1}});
        break;
    case Mark::Warning:
        loop(QList<QPointF>{{0, -0.46}, {0.46, 0.34}, {-0.46, 0.34}});
        break;
    }
    return path;
}

QPixmap markStamp(const Camera& camera, Mark mark, const QColor& colour) {
    // A mark stays large enough to find on a map seen from far away.
    const double radius = std::max(camera.radius, mark == Mark::Pointer ? 22.0 : 7.0);
    const QString key = QString("mark/%1/%2").arg(static_cast<int>(mark)).arg(colour.rgba());
    const QSizeF size((2 * radius) + 8, (radius * (mark == Mark::Pointer ? 3.2 : 2)) + 8);
    return stamp(camera, key, size, [&](QPainter& painter) {
        const QPainterPath path = QTransform::fromScale(radius, radius).map(shapeOf(mark));
        const double width = std::clamp(radius / 11, 1.6, 4.5);
        const auto pen = [](const QColor& ink, double breadth) {
            return QPen(ink, breadth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        };
        painter.strokePath(path, pen(edgeInk, width + 2.6));
        painter.strokePath(path, pen(colour, width));
        if (mark >= Mark::Dot) {
            painter.fillPath(path, colour);
        }
        if (mark == Mark::Warning) {
            painter.setPen(pen(edgeInk, radius / 8));
            painter.drawLine(QPointF(0, -0.18 * radius), QPointF(0, 0.05 * radius));
            painter.drawPoint(QPointF(0, 0.24 * radius));
        }
    });
}

void paintMarks(QPainter& painter, const Camera& camera, std::span<const Marker> markers) {
    std::map<std::pair<Mark, QRgb>, QPixmap> stamps;
    for (const Marker& marker : markers) {
        if (camera.shows(marker.at)) {
            QPixmap& mark = stamps[{marker.mark, marker.colour.rgba()}];
            if (mark.isNull()) {
                mark = markStamp(camera, marker.mark, marker.colour);
            }
            put(painter, mark, camera.centreOf(marker.at));
        }
    }
}

/// The parts of a view that have been written on, to within a few pixels.
class Occupancy {
public:
    explicit Occupancy(QSizeF view)
        : cells_(QPoint(), (view / cellSide).toSize() + QSize(1, 1)),
          taken_(static_cast<std::size_t>(cells_.width()) * cells_.height()) {}

    /// Takes the place, unless some of it is taken.
    bool claim(const QRectF& place) {
        const QRect area =
            QRectF(place.topLeft() / cellSide, place.size() / cellSide).toRect() & cells_;
        const auto row = [&](int y) {
            return std::span(taken_).subspan((y * cells_.width()) + area.left(), area.width());
        };
        for (int y = area.top(); y <= area.bottom(); ++y) {
            if (std::ranges::count(row(y), 1) > 0) {
                return false;
            }
        }
        for (int y = area.top(); y <= area.bottom(); ++y) {
            std::ranges::fill(row(y), 1);
        }
        return true;
    }

private:
    static constexpr double cellSide = 4;

    QRect cells_;
    std::vector<std::uint8_t> taken_;
};

/// Of labels that would overlap, the first is shown.
void paintPills(QPainter& painter, const Camera& camera, std::span<const Marker> markers) {
    std::map<std::pair<QString, QRgb>, QPixmap> stamps;
    Occupancy written(camera.size);
    for (const Marker& marker : markers) {
        if (marker.label.isEmpty() || !camera.shows(marker.at)) {
            continue;
        }
        QPixmap& label = stamps[{marker.label, marker.colour.rgba()}];
        if (label.isNull()) {
            label = pill(camera, marker.label, marker.colour);
        }
        const QPointF centre = camera.centreOf(marker.at) - QPointF(0, camera.radius * 0.85);
        // Their borders may touch.
        QRectF place({}, label.deviceIndependentSize() - QSizeF(4, 4));
        place.moveCenter(centre);
        if (written.claim(place)) {
            put(painter, label, centre);
        }
    }
}

void paintLabel(QPainter& painter, const Camera& camera, const Label& label) {
    constexpr double tail = 7;
    const QMarginsF padding(9, 5, 9, 5);
    const QRectF view = QRectF({}, camera.size).adjusted(4, 4, -4, -4);
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    painter.setFont(kit::font(kit::Role::Strong));
    const double widest = std::min<double>(kit::scaled(300), view.width() - 18);
    QRectF box = painter.boundingRect(QRectF(0, 0, widest, 1e4), flags, label.text) + padding;

    const QRectF hex = camera.boundsOf(label.at);
    const bool above = hex.top() - tail - box.height() >= view.top() &&
                       (!label.below || hex.bottom() + tail + box.height() > view.bottom());
    const QPointF tip(hex.center().x(), above ? hex.top() : hex.bottom());
    box.moveTop(above ? tip.y() - tail - box.height() : tip.y() + tail);
    box.moveLeft(
        std::max(view.left(), std::min(tip.x() - (box.width() / 2), view.right() - box.width())));

    QPainterPath bubble;
    bubble.addRoundedRect(box, 6, 6);
    QPainterPath point;
    const double root = above ? box.bottom() - 1 : box.top() + 1;
    const double x = std::max(box.left() + 12, std::min(tip.x(), box.right() - 12));
    point.addPolygon(QList<QPointF>{{x - tail, root}, {x, tip.y()}, {x + tail, root}});
    bubble = bubble.united(point);
    painter.fillPath(bubble.translated(1, 3), QColor(0, 0, 0, 70));
    painter.setPen(QPen(label.colour, 1.5));
    painter.setBrush(kit::colour::window);
    painter.drawPath(bubble);
    painter.setPen(kit::colour::text);
    painter.drawText(box - padding, flags, label.text);
}

} // namespace

Layer numberLayer(Values values, const QColor& colour) {
    const Ramp range = Ramp::spanning(values);
    const auto digits = static_cast<double>(
        std::max(QString::number(range.low).size(), QString::number(range.high).size()));
    return {Level::Above, [=, values = std::move(values)](QPainter& painter, Camera camera) {
                camera.shape = values.shape();
                const int pixelSize = kit::scaled(std::clamp(qRound(camera.radius * 0.48), 11, 22));
                const double room = std::max(digits * 0.64, 1.5) * pixelSize;
                const int every = qCeil(room / (camera.radius * hex::columnPitch));
                // Where it must thin them, it leaves room to see the land between.
                const int stride = every > 1 ? 2 * every : 1;
                const QRect seen = camera.visibleHexes();
                std::unordered_map<int, QPixmap> stamps;
                for (int y = seen.top() / stride * stride; y <= seen.bottom(); y += stride) {
                    for (int x = seen.left() / stride * stride; x <= seen.right(); x += stride) {
                        if (const std::optional<int> value = values[Hex{x, y}]) {
                            QPixmap& text = stamps[*value];
                            if (text.isNull()) {
                                text = outlinedText(camera, QString::number(*value), colour,
                                                    pixelSize);
                            }
                            put(painter, text, camera.centreOf({x, y}));
                        }
                    }
                }
            }};
}

Layer markerLayer(std::vector<Marker> markers) {
    return {Level::Above, [markers = std::move(markers)](QPainter& painter, const Camera& camera) {
                paintMarks(painter, camera, markers);
                paintPills(painter, camera, markers);
            }};
}

Layer labelLayer(std::vector<Label> labels) {
    return {Level::Top, [labels = std::move(labels)](QPainter& painter, const Camera& camera) {
                for (const Label& label : labels) {
                    if (camera.shows(label.at) && !label.text.isEmpty()) {
                        paintLabel(painter, camera, label);
                    }
                }
            }};
}

} // namespace hexmarch::board
