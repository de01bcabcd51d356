#include "ui/board/land/surround.hpp"

#include <QPainter>
#include <QPainterPath>

namespace hexmarch::board {
namespace {

bool isVoid(const Tiles& tiles, Hex at) {
    return tileAt(tiles, at).terrain == rules::Terrain::Void;
}

void paintRim(QPainter& painter, QLineF edge, int direction, bool wet, double radius) {
    // Lit from the left, so the faces darken from south-west to south-east.
    const int shade = 100 + ((4 - direction) * 22);
    const auto band = [&](QRgb colour, double top, double foot) {
        const QPointF from(0, top * radius);
        const QPointF to(0, foot * radius);
        painter.setBrush(QColor(colour).darker(shade));
        painter.setPen(QPen(painter.brush(), 0.6));
        painter.drawPolygon(
            QList{edge.p1() + from, edge.p2() + from, edge.p2() + to, edge.p1() + to});
    };
    band(0x6d5540, 0.2, 0.36);
    band(wet ? 0x2b6c88 : 0x9a7650, 0, 0.24);
    band(wet ? 0x5aa6c4 : 0x6b8c45, 0, 0.07);
}

} // namespace

void cutOutVoid(QPainter& painter, const Tiles& tiles, const Camera& camera) {
    QPainterPath holes;
    holes.setFillRule(Qt::WindingFill);
    const Hex first = camera.hexAt({0, 0});
    const Hex last = camera.hexAt({camera.size.width(), camera.size.height()});
    // One path, so that no seam shows between neighbours.
    for (int x = first.x - 1; x <= last.x + 1; ++x) {
        for (int y = first.y - 2; y <= last.y + 2; ++y) {
            if (isVoid(tiles, {x, y})) {
                holes.addPolygon(camera.outlineOf({x, y}));
                holes.closeSubpath();
            }
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(holes, Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    camera.forEachVisible([&](Hex at) {
        for (const int direction : {2, 3, 4}) {
            if (!isVoid(tiles, at) && isVoid(tiles, at + hex::directions[direction])) {
                const QPolygonF corners = camera.outlineOf(at);
                paintRim(painter, {corners[direction], corners[direction + 1]}, direction,
                         isOpenWater(tiles, at), camera.radius);
            }
        }
    });
    painter.restore();
}

void paintBoardShadow(QPainter& painter, Sprites& sprites, const Tiles& tiles,
                      const Camera& camera) {
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    camera.forEachVisible([&](Hex at) {
        if (!isVoid(tiles, at) && std::ranges::any_of(hex::neighbours(at), [&](Hex near) {
                return isVoid(tiles, near);
            })) {
            sprites.draw(painter, {"terrain", "board-shadow"}, camera.centreOf(at), camera.radius);
        }
    });
    painter.restore();
}

void paintTable(QPainter& painter, const Camera& camera) {
    static const QImage wood = rasterise({"terrain", "table"}, 50);
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.setBrushOrigin(camera.origin);
    painter.fillRect(QRectF({}, camera.size), wood);
    painter.restore();
}

} // namespace hexmarch::board
