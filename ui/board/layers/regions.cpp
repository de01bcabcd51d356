// The layers that colour whole hexes: regions, tints and heat maps.

#include "ui/board/art/livery.hpp"
#include "ui/board/land/ways.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/layers/stamp.hpp"
#include "ui/board/layers/wash.hpp"

#include <QPainter>

namespace hexmarch::board {
namespace {

/// A tile of the wash with its hatching, in device pixels.
QImage hatchTile(const RegionStyle& style, double pixelRatio) {
    const int pitch = qRound((style.hatch == Hatch::Dots ? 14 : 10) * pixelRatio);
    // Several repeats wide, so that a row is a few long copies.
    QImage tile(pitch * 16, pitch, QImage::Format_ARGB32_Premultiplied);
    QColor colour = style.colour;
    colour.setAlphaF(static_cast<float>(style.wash));
    tile.fill(colour);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    // Red on green is no contrast at all to some eyes, so lines are darker than the ground too.
    colour = style.hatch == Hatch::Dots ? colour : colour.darker(200);
    colour.setAlphaF(0.55F);
    painter.setPen(QPen(colour, (style.hatch == Hatch::Dots ? 2.6 : 2) * pixelRatio, Qt::SolidLine,
                        Qt::RoundCap));
    for (int x = -2 * pitch; x <= tile.width() + pitch; x += pitch) {
        if (style.hatch == Hatch::Stripes || style.hatch == Hatch::Cross) {
            painter.drawLine(x - pitch, 2 * pitch, x + (2 * pitch), -pitch);
        }
        if (style.hatch == Hatch::BackStripes || style.hatch == Hatch::Cross) {
            painter.drawLine(x - pitch, -pitch, x + (2 * pitch), 2 * pitch);
        }
        if (style.hatch == Hatch::Dots) {
            painter.drawPoint(x + (pitch / 2), pitch / 2);
        }
    }
    painter.end();
    return tile;
}

/// The edge of a hex that faces one of the first three directions.
QPixmap edgeStamp(const Camera& camera, int direction, const RegionStyle& style) {
    const QPolygonF corners = camera.outlineOf({});
    const QPointF half = (corners[direction + 1] - corners[direction]) / 2;
    const double width = std::clamp(camera.radius / 13, 1.2, 3.2);
    const QSizeF size((2 * std::abs(half.x())) + width + 3, (2 * std::abs(half.y())) + width + 3);
    const QString key =
        QString("edge/%1/%2/%3").arg(direction).arg(style.outline).arg(style.colour.name());
    return stamp(camera, key, size, [&](QPainter& painter) {
        const auto line = [&](const QColor& colour, double breadth, Qt::PenCapStyle cap) {
            painter.setPen(QPen(colour, breadth, Qt::SolidLine, cap));
            if (style.outline == Qt::SolidLine) {
                painter.drawLine(-half, half);
            } else if (style.outline == Qt::DotLine) {
                painter.setPen(QPen(colour, breadth + 0.8, Qt::SolidLine, Qt::RoundCap));
                painter.drawPoints(QList{half * -0.67, QPointF(), half * 0.67});
            } else {
                painter.drawLine(half * -0.62, half * 0.62);
            }
        };
        line(QColor(29, 22, 34, style.outline == Qt::SolidLine ? 150 : 230), width + 2.4,
             Qt::FlatCap);
        line(blend(style.colour, Qt::white, 0.15), width, Qt::RoundCap);
    });
}

constexpr double leastOutlineRadius = 8;

class Region {
public:
    Region(std::vector<Hex> hexes, const RegionStyle& style)
        : hexes_(std::move(hexes)), style_(style) {}

    void operator()(QPainter& painter, const Camera& camera) {
        if (wash_.colours.shape() != camera.shape || pixelRatio_ != camera.pixelRatio) {
            prepare(camera);
        }
        wash_.paint(painter, camera);
        if (style_.outline == Qt::NoPen || camera.radius < leastOutlineRadius) {
            return;
        }
        const std::array stamps{edgeStamp(camera, 0, style_), edgeStamp(camera, 1, style_),
                                edgeStamp(camera, 2, style_)};
        for (const auto& [at, direction] : edges_) {
            if (camera.shows(at)) {
                put(painter, stamps[direction % 3],
                    camera.centreOf(at) + (edgeMiddle(direction) * camera.radius));
            }
        }
    }

private:
    void prepare(const Camera& camera) {
        pixelRatio_ = camera.pixelRatio;
        wash_ = {hex::Grid<QRgb>(camera.shape), {}, hatchTile(style_, pixelRatio_)};
        hex::Grid<QRgb>& inside = wash_.colours;
        std::vector<Hex> members;
        for (const Hex at : hexes_) {
            if (inside.contains(at) && inside[at] == 0) {
                inside[at] = qPremultiply((style_.colour.rgb() & RGB_MASK) | 0x78000000U);
                wash_.range |= QRect(at.x, at.y, 1, 1);
                members.push_back(at);
            }
        }
        edges_.clear();
        for (const Hex at : members) {
            for (int direction = 0; direction < 6; ++direction) {
                if (inside[at + hex::directions[direction]] == 0) {
                    edges_.emplace_back(at, direction);
                }
            }
        }
    }

    std::vector<Hex> hexes_;
    RegionStyle style_;
    double pixelRatio_ = 0;
    Wash wash_;
    std::vector<std::pair<Hex, int>> edges_;
};

QColor alongStops(std::span<const QRgb> stops, double t) {
    const double place = std::clamp(t, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(QColor::fromRgba(stops[index]), QColor::fromRgba(stops[index + 1]),
                 place - static_cast<double>(index));
}

} // namespace

RegionStyle reachStyle() {
    return {.colour = QColor(0xf2fbff), .wash = 0.15};
}

RegionStyle dangerStyle() {
    return {
        .colour = QColor(0xf0432e), .wash = 0.17, .hatch = Hatch::Stripes, .outline = Qt::DashLine};
}

RegionStyle rangeStyle() {
    return {.colour = QColor(0xffb830), .wash = 0.1, .hatch = Hatch::Dots, .outline = Qt::DotLine};
}

Layer regionLayer(std::vector<Hex> hexes, const RegionStyle& style) {
    return {Level::Ground, Region(std::move(hexes), style)};
}

Layer tintLayer(hex::Grid<QRgb> colours) {
    std::ranges::transform(colours.cells(), colours.cells().begin(),
                           [](QRgb colour) { return qPremultiply(colour); });
    const QRect range(0, 0, colours.width(), colours.height());
    return {Level::Ground, std::bind_front(&Wash::paint, Wash{std::move(colours), range})};
}

Ramp Ramp::spanning(const Values& values, bool diverging) {
    std::optional<Ramp> ramp;
    for (const std::optional<int>& value : values.cells()) {
        if (value) {
            ramp = ramp ? Ramp{std::min(ramp->low, *value), std::max(ramp->high, *value)}
                        : Ramp{*value, *value};
        }
    }
    return {ramp.value_or(Ramp{}).low, ramp.value_or(Ramp{}).high, diverging};
}

QColor Ramp::colourOf(int value) const {
    static constexpr std::array<QRgb, 5> rising{0x823b1a70, 0x878c2981, 0x8cde4968, 0x96fe9f4d,
                                                0xa0fcf0a0};
    static constexpr std::array<QRgb, 5> twoSided{0xc81846c8, 0x8c3f8cf0, 0x00e8e8e8, 0x8cffa030,
                                                  0xc8e04c08};
    if (diverging) {
        const double extreme = std::max({std::abs(1.0 * low), std::abs(1.0 * high), 1.0});
        return alongStops(twoSided, 0.5 + (value / (2 * extreme)));
    }
    return alongStops(rising, (1.0 * value - low) / std::max((1.0 * high) - low, 1.0));
}

Layer heatLayer(const Values& values, const Ramp& ramp) {
    hex::Grid<QRgb> colours(values.shape());
    std::ranges::transform(values.cells(), colours.cells().begin(), [&](std::optional<int> value) {
        return value ? ramp.colourOf(*value).rgba() : 0;
    });
    return tintLayer(std::move(colours));
}

} // namespace hexmarch::board
