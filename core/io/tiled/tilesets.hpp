#pragma once

#include "core/io/map_file.hpp"
#include "core/io/tiled/document.hpp"

#include <set>
#include <unordered_map>

namespace hexmarch::io::tiled {

/// Ends the names of the tileset and the picture that an export writes.
inline constexpr std::string_view exportedTilesSuffix = "-tiles";

/// Says which terrain each tile of a map is, and keeps count of those that nothing names.
class Tilesets {
public:
    /// `folder` is the map's.
    Tilesets(const Json& map, const Path& folder, const TileTable& table);

    /// By the table, else by the tileset. Each call counts as a use of the tile.
    std::optional<rules::Terrain> use(std::uint32_t gid);

    /// Adds the unnamed tiles, and what was missing or guessed.
    void reportTo(MapFile& file) const;

private:
    struct Tile {
        std::string name;
        UnnamedTile look;
    };
    struct Tileset {
        std::string name;
        /// Its first tile.
        UnnamedTile sheet;
        int columns = 0;
        int spacing = 0;
        std::map<int, Tile> tiles;
    };
    struct Use {
        std::optional<rules::Terrain> terrain;
        int count = 0;
    };

    static Tileset describe(const Json& json, const Path& folder);
    Tileset load(const Path& path, bool exported);
    [[nodiscard]] Tile tileOf(std::uint32_t gid) const;

    TileTable table_;
    /// By their first ids.
    std::map<std::uint32_t, Tileset> tilesets_;
    std::int64_t bytesLeft_ = maxMapBytes;
    std::unordered_map<std::uint32_t, Use> uses_;
    std::vector<std::string> missing_;
    std::set<std::string> guesses_;
};

} // namespace hexmarch::io::tiled
