#include "ui/arcade/srmario/world_painter.hpp"

#include "ui/arcade/common/pictures.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

namespace hexmarch::arcade::srmario {
namespace {

constexpr QColor loopBlue{0x1c, 0x62, 0xa8};
constexpr QColor chickenRed{0xc8, 0x3c, 0x1e};

} // namespace

WorldPainter::WorldPainter(QPainter& painter, QPoint origin, int side)
    : painter_(painter), origin_(origin), side_(side) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

QRectF WorldPainter::rectOf(Cell cell) const {
    return {origin_ + (pointOf(cell) * side_), QSizeF(side_, side_)};
}

void WorldPainter::ground(const World& world) const {
    for (int y = -1; y <= fieldSide; ++y) {
        for (int x = -1; x <= fieldSide; ++x) {
            const Cell cell{x, y};
            const QRectF square = rectOf(cell);
            painter_.fillRect(square.toRect(), QColor((x + y) % 2 == 0 ? 0xc3d092 : 0xb8c786));
            if (world.wall(cell)) {
                const bool ring = !cell.within(fieldSide, fieldSide);
                drawPicture(painter_, ring ? "srmario/ring" : "srmario/wall", square);
                continue;
            }
            if (mix(0, x, y) % 5 == 0) {
                drawPicture(painter_, "srmario/grass", square);
            }
            // The light comes from the top left.
            const QColor shade = faded(kit::colour::ink, 0.16);
            const qreal depth = side_ / 9.0;
            const qreal above = world.wall({x, y - 1}) ? depth : 0;
            painter_.fillRect(QRectF(square.topLeft(), QSizeF(side_, above)), shade);
            if (world.wall({x - 1, y})) {
                painter_.fillRect(QRectF(square.left(), square.top() + above, depth, side_ - above),
                                  shade);
            }
        }
    }
}

void WorldPainter::trail(const std::deque<Cell>& cells) const {
    painter_.setPen(Qt::NoPen);
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const QPointF way = pointOf(cells[i] - cells[i - 1]) * side_;
        const QPointF aside(-way.y(), way.x());
        const QPointF start = rectOf(cells[i - 1]).center();
        painter_.setBrush(faded(QColor(0x5d3d22), 0.7 * qreal(i) / qreal(cells.size())));
        const QSizeF print = way.x() != 0 ? QSizeF(0.09, 0.055) : QSizeF(0.055, 0.09);
        for (const QPointF foot : {(way * 0.2) + (aside * 0.15), (way * 0.7) - (aside * 0.15)}) {
            painter_.drawEllipse(start + foot, print.width() * side_, print.height() * side_);
        }
    }
}

void WorldPainter::arrowhead(QPointF centre, Heading heading, qreal size) const {
    const QPointF way = pointOf(stepOf(heading)) * size;
    const QPointF aside = pointOf(stepOf(turned(heading, 1))) * size;
    painter_.drawPolygon(
        QPolygonF{centre + way, centre - (way * 0.7) + aside, centre - (way * 0.7) - aside});
}

void WorldPainter::loop(const Destiny& destiny) const {
    const QColor colour = destiny.fate == Fate::Loop ? loopBlue : chickenRed;
    const auto lineThrough = [this](const std::vector<Pose>& poses) {
        QPolygonF line;
        for (const Pose pose : poses) {
            line << rectOf(pose.at).center();
        }
        return line;
    };
    const QPointF entry = rectOf(destiny.cycle.front().at).center();
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(
        QPen(faded(colour, 0.75), side_ * 0.055, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(lineThrough(destiny.approach) << entry);
    painter_.setPen(QPen(colour, side_ * 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (destiny.fate != Fate::Loop) {
        painter_.setBrush(faded(colour, 0.25));
        painter_.drawEllipse(entry, side_ * 0.45, side_ * 0.45);
        return;
    }
    painter_.drawPolygon(lineThrough(destiny.cycle));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    for (std::size_t i = 0; i < destiny.cycle.size(); ++i) {
        const Pose pose = destiny.cycle[i];
        const Cell next = destiny.cycle[(i + 1) % destiny.cycle.size()].at;
        if (next != pose.at) {
            arrowhead(rectOf(pose.at).center() + (pointOf(next - pose.at) * side_ * 0.4),
                      pose.heading, side_ * 0.11);
        }
    }
}

void WorldPainter::chickenMap(const std::vector<Pose>& poses) const {
    painter_.setPen(QPen(Qt::white, 1));
    painter_.setBrush(chickenRed);
    for (const Pose pose : poses) {
        arrowhead(rectOf(pose.at).center() + (pointOf(stepOf(pose.heading)) * side_ * 0.31),
                  pose.heading, side_ * 0.14);
    }
}

void WorldPainter::senses(const World& world) const {
    QFont font = kit::font(kit::Role::Strong);
    font.setPixelSize(std::max(9, side_ * 3 / 10));
    painter_.setFont(font);
    const auto cells = sensedCells(world.mario());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool wall = world.wall(cells[i]);
        const QRectF square = rectOf(cells[i]).adjusted(3, 3, -3, -3);
        painter_.setPen(QPen(wall ? kit::colour::accent : Qt::white, wall ? 3 : 2,
                             wall ? Qt::SolidLine : Qt::DashLine));
        painter_.setBrush(wall ? faded(kit::colour::ink, 0.6) : faded(Qt::white, 0.5));
        painter_.drawRoundedRect(square, side_ / 8.0, side_ / 8.0);
        painter_.setPen(wall ? kit::colour::accent : kit::colour::ink);
        painter_.drawText(square, Qt::AlignCenter,
                          QString("%1 %2").arg("LFR"[i]).arg(wall ? 1 : 0));
    }
}

void WorldPainter::mario(Pose from, Pose to, qreal progress, bool chicken) const {
    const int quarters =
        ((static_cast<int>(to.heading) - static_cast<int>(from.heading) + 5) % 4) - 1;
    const QPointF centre = rectOf(from.at).center() + (pointOf(to.at - from.at) * side_ * progress);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(faded(kit::colour::ink, 0.25));
    painter_.drawEllipse(centre + QPointF(side_ * 0.05, side_ * 0.07), side_ * 0.36, side_ * 0.36);
    painter_.save();
    painter_.translate(centre);
    painter_.rotate(90 * (static_cast<int>(from.heading) + (quarters * progress)));
    const qreal reach = std::round(side_ * 0.7);
    drawPicture(painter_, chicken ? "srmario/chicken" : "srmario/mario",
                QRectF(-reach, -reach, 2 * reach, 2 * reach));
    painter_.restore();
}

void WorldPainter::cursor(Cell cell) const {
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(kit::colour::ink, 4), QPen(Qt::white, 2)}) {
        painter_.setPen(pen);
        painter_.drawRoundedRect(rectOf(cell).adjusted(1, 1, -1, -1), 4, 4);
    }
}

} // namespace hexmarch::arcade::srmario
