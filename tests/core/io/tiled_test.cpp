#include "core/io/tiled_file.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

using testing::ElementsAre;

constexpr std::string_view smallTmx = R"(<?xml version="1.0"?>
<map orientation="hexagonal" width="3" height="2" tilewidth="32" tileheight="28" hexsidelength="16"
     staggeraxis="x" staggerindex="odd">
 <tileset firstgid="1" name="My Tiles" tilewidth="32" tileheight="28" margin="1" spacing="2" columns="3">
  <image source="art/tiles.png"/>
  <tile id="0" type="Forest"/>
  <tile id="1" class="ocean"/>
  <tile id="2"><properties><property name="terrain" value="hq"/></properties></tile>
 </tileset>
 <layer name="ground" width="3" height="2"><data encoding="csv">1,2,3,
  0,5,2147483649</data></layer>
</map>)";

std::vector<std::string> tiledRows(std::string_view text, const TileTable& table = {}) {
    return glyphRows(must(parseTiled(text, "maps/a.tmx", table)).map.terrain);
}

TEST(Tiled, NamesTilesByTheTilesetOrTheTable) {
    EXPECT_THAT(tiledRows(smallTmx), ElementsAre("*~H", "_.*"));
    EXPECT_THAT(tiledRows(smallTmx, {{"My Tiles:4", rules::Terrain::Town},
                                     {"my_tiles:0", rules::Terrain::Hills}}),
                ElementsAre("n~H", "_Tn"));
    const Scratch scratch;
    EXPECT_EQ(must(readTileTable(scratch.write("t.toml", "'my_tiles:4' = 'Town'"))),
              (TileTable{{"my_tiles:4", rules::Terrain::Town}}));
}

TEST(Tiled, ListsAnUnnamedTileWithItsPicture) {
    const MapFile file = must(parseTiled(smallTmx, "maps/a.tmx"));
    ASSERT_EQ(file.unnamedTiles.size(), 1U);
    EXPECT_THAT(file.unnamedTiles[0],
                testing::FieldsAre("my_tiles:4", 1, Path("maps/art/tiles.png"), 35, 31, 32, 28));
    EXPECT_THAT(file.map.players.at(0).owns, ElementsAre(hex::Hex{2, 0}));
}

TEST(Tiled, TransposesAndPadsTheOtherLayouts) {
    const std::string pointy = edited(smallTmx, "axis=\"x\"", "axis=\"y\"");
    EXPECT_THAT(tiledRows(edited(smallTmx, "odd", "even")), ElementsAre("_*~H", "__.*"));
    EXPECT_THAT(tiledRows(pointy), ElementsAre("*_", "~.", "H*"));
    EXPECT_THAT(tiledRows(edited(pointy, "odd", "even")), ElementsAre("_*_", "_~.", "_H*"));
}

TEST(Tiled, AnUpperLayerCoversUnlessItsTileIsUnnamed) {
    EXPECT_THAT(tiledRows(edited(smallTmx, "</map>", R"(<group><layer width="3" height="2">
        <data><tile gid="5"/><tile gid="1"/><tile/><tile/><tile/><tile/></data></layer></group></map>)")),
                ElementsAre("**H", "_.*"));
}

TEST(Tiled, ARoundTripLosesNothing) {
    const Scratch scratch;
    rules::Map map = must(parseMap(fullMap));
    map.building = false;
    map.players.emplace_back();
    map.players[0].units.push_back({.type = "dragon", .at = {-3, 40}});
    const Path path = scratch / "брод & \"co\".tmx";
    must(writeTiled(path, map, {"png", 64, 56}));
    EXPECT_EQ(must(readMap(path)), map);

    const Path alone = scratch.write("elsewhere/alone.tmx", must(readFile(path)));
    EXPECT_EQ(must(readMap(alone)), map) << "with its tileset left behind";
}

TEST(Tiled, SaysWhatIsWrong) {
    const auto error = [](std::string_view from, std::string_view to) {
        return errorOf(parseTiled(edited(smallTmx, from, to), "a.tmx"));
    };
    EXPECT_THAT(error("hexagonal", "orthogonal"), HasSubstr("only a hexagonal"));
    EXPECT_THAT(error("1,2,3,", "1,2,"), HasSubstr("'ground' is damaged"));
    EXPECT_THAT(error("1,2,3,", "1,x,3,"), HasSubstr("'x' is not a tile id"));
    EXPECT_THAT(error("\"csv\"", "\"base64\" compression=\"zstd\""), HasSubstr("is damaged"));
    EXPECT_THAT(error("</layer>", ""), HasSubstr("line 12: This is not valid XML"));
    EXPECT_THAT(error("width=\"3\"", "width=\"100000\""), HasSubstr("512×512"));
    EXPECT_THAT(error("<layer", repeated("<group>", 99'999)), HasSubstr("64 levels"));
    EXPECT_THAT(error("<layer", "<layer" + repeated(" a = '1'", 1001)),
                HasSubstr("1000 attributes"));
    EXPECT_THAT(error("<map", "<!DOCTYPE map [<!ENTITY a \"b\">]><map"), HasSubstr("entities"));
    EXPECT_THAT(errorOf(parseTiled("{}", "a.json")), HasSubstr("not a Tiled map"));
    EXPECT_THAT(errorOf(parseTiled(R"({"orientation": "hexagonal", "infinite": true, "layers": [
        {"type": "tilelayer", "chunks": [{"x": -9999, "width": 1, "height": 1, "data": [1]},
                                         {"x": 9999, "width": 1, "height": 1, "data": [1]}]}]})",
                                   "a.tmj")),
                HasSubstr("512×512"));
}

} // namespace
} // namespace hexmarch::io
