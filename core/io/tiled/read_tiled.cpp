#include "core/io/json/values.hpp"
#include "core/io/parse_file.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"
#include "core/io/tiled/settings.hpp"
#include "core/io/tiled/tilesets.hpp"
#include "core/io/tiled_file.hpp"

namespace hexmarch::io {
namespace tiled {
namespace {

constexpr int farthestCell = 1 << 24;
/// Sixty-four full layers of the largest map.
constexpr std::int64_t maxLayerCells = 64LL * rules::maxMapSide * rules::maxMapSide;

/// All the layers, laid on one another. It wraps round, since an infinite map may lie anywhere.
class Canvas {
public:
    /// Makes the map hold this cell.
    void include(hex::Hex cell) {
        low_ = {std::min(low_.x, cell.x), std::min(low_.y, cell.y)};
        high_ = {std::max(high_.x, cell.x), std::max(high_.y, cell.y)};
    }

    /// A tile that names no terrain is taken for a decoration of what lies under it.
    void paint(hex::Hex cell, std::optional<rules::Terrain> terrain) {
        include(cell);
        std::optional<rules::Terrain>& top = cells_[indexOf(cell)];
        top = terrain.value_or(top.value_or(rules::Terrain::Plains));
    }

    hex::Grid<rules::Terrain> terrain(Layout& layout, std::vector<Phrase>& report) const {
        const bool padded = layout.startAt(low_);
        const hex::Hex last = layout.hexOfCell(high_);
        requireMapSize(last.x + 1, last.y + 1);
        hex::Grid<rules::Terrain> grid({last.x + 1, last.y + 1}, rules::Terrain::Void);
        for (int y = low_.y; y <= high_.y; ++y) {
            for (int x = low_.x; x <= high_.x; ++x) {
                grid[layout.hexOfCell({x, y})] =
                    cells_[indexOf({x, y})].value_or(rules::Terrain::Void);
            }
        }
        report.push_back(
            phrase("Converted a Tiled map to %1×%2 hexes.").with(grid.width(), grid.height()));
        if (layout.transposed()) {
            report.push_back(phrase("Its hexes have pointy tops, so its rows became columns."));
        }
        if (padded) {
            report.push_back(
                phrase("A column of void was added, so that each hex keeps its neighbours."));
        }
        return grid;
    }

private:
    static constexpr unsigned side = rules::maxMapSide;

    static std::size_t indexOf(hex::Hex cell) {
        return ((static_cast<unsigned>(cell.y) % side) * side) +
               (static_cast<unsigned>(cell.x) % side);
    }

    std::vector<std::optional<rules::Terrain>> cells_{std::size_t{side} * side};
    hex::Hex low_{4 * farthestCell, 4 * farthestCell};
    hex::Hex high_{-4 * farthestCell, -4 * farthestCell};
};

hex::Shape shapeOf(const Json& json) {
    const int width = integerIn(json, "width", 0, farthestCell);
    const int height = integerIn(json, "height", 0, farthestCell);
    requireMapSize(width, height);
    return {width, height};
}

Canvas paintLayers(const Json& document, Tilesets& tilesets) {
    Canvas canvas;
    const Json* infinite = findIn(document, "infinite");
    if (infinite == nullptr || *infinite == false || *infinite == 0) {
        const hex::Shape shape = shapeOf(document);
        canvas.include({0, 0});
        canvas.include({shape.width() - 1, shape.height() - 1});
    }
    std::int64_t cells = 0;
    const auto paintBlock = [&](const Json& block, const Json& layer) {
        const hex::Shape shape = shapeOf(block);
        const int count = shape.width() * shape.height();
        cells += count;
        if (cells > maxLayerCells) {
            refuse(phrase("Its layers have more than the limit of %1 cells.").with(maxLayerCells));
        }
        const int left = integerIn(block, "x", -farthestCell, farthestCell);
        const int top = integerIn(block, "y", -farthestCell, farthestCell);
        const std::vector<std::uint32_t> ids = tileIdsOf(memberOf(block, "data"), layer, count);
        shape.forEach([&](hex::Hex at) {
            if (const std::uint32_t id = ids[(at.y * shape.width()) + at.x]; id != 0) {
                canvas.paint({left + at.x, top + at.y}, tilesets.use(id));
            }
        });
    };
    forEachLayer(document, "tilelayer", [&](const Json& layer) {
        for (const Json& chunk : listIn(layer, "chunks")) {
            paintBlock(chunk, layer);
        }
        if (findIn(layer, "data") != nullptr) {
            paintBlock(layer, layer);
        }
    });
    return canvas;
}

} // namespace
} // namespace tiled

Result<MapFile> parseTiled(std::string_view bytes, const Path& path, const TileTable& tiles) {
    return attempt([&] {
        const Json document = tiled::parseDocument(bytes);
        tiled::Layout layout(document);
        tiled::Tilesets tilesets(document, path.parent_path(), tiles);
        MapFile file{.map = {.name = path.stem().string()}};
        file.map.terrain = tiled::paintLayers(document, tilesets).terrain(layout, file.report);
        tilesets.reportTo(file);
        tiled::readSettings(document, layout, file);
        return file;
    });
}

Result<TileTable> readTileTable(const Path& path) {
    return readToml(path, [](const Field& top) {
        TileTable table;
        for (const Field& line : top.entries()) {
            table[line.key()] = rules::allTerrains[line.choice(terrainNames())];
        }
        return table;
    });
}

} // namespace hexmarch::io
