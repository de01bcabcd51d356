#pragma once

#include "core/io/file.hpp"
#include "core/rules/flaws.hpp"

#include <map>
#include <set>

namespace hexmarch::io {

enum class FileKind : std::uint8_t { Hexmap, Wesnoth, Tiled, Save, Pack, Unknown };

/// By its extension, in any letter case.
FileKind kindOf(const Path& path);

constexpr bool isMap(FileKind kind) {
    return kind <= FileKind::Tiled;
}

/// The patterns of one kind for a file dialog: "*.tmx *.tmj *.json".
std::string patternsOf(FileKind kind);

/// A tile of a Tiled map that does not say which terrain it is.
struct UnnamedTile {
    /// Its tileset's name and its id there: "hexmini:4".
    std::string key;
    /// How many cells use it.
    int count = 0;
    /// Empty where the tileset is missing. The file itself may be missing too.
    Path picture;
    /// Its rectangle in the picture. With no width, it is the whole picture.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Terrains by `UnnamedTile::key`.
using TileTable = std::map<std::string, rules::Terrain>;

/// Where a `.hexmap` says things, so that a flaw can be given its line.
struct MapLines {
    std::map<hex::Hex, int> ofHex;
    /// Positions off the map and players that it does not have, as a flaw words them.
    std::map<std::string, int> ofStray;
    std::set<std::string> unitTypes;
};

/// A map as read, flaws and all.
struct MapFile {
    rules::Map map;
    /// What an import converted, guessed or added, a sentence each. Empty for a `.hexmap`.
    std::vector<Phrase> report;
    /// These were made plains. Ask what they are, and import again with the answers.
    std::vector<UnnamedTile> unnamedTiles;
    MapLines lines;

    /// `rules::flawsOf`, each with its line and nearest spelling where the file gives them.
    [[nodiscard]] std::vector<rules::Flaw> flaws(const rules::Ruleset& rules) const;
};

/// Reads a `.hexmap`, a Wesnoth or Tiled map, or the map of a save. An unknown extension is taken
/// for a `.hexmap`. The map may have flaws, so that it can be checked and mended.
Result<MapFile> importMap(const Path& path, const TileTable& tiles = {});
/// `importMap` for those who want only the map.
Result<rules::Map> readMap(const Path& path);

/// The text of a `.hexmap`. `name` is for a map that gives none.
Result<MapFile> parseMapFile(std::string_view bytes, const std::string& name = {});
Result<rules::Map> parseMap(std::string_view bytes);

/// The text of a `.hexmap`, which `parseMap` reads back as the same map.
std::string mapText(const rules::Map& map);
/// Writes a `.hexmap` atomically. Flaws are no bar; a number that could not be read back is.
Result<> writeMap(const Path& path, const rules::Map& map);

/// A row of glyphs for each row of the map, with `gap` between glyphs.
std::vector<std::string> glyphRows(const hex::Grid<rules::Terrain>& terrain,
                                   std::string_view gap = {});

} // namespace hexmarch::io
