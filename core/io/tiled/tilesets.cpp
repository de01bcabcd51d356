#include "core/io/tiled/tilesets.hpp"

#include "core/io/json/values.hpp"
#include "core/io/text/text.hpp"

namespace hexmarch::io::tiled {
namespace {

using rules::Terrain;

constexpr int maxTileId = 0x0FFFFFFF;
constexpr int maxPixels = 30000;
constexpr std::size_t maxDistinctTiles = 1 << 14;

std::optional<Terrain> terrainMeantBy(const std::string& name) {
    static const std::map<std::string, Terrain> synonyms{
        {"plain", Terrain::Plains},     {"grass", Terrain::Plains},
        {"land", Terrain::Plains},      {"field", Terrain::Plains},
        {"path", Terrain::Road},        {"wood", Terrain::Forest},
        {"woods", Terrain::Forest},     {"trees", Terrain::Forest},
        {"hill", Terrain::Hills},       {"mountains", Terrain::Mountain},
        {"stream", Terrain::River},     {"beach", Terrain::Shoal},
        {"swamp", Terrain::Shoal},      {"ocean", Terrain::Sea},
        {"water", Terrain::Sea},        {"lake", Terrain::Sea},
        {"wall", Terrain::Cliff},       {"village", Terrain::Town},
        {"city", Terrain::Town},        {"house", Terrain::Town},
        {"airport", Terrain::Airfield}, {"harbour", Terrain::Port},
        {"harbor", Terrain::Port},      {"headquarters", Terrain::Hq}};
    const auto found = synonyms.find(name);
    return found != synonyms.end() ? std::optional(found->second) : std::nullopt;
}

std::string nameOfTile(const Json& tile) {
    std::string name = classOf(tile);
    const Properties properties = propertiesOf(tile);
    for (const char* key : {"terrain", "type"}) {
        if (!rules::terrainNamed(name) && properties.contains(key)) {
            name = asWord(properties.at(key));
        }
    }
    return name;
}

Path pictureOf(const Json& json, const Path& folder) {
    const std::string image = textIn(json, "image");
    return image.empty() ? Path() : (folder / image).lexically_normal();
}

} // namespace

Tilesets::Tilesets(const Json& map, const Path& folder, const TileTable& table) {
    for (const auto& [key, terrain] : table) {
        table_[asWord(key)] = terrain;
    }
    const bool exported = propertiesOf(map).contains("hexmarch");
    std::set<std::string> names;
    for (const Json& entry : listIn(map, "tilesets")) {
        const int first = integerIn(entry, "firstgid", 1, maxTileId);
        const std::string source = textIn(entry, "source");
        Tileset tileset =
            source.empty() ? describe(entry, folder) : load(folder / source, exported);
        tileset.name = asWord(excerpt(tileset.name));
        if (!names.insert(tileset.name).second) {
            tileset.name += "@" + std::to_string(first);
        }
        tilesets_[first] = std::move(tileset);
    }
}

Tilesets::Tileset Tilesets::describe(const Json& json, const Path& folder) {
    const auto pixels = [](const Json& in, const char* key) {
        return integerIn(in, key, 0, maxPixels);
    };
    const int margin = pixels(json, "margin");
    Tileset tileset{.name = textIn(json, "name"),
                    .sheet = {.picture = pictureOf(json, folder),
                              .x = margin,
                              .y = margin,
                              .width = pixels(json, "tilewidth"),
                              .height = pixels(json, "tileheight")},
                    .columns = pixels(json, "columns"),
                    .spacing = pixels(json, "spacing")};
    if (const int pitch = tileset.sheet.width + tileset.spacing;
        tileset.columns == 0 && pitch > 0) {
        tileset.columns = (pixels(json, "imagewidth") - margin + tileset.spacing) / pitch;
    }
    // Before Tiled 1.2 the JSON form had an object here, with no names in it.
    if (const Json* tiles = findIn(json, "tiles"); tiles != nullptr && tiles->is_array()) {
        for (const Json& tile : *tiles) {
            tileset.tiles[integerIn(tile, "id", 0, maxTileId)] = {
                nameOfTile(tile),
                {.picture = pictureOf(tile, folder),
                 .x = pixels(tile, "x"),
                 .y = pixels(tile, "y"),
                 .width = pixels(tile, "width"),
                 .height = pixels(tile, "height")}};
        }
    }
    return tileset;
}

Tilesets::Tileset Tilesets::load(const Path& path, bool exported) {
    // A map may name anything, so nothing is opened but a plain file.
    if (std::error_code absent; std::filesystem::is_regular_file(path, absent)) {
        Result<Tileset> tileset = attempt([&] {
            const std::string bytes = orRefuse(readFile(path, bytesLeft_));
            bytesLeft_ -= std::ssize(bytes);
            return describe(parseDocument(bytes), path.parent_path());
        });
        if (tileset) {
            return std::move(*tileset);
        }
    }
    Tileset standIn{.name = path.stem().string()};
    if (exported && standIn.name.ends_with(exportedTilesSuffix)) {
        for (int id = 0; id < rules::terrainCount; ++id) {
            standIn.tiles[id].name = terrainNames()[id];
        }
    } else {
        missing_.push_back(excerpt(path.filename().string()));
    }
    return standIn;
}

Tilesets::Tile Tilesets::tileOf(std::uint32_t gid) const {
    const auto after = tilesets_.upper_bound(gid);
    if (after == tilesets_.begin()) {
        return {.look = {.key = "tile:" + std::to_string(gid)}};
    }
    const auto& [first, tileset] = *std::prev(after);
    const auto id = static_cast<int>(gid - first);
    const auto listed = tileset.tiles.find(id);
    Tile tile = listed != tileset.tiles.end() ? listed->second : Tile();
    if (tile.look.picture.empty() && tileset.columns > 0 && id / tileset.columns < maxPixels) {
        tile.look = tileset.sheet;
        tile.look.x += (id % tileset.columns) * (tile.look.width + tileset.spacing);
        tile.look.y += (id / tileset.columns) * (tile.look.height + tileset.spacing);
    }
    tile.look.key = tileset.name + ":" + std::to_string(id);
    return tile;
}

std::optional<Terrain> Tilesets::use(std::uint32_t gid) {
    Use& known = uses_[gid];
    if (known.count++ > 0) {
        return known.terrain;
    }
    if (uses_.size() > maxDistinctTiles) {
        refuse(phrase("It uses more than the limit of %1 different tiles.").with(maxDistinctTiles));
    }
    const Tile tile = tileOf(gid);
    const auto told = table_.find(tile.look.key);
    known.terrain = told != table_.end() ? told->second : rules::terrainNamed(tile.name);
    if (!known.terrain) {
        known.terrain = terrainMeantBy(tile.name);
        if (known.terrain) {
            guesses_.insert(tile.name + "→" + std::string(nameOf(*known.terrain)));
        }
    }
    return known.terrain;
}

void Tilesets::reportTo(MapFile& file) const {
    std::vector<std::string> unnamed;
    std::set<std::string> used;
    for (const auto& [gid, known] : std::map(uses_.begin(), uses_.end())) {
        UnnamedTile look = tileOf(gid).look;
        used.insert(look.key);
        if (!known.terrain) {
            look.count = known.count;
            unnamed.push_back(look.key);
            file.unnamedTiles.push_back(std::move(look));
        }
    }
    std::vector<std::string> strays;
    for (const auto& [key, terrain] : table_) {
        if (!used.contains(key)) {
            strays.push_back(key);
        }
    }
    const auto report = [&](Phrase sentence, const std::vector<std::string>& items) {
        if (!items.empty()) {
            file.report.push_back(std::move(sentence).with(listed(items)));
        }
    };
    report(phrase("These tilesets are missing or could not be read: %1"), missing_);
    report(phrase("These tile names were taken for terrains: %1"),
           {guesses_.begin(), guesses_.end()});
    report(phrase("These tiles name no terrain, and became plains: %1"), unnamed);
    report(phrase("The map does not use these tiles of the table: %1"), strays);
}

} // namespace hexmarch::io::tiled
