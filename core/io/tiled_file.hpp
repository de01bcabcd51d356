#pragma once

#include "core/io/map_file.hpp"

namespace hexmarch::io {

/// A picture of each terrain, side by side in the order of `rules::allTerrains`. Each is a
/// flat-topped hex that fills its tile.
struct TilesetPicture {
    /// The bytes of a PNG file.
    std::string png;
    int tileWidth = 0;
    int tileHeight = 0;
};

/// Writes a `.tmx`, and beside it its tileset and the picture. `importMap` reads the same map back.
Result<> writeTiled(const Path& path, const rules::Map& map, const TilesetPicture& picture);

/// TMX or JSON. `path` names the map and says where its tilesets are.
Result<MapFile> parseTiled(std::string_view bytes, const Path& path, const TileTable& tiles = {});

/// A TOML file of lines such as `"hexmini:4" = "forest"`.
Result<TileTable> readTileTable(const Path& path);

} // namespace hexmarch::io
