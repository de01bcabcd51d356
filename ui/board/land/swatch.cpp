#include "ui/board/land/swatch.hpp"

#include "ui/board/land/ground.hpp"
#include "ui/board/land/roads.hpp"
#include "ui/board/land/scenery.hpp"

#include <QPainter>
#include <QtMath>

namespace hexmarch::board {
namespace {

using rules::Terrain;

constexpr Hex swatchHex{2, 2};

Tiles settingFor(Tile tile) {
    const Terrain terrain = tile.terrain;
    const bool runs = terrain >= Terrain::Road && terrain <= Terrain::Bridge;
    const bool alone = runs || terrain == Terrain::River || rules::isProperty(terrain);
    Tiles tiles({5, 5}, {alone ? Terrain::Plains : terrain}, {});
    const auto lay = [&](int direction, Terrain kind) {
        const hex::Axial step = hex::directions[direction];
        for (const Hex at : {swatchHex + step, swatchHex + step + step}) {
            tiles[at].terrain = kind;
        }
    };
    if (runs) {
        lay(1, Terrain::Road);
        lay(4, Terrain::Road);
    }
    if (terrain == Terrain::River || terrain == Terrain::Bridge) {
        lay(2, Terrain::River);
        lay(5, Terrain::River);
    }
    if (terrain == Terrain::Port) {
        lay(3, Terrain::Sea);
    }
    tiles[swatchHex] = tile;
    return tiles;
}

} // namespace

void paintSwatch(QPainter& painter, Tile tile, QPointF centre, double radius) {
    const Tiles tiles = settingFor(tile);
    const int side = (qCeil(2 * radius / Ground::alignment) + 2) * Ground::alignment;
    Camera camera{tiles.shape(), radius, {}, QSizeF(side, side)};
    camera.origin = (QPointF(side, side) / 2 - camera.centreOf(swatchHex)).toPoint();
    const QPointF shift = centre - camera.centreOf(swatchHex);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (tile.terrain == Terrain::Void) {
        painter.setPen(QPen(QColor(0x80, 0x72, 0x62), std::max(1.0, radius / 16), Qt::DashLine));
        painter.setBrush(QColor(0x19, 0x15, 0x12));
        painter.drawPolygon(camera.outlineOf(swatchHex, 0.94).translated(shift));
    } else {
        QImage ground(side, side, QImage::Format_RGB32);
        Ground(tiles, camera).paint(ground);
        QPainter roads(&ground);
        Sprites sprites;
        paintRoads(roads, sprites, tiles, camera);
        roads.end();
        painter.setBrush(ground);
        painter.setBrushOrigin(shift.toPoint());
        painter.drawPolygon(camera.outlineOf(swatchHex).translated(shift));
    }
    if (const std::optional<Art> art = sceneryOf(tile, 0); art && tile.terrain != Terrain::River) {
        drawArt(painter, *art, centre, radius * 0.92);
    }
    painter.restore();
}

} // namespace hexmarch::board
