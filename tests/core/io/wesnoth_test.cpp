#include "core/io/folders.hpp"
#include "core/io/wesnoth/wesnoth.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

/// The rows, inside a border.
std::string bordered(const std::vector<std::string>& rows) {
    const std::string edge =
        repeated("Xu, ", static_cast<int>(std::ranges::count(rows[0], ',')) + 2) + "Xu\n";
    std::string text = edge;
    for (const std::string& row : rows) {
        text += "Xu, " + row + ", Xu\n";
    }
    return text + edge;
}

std::string glyphsOfWesnoth(const std::string& row) {
    return glyphRows(must(parseWesnoth(bordered({row}), "")).map.terrain)[0];
}

TEST(Wesnoth, TheFirstRowThatMatchesDecides) {
    EXPECT_EQ(glyphsOfWesnoth("Mm^Vhh, _off^_usr, Xv, Gg^_fme, Wo^Bw|, Xu, Qxu, Mv, Mm^Xm, Gg^Eqf"),
              "T___+#####");
    EXPECT_EQ(glyphsOfWesnoth("Kh, Gg^Kov, Ch, Gg^Cov, Mm^Fp, Wot, Wwf, Wwrg, Ss, Ww"),
              "FF==^~:::-");
    EXPECT_EQ(glyphsOfWesnoth("Hh^Fp, Uu^Uf, Tb, Hh, Uhe, Dd^Dr, Re, Urb, Urc, Aa, Home Gg, Zz"),
              "***nnn==....");
}

TEST(Wesnoth, GivesEachPlayerABaseInItsCastleOrElseNearby) {
    const MapFile file = must(parseWesnoth(
        bordered({"Ch, Ch, Ch, 7 Kh, Gg, Gg, Gg, Gg, Gg, Gg, Gg^Ve, 3 Gg, Wo, Gg"}), ""));
    EXPECT_EQ(glyphRows(file.map.terrain)[0], "AFFH...AFFTH~.");
    EXPECT_EQ(file.map.players[0].owns[0], (hex::Hex{11, 0}));
    EXPECT_EQ(file.report[1].text(), "Sides were renumbered: 3→1, 7→2");
}

TEST(Wesnoth, ReadsAnyDress) {
    const std::string plain = bordered({"Gg, Hh", "Ww, Mm"});
    for (const std::string& text :
         {"border_size=1\r\nusage=map\r\n\r\n" + plain, "\xef\xbb\xbf" + plain + "\n\n",
          edited(plain, "Gg, Hh, Xu", "Gg\t,Hh      ,Xu,"), edited(plain, ", Hh", ",\u00a0Hh"),
          "# map_data=\"no\"\n[scenario]\n  name=\"a, b\"\n  map_data=\"" + plain +
              "\"\n[/scenario]"}) {
        EXPECT_THAT(glyphRows(must(parseWesnoth(text, "")).map.terrain),
                    testing::ElementsAre(".n", "-^"));
    }
}

TEST(Wesnoth, SaysWhatIsWrong) {
    const auto error = [](const std::string& text) { return errorOf(parseWesnoth(text, "")); };
    EXPECT_EQ(error(bordered({"Gg, Gg", "Gg"})),
              "line 3: This row has 3 hexes, and the first row has 4.");
    EXPECT_EQ(error(bordered({"Gg, Grassland"})),
              "line 2: 'Grassland' is not a Wesnoth terrain code.");
    EXPECT_THAT(error("map_data=\"{maps/a.map}\""), HasSubstr("in another file"));
    EXPECT_THAT(error(""), HasSubstr("no hexes"));
    EXPECT_THAT(error(bordered({repeated("Gg,", 512) + "Gg"})), HasSubstr("512×512"));
    EXPECT_THAT(must(parseWesnoth(bordered({"Zz"}), "")).report[1].text(), HasSubstr("plains: Zz"));
}

TEST(Wesnoth, OpensAllOfDebiansMaps) {
    const Path folder = "/usr/share/games/wesnoth/1.16/data/multiplayer/maps";
    if (!exists(folder)) {
        GTEST_SKIP() << "wesnoth-1.16-data is not installed";
    }
    int hexes = 0;
    int startless = 0;
    for (const Path& path : mapsIn(folder)) {
        const rules::Map map = must(openMatch(path, standardRules())).game().field().map();
        hexes += map.terrain.width() * map.terrain.height();
        startless += map.players.empty() ? 1 : 0;
        for (const rules::Side& side : map.players) {
            EXPECT_EQ(side.owns.size(), 4U) << path;
        }
    }
    EXPECT_EQ(mapsIn(folder).size(), 65U);
    EXPECT_EQ(hexes, 61'780);
    EXPECT_EQ(startless, 4);

    const rules::Map freelands = must(readMap(folder / "2p_The_Freelands.map"));
    EXPECT_EQ(freelands.shape(), hex::Shape(37, 24));
    EXPECT_EQ(freelands.players[0].owns[0], (hex::Hex{18, 3}));
    EXPECT_EQ(freelands.players[1].owns[0], (hex::Hex{18, 20}));
    EXPECT_EQ(std::ranges::count(freelands.terrain.cells(), rules::Terrain::Town), 16);
}

} // namespace
} // namespace hexmarch::io
