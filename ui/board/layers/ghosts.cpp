// The layers that show what is not there yet.

#include "ui/board/land/swatch.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/layers/stamp.hpp"
#include "ui/board/stage.hpp"

#include <QPainter>

#include <map>
#include <memory>

namespace hexmarch::board {

Layer ghostLayer(std::vector<Piece> pieces, double opacity) {
    return {
        Level::Above, [pieces = std::move(pieces), opacity, sprites = std::make_shared<Sprites>()](
                          QPainter& painter, const Camera& view) {
            paintInDevicePixels(painter, view, [&](const Camera& camera) {
                paintFigures(painter, *sprites, camera, restingFigures(pieces, camera, opacity));
            });
        }};
}

Layer previewLayer(std::vector<std::pair<Hex, Tile>> tiles) {
    std::ranges::stable_sort(tiles, {},
                             [](const auto& tile) { return hex::centreOf(tile.first).y; });
    return {Level::Ground, [tiles = std::move(tiles)](QPainter& painter, const Camera& camera) {
                const auto swatchOf = [&](Tile tile) {
                    const QString key =
                        QString("swatch/%1/%2").arg(static_cast<int>(tile.terrain)).arg(tile.owner);
                    return stamp(camera, key, QSizeF(2.4, 2.8) * camera.radius, [&](QPainter& on) {
                        on.scale(1 / camera.pixelRatio, 1 / camera.pixelRatio);
                        paintSwatch(on, tile, {}, camera.radius * camera.pixelRatio);
                    });
                };
                std::map<std::pair<rules::Terrain, int>, QPixmap> swatches;
                painter.setOpacity(0.8);
                for (const auto& [at, tile] : tiles) {
                    if (camera.shape.contains(at) && camera.shows(at)) {
                        QPixmap& swatch = swatches[{tile.terrain, tile.owner}];
                        if (swatch.isNull()) {
                            swatch = swatchOf(tile);
                        }
                        put(painter, swatch, camera.centreOf(at));
                    }
                }
            }};
}

} // namespace hexmarch::board
