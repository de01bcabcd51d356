#include "ui/board/land/landscape.hpp"

#include "ui/board/land/fog.hpp"
#include "ui/board/land/ground.hpp"
#include "ui/board/land/roads.hpp"
#include "ui/board/land/scenery.hpp"
#include "ui/board/land/surround.hpp"

#include <QPainter>

namespace hexmarch::board {
namespace {

/// By terrain. Properties with no owner are the lightest things on the chart.
constexpr std::array<QRgb, rules::terrainCount> chartColours{
    0x00000000, 0xff80a851, 0xffcdbb94, 0xffa9794a, 0xff4a7845, 0xffb0a966, 0xff8b8272, 0xff5aa6c0,
    0xff7dbcb2, 0xff347e9a, 0xff514c4c, 0xffe9e4da, 0xffe9e4da, 0xffe9e4da, 0xffe9e4da, 0xffe9e4da};

QRgb chartColourOf(const Tile& tile) {
    const QRgb colour = tile.owner == Tile::nobody ? chartColours[static_cast<int>(tile.terrain)]
                                                   : liveryOf(tile.owner).colour | 0xff000000U;
    return tile.fogged && colour != 0 ? ((colour >> 1U) & 0x7f7f7fU) + 0xff080a1cU : colour;
}

void paintGrid(QPainter& painter, const Tiles& tiles, const Camera& camera, bool strong) {
    const double presence = std::clamp((camera.radius - (strong ? 3 : 8)) / 20, 0.0, 1.0);
    if (presence == 0) {
        return;
    }
    QList<QLineF> lines;
    camera.forEachVisible([&](Hex at) {
        if (camera.shows(at) && tiles[at].terrain != rules::Terrain::Void) {
            const QPolygonF corners = camera.outlineOf(at);
            for (int i = 0; i < 3; ++i) {
                if (tiles[at + hex::directions[i]].terrain != rules::Terrain::Void) {
                    lines.emplace_back(corners[i], corners[i + 1]);
                }
            }
        }
    });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(24, 36, 30, qRound(presence * (strong ? 105 : 40))),
                        camera.radius < 64 ? 1 : 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    painter.restore();
}

bool seesOnlyLand(const Tiles& tiles, const Camera& camera) {
    const QRectF inner = extentOf(tiles.shape()).adjusted(1, 1, -1, -1);
    const QRectF view(-camera.origin / camera.radius, camera.size / camera.radius);
    bool solid = inner.isValid() && inner.contains(view);
    camera.forEachVisible(
        [&](Hex at) { solid = solid && tiles[at].terrain != rules::Terrain::Void; });
    return solid;
}

/// The least view round the camera's whose edges lie on the ground's lattice.
Camera alignedToGround(Camera camera) {
    const auto floorOf = [](double pixels) {
        return std::floor(pixels / Ground::alignment) * Ground::alignment;
    };
    const QPointF origin(-floorOf(-camera.origin.x()), -floorOf(-camera.origin.y()));
    const QPointF slack = origin - camera.origin;
    camera.size = {-floorOf(-camera.size.width() - slack.x()),
                   -floorOf(-camera.size.height() - slack.y())};
    camera.origin = origin;
    return camera;
}

} // namespace

QImage paintChart(const Tiles& tiles, const Camera& camera, QRgb beyond) {
    QImage image(camera.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(beyond);
    const QRect seen = camera.visibleHexes();
    const int width = image.width();
    // A line of pixels crosses one row of the even columns and one of the odd, a run for each hex.
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int first = seen.left(); first <= std::min(seen.left() + 1, seen.right()); ++first) {
            const double down =
                (y + 0.5 - camera.centreOf({first, 0}).y()) / (camera.radius * hex::rowPitch);
            const int row = qRound(down);
            if (row < 0 || row >= tiles.height()) {
                continue;
            }
            const double half = (1 - std::abs(down - row)) * camera.radius;
            const double pitch = hex::columnPitch * camera.radius;
            for (int x = first; x <= seen.right(); x += 2) {
                // A hair of overlap keeps rounding from leaving a gap.
                const double centre = camera.origin.x() + (x * pitch) + 0.5;
                const int from = std::max(0, static_cast<int>(centre - half));
                const int to = std::min(width, static_cast<int>(centre + half + 1e-6));
                if (const QRgb colour = from < to ? chartColourOf(tiles[Hex{x, row}]) : 0;
                    colour != 0) {
                    std::fill(line + from, line + to, colour);
                }
            }
        }
    }
    return image;
}

QImage paintLand(const Tiles& tiles, const Camera& camera, Sprites& sprites, bool strongGrid) {
    if (camera.radius < leastLandscapeRadius || camera.visibleHexes().isEmpty()) {
        return {};
    }
    const Camera aligned = alignedToGround(camera);
    const bool solid = seesOnlyLand(tiles, camera);
    QImage image(aligned.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    Ground(tiles, aligned).paint(image);
    {
        QPainter painter(&image);
        paintGrid(painter, tiles, aligned, strongGrid);
        paintRoads(painter, sprites, tiles, aligned);
        if (!solid) {
            cutOutVoid(painter, tiles, aligned);
        }
        paintScenery(painter, sprites, tiles, aligned);
    }
    if (solid) {
        image.reinterpretAsFormat(QImage::Format_RGB32);
    }
    return aligned == camera
               ? image
               : image.copy({(aligned.origin - camera.origin).toPoint(), camera.size.toSize()});
}

QImage finishLand(QImage land, const Tiles& tiles, const Camera& camera, Sprites& sprites) {
    const bool detailed = !land.isNull();
    if (detailed) {
        veil(land, tiles, camera);
    } else {
        land = paintChart(tiles, camera);
    }
    if (land.hasAlphaChannel()) {
        QPainter painter(&land);
        if (detailed) {
            paintBoardShadow(painter, sprites, tiles, camera);
        }
        paintTable(painter, camera);
    }
    land.reinterpretAsFormat(QImage::Format_RGB32);
    return land;
}

} // namespace hexmarch::board
