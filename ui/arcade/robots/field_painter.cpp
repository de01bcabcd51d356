#include "ui/arcade/robots/field_painter.hpp"

#include "ui/arcade/common/pictures.hpp"
#include "ui/kit/theme.hpp"

#include <QFontDatabase>
#include <QPainter>

#include <cmath>

namespace hexmarch::arcade::robots {
namespace {

constexpr QColor playerBlue{0x1f, 0x78, 0xc8};

struct Look {
    const char* picture;
    const char* glyph;
    QColor colour;
};
constexpr std::array<Look, 5> looks{{{"player", "@", kit::colour::info},
                                     {"robot", "+", kit::colour::text},
                                     {"fast", "#", kit::colour::bad},
                                     {"scrap", "*", kit::colour::accent},
                                     {"caught", "@", kit::colour::bad}}};

QPointF between(Cell from, Cell to, qreal progress) {
    return pointOf(from) + (progress * pointOf(to - from));
}

} // namespace

FieldPainter::FieldPainter(QPainter& painter, QPoint origin, QSize cell, bool glyphs)
    : painter_(painter), origin_(origin), cell_(cell), glyphs_(glyphs) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (glyphs) {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(cell.height());
        font.setBold(true);
        painter.setFont(font);
    }
}

QRectF FieldPainter::rectOf(QPointF cell) const {
    return {origin_ + QPointF(cell.x() * cell_.width(), cell.y() * cell_.height()), cell_};
}

void FieldPainter::floor(const Field& field) const {
    const QRect area(origin_, QSize(field.width * cell_.width(), field.height * cell_.height()));
    painter_.fillRect(area, QColor(glyphs_ ? 0x100e0c : 0xe3d3ac));
    for (int y = 0; y < field.height; ++y) {
        for (int x = y % 2; x < field.width; x += 2) {
            painter_.fillRect(rectOf(pointOf({x, y})).toRect(),
                              QColor(glyphs_ ? 0x171412 : 0xd9c79d));
        }
    }
    drawRim(painter_, area, 7);
}

void FieldPainter::piece(Piece kind, QPointF cell) const {
    const Look& look = looks[static_cast<int>(kind)];
    if (glyphs_) {
        painter_.setPen(look.colour);
        painter_.drawText(rectOf(cell), Qt::AlignCenter | Qt::TextDontClip, look.glyph);
        return;
    }
    // A piece stands in its cell, and rises a little into the one behind.
    const QRectF base = rectOf(cell);
    QRectF where(0, 0, std::round(base.width() * 1.2), std::round(base.width() * 1.56));
    where.moveCenter(base.center());
    where.moveBottom(base.bottom());
    drawPicture(painter_, QString("robots/") + look.picture, where);
}

void FieldPainter::glow(Piece kind, QPointF cell) const {
    const QPointF centre = rectOf(cell).center();
    const qreal radius = cell_.height() * 1.7;
    const QColor light = kind == Piece::Caught ? kit::colour::bad
                         : glyphs_             ? playerBlue
                                               : Qt::white;
    QRadialGradient halo(centre, radius);
    halo.setColorAt(0.2, faded(light, glyphs_ ? 0.4 : 0.9));
    halo.setColorAt(1, faded(light, 0));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(halo);
    painter_.drawEllipse(centre, radius, radius);
}

void FieldPainter::still(const Field& field) const {
    const Piece self = field.caught ? Piece::Caught : Piece::Player;
    glow(self, pointOf(field.player));
    for (int y = 0; y < field.height; ++y) {
        for (int x = 0; x < field.width; ++x) {
            const Cell cell{x, y};
            if (cell == field.player) {
                piece(self, pointOf(cell));
            } else if (field.hasRobot(cell)) {
                piece(field.fast.contains(cell) ? Piece::FastRobot : Piece::Robot, pointOf(cell));
            } else if (field.scrap.contains(cell)) {
                piece(Piece::Scrap, pointOf(cell));
            }
        }
    }
}

void FieldPainter::moving(const Beat& beat, qreal progress) const {
    const Cell to = beat.after.player;
    const QPointF self = beat.teleported ? pointOf(to) : between(beat.before.player, to, progress);
    glow(Piece::Player, self);
    for (const Cell heap : beat.before.scrap.cells()) {
        const Cell pushed = heap == to ? to - beat.before.player : Cell{};
        piece(Piece::Scrap, between(heap, heap + pushed, progress));
    }
    piece(Piece::Player, self);
    for (const Motion& motion : beat.motions) {
        piece(motion.fast ? Piece::FastRobot : Piece::Robot,
              between(motion.from, motion.to, progress));
    }
}

void FieldPainter::safeCells(const Field& field) const {
    const QColor green = glyphs_ ? kit::colour::good : QColor(0x1f8a58);
    const qreal radius = cell_.width() * 0.17;
    for (const Cell step : allSteps) {
        const QRectF cell = rectOf(pointOf(field.player + step));
        if (field.safe(step) && step == Cell{}) {
            painter_.setPen(QPen(green, std::max(1.5, radius * 0.6)));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRoundedRect(cell, radius, radius);
            // The outline goes behind him.
            piece(Piece::Player, pointOf(field.player));
        } else if (field.safe(step)) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(green);
            painter_.drawEllipse(cell.center(), radius, radius);
        }
    }
}

void FieldPainter::target(Cell cell) const {
    painter_.setPen(QPen(playerBlue, 2));
    painter_.setBrush(faded(playerBlue, 0.15));
    painter_.drawRoundedRect(rectOf(pointOf(cell)), 3, 3);
}

void FieldPainter::route(Cell from, const std::vector<Cell>& steps) const {
    const QColor colour = glyphs_ ? kit::colour::accent : QColor(0x7a35b0);
    QPolygonF line{rectOf(pointOf(from)).center()};
    Cell at = from;
    for (const Cell step : steps) {
        at = at + step;
        line << rectOf(pointOf(at)).center();
    }
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(faded(colour, 0.7), 2, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(line);
    if (!steps.empty()) {
        painter_.setPen(QPen(colour, 3));
        painter_.drawRoundedRect(rectOf(pointOf(from + steps.front())), 3, 3);
    }
}

void FieldPainter::sparks(Cell cell, qreal age) const {
    const QPointF centre = rectOf(pointOf(cell)).center();
    const qreal reach = cell_.height() * (0.4 + std::sqrt(age));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(faded(QColor(0xfff0a8), 0.9 - (2 * age)));
    painter_.drawEllipse(centre, reach * 0.8, reach * 0.8);
    painter_.setPen(QPen(faded(QColor(0xe8661c), 1 - age), 2, Qt::SolidLine, Qt::RoundCap));
    for (int i = 0; i < 7; ++i) {
        const qreal angle = (i * 0.9) + cell.x + cell.y;
        const QPointF way(std::cos(angle), std::sin(angle));
        painter_.drawLine(centre + (way * reach * 0.7), centre + (way * reach));
    }
}

void FieldPainter::beacon(Cell cell, qreal age) const {
    const qreal radius = cell_.height() * (0.8 + (5 * (1 - age) * (1 - age)));
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(faded(playerBlue, 4 * (1 - age)), 3));
    painter_.drawEllipse(rectOf(pointOf(cell)).center(), radius, radius);
}

} // namespace hexmarch::arcade::robots
