#include "core/io/map_file.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

std::string errorAfter(std::string_view from, std::string_view to) {
    return errorOf(parseMap(edited(fullMap, from, to)));
}

std::string flawAfter(std::string_view from, std::string_view to) {
    const auto flaws = must(parseMapFile(edited(fullMap, from, to))).flaws(standardRules());
    return flaws.empty() ? "(no flaw)" : flaws.front().what.text();
}

TEST(Hexmap, ReadsEveryKey) {
    const rules::Map map = must(parseMap(fullMap));
    EXPECT_EQ(map.shape(), hex::Shape(10, 4));
    EXPECT_EQ((map.terrain[hex::Hex{4, 1}]), rules::Terrain::Bridge);
    EXPECT_EQ(map.goal, (rules::Goal{30, 0, 9, hex::Hex{6, 0}, hex::Hex{0, 0}, 0}));
    EXPECT_EQ(map.players[0].units[1].cargo[0], (rules::Placement{.type = "bazooka", .hp = 40}));
    EXPECT_EQ(map.players[1],
              (rules::Side{
                  "", 2, 0, 70, {{7, 1}, {7, 2}, {8, 1}}, {{"tank", {6, 1}, 60, true, 2, {}, 3}}}));
    EXPECT_EQ(map.waves, (std::vector<rules::Wave>{{3, 1, {{"recon", {7, 0}}}}}));
    EXPECT_EQ(map.messages[0], (rules::Message{2, 0, "true", "Hold the bridge.", hex::Hex{4, 1}}));
    EXPECT_TRUE(rules::flawsOf(map, standardRules()).empty());
}

TEST(Hexmap, WritesWhatItReadsBack) {
    rules::Map map = must(parseMap(fullMap));
    map.building = map.capturing = map.lateSeatBonus = false;
    for (const char* text :
         {"", "'''\"\"\"\\", "\r\n\x01\x7f", " # [a] ", "\u00a0\u2028\U0001f3f0"}) {
        map.description = map.players[0].name = text;
        EXPECT_EQ(must(parseMap(mapText(map))), map) << text;
    }
}

TEST(Hexmap, ReadsTheSameHoweverItWasTyped) {
    const rules::Map clean = must(parseMap(fullMap));
    const QString text = QString::fromUtf8(fullMap);
    const QString wide = QChar(QChar::ByteOrderMark) + text;
    for (const std::string& variant :
         {QString(text).replace("\n", "\r\n").toStdString(),
          QString(text).replace("\n", "\r").toStdString(),
          QString(text).replace("\n", " \t\n\n").toStdString(), wide.toStdString(),
          std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()),
          edited(fullMap, "H F . * - . T . A ~", "\thf.*-\u00a0.t .a~"),
          edited(fullMap, "fog = true", "\u00a0Fog=TRUE # it's [misty"),
          edited(fullMap, R"(type = "tank")", "TYPE = 'Tank'")}) {
        EXPECT_EQ(must(parseMap(variant)), clean) << variant;
    }
}

TEST(Hexmap, GivesTheLineAndTheNearestSpelling) {
    EXPECT_EQ(errorAfter("funds", "fnuds"), "line 24: 'fnuds' is unknown. Did you mean 'funds'?");
    EXPECT_THAT(errorAfter("terrain", "terain"), HasSubstr("line 6: 'terain' is unknown"));
    EXPECT_THAT(errorAfter("\"guard\"", "\"gaurd\""), HasSubstr("Did you mean 'guard'?"));
    EXPECT_THAT(errorAfter("n ^", "n M"),
                HasSubstr("line 9: 'M' is not a terrain glyph. Did you mean '^'"));
    EXPECT_EQ(errorAfter("P ~", "P"), "line 8: This row has 9 hexes, and the first row has 10.");
    EXPECT_EQ(errorAfter("hp = 60", "hp = 0"),
              "line 35: 'hp' must be a whole number from 1 to 100.");
    EXPECT_THAT(errorAfter("9000", "99999999999"), HasSubstr("line 24: 'funds' must be"));
    EXPECT_THAT(errorAfter("days = 30", "days = = 30"),
                HasSubstr("line 14: This is not valid TOML"));
    EXPECT_THAT(errorAfter("\"12\"", "“12”"), HasSubstr("line 22: This must go inside straight"));
    EXPECT_THAT(errorAfter("Other", "\xd6ther"), HasSubstr("line 3: This is not UTF-8"));
    EXPECT_THAT(errorAfter("format = 1", "format = 2\nweather = 1"), HasSubstr("newer version"));
}

TEST(Hexmap, GivesAFlawItsLine) {
    EXPECT_THAT(flawAfter("at = [6, 1]", "at = [9, 0]"), testing::StartsWith("line 35: "));
    EXPECT_THAT(flawAfter("[1, 0]", "[2, 0]"), testing::StartsWith("line 25: "));
    EXPECT_THAT(flawAfter("at = [6, 1]", "at = [6, 9]"), testing::StartsWith("line 35: "));
    EXPECT_THAT(flawAfter("player = 2", "player = 5"), testing::StartsWith("line 39: "));
    EXPECT_THAT(
        flawAfter("\"tank\"", "\"tnak\""),
        testing::AllOf(testing::StartsWith("line 35: "), HasSubstr("Did you mean 'tank'?")));
}

TEST(Hexmap, AFlawedMapIsSavedAndReopenedButNotPlayed) {
    const Scratch scratch;
    rules::Map map = must(parseMap(fullMap));
    map.players[0].units.push_back({.type = "dragon", .at = {-3, 40}});
    map.waves[0].player = 8;
    const Path path = scratch / "черновик/下書き.HEXMAP";
    must(writeMap(path, map));
    EXPECT_EQ(must(readMap(path)), map);
    EXPECT_THAT(errorOf(openMatch(path, standardRules())), HasSubstr("下書き.HEXMAP: line "));
}

TEST(Hexmap, NeverWritesWhatItCouldNotReadBack) {
    const Scratch scratch;
    const Path path = scratch.write("a.hexmap", fullMap);
    rules::Map map = must(readMap(path));
    map.players[0].funds = -1;
    EXPECT_THAT(errorOf(writeMap(path, map)), HasSubstr("'funds' must be"));
    EXPECT_EQ(must(readFile(path)), fullMap);
}

TEST(Hexmap, NamesEachLimit) {
    const auto sized = [](int width, int height) {
        return "terrain = '''\n" + repeated(std::string(width, '.') + '\n', height) + "'''\n";
    };
    EXPECT_EQ(must(parseMap(sized(512, 512))).shape(), hex::Shape(512, 512));
    EXPECT_THAT(errorOf(parseMap(sized(513, 1))), HasSubstr("limit is 512×512"));
    EXPECT_THAT(errorOf(parseMap(sized(1, 513))), HasSubstr("limit is 512×512"));
    EXPECT_THAT(errorOf(parseMap(sized(0, 0))), HasSubstr("no hexes"));
    EXPECT_TRUE(parseMap(sized(1, 1) + repeated("[[players]]\n", 9)));
    EXPECT_THAT(errorOf(parseMap(sized(1, 1) + repeated("[[players]]\n", 10))),
                HasSubstr("9 players"));
    for (const std::string& deep :
         {"a = " + repeated("[", 99'999), "a = " + repeated("{a=", 99'999),
          repeated("a.", 99'999) + "a = 1"}) {
        EXPECT_THAT(errorOf(parseMap(deep)), HasSubstr("64 levels"));
    }
    EXPECT_THAT(errorOf(parseMap("a = [" + repeated("0,", maxValues))),
                HasSubstr("1000000 values"));
    EXPECT_THAT(errorOf(parseMap(repeated("[[a]]\n", maxTomlKeys + 1))), HasSubstr("100000 keys"));

    const Scratch scratch;
    const Path huge = scratch.write("huge.hexmap", "");
    std::filesystem::resize_file(huge, maxMapBytes + 1);
    EXPECT_THAT(errorOf(readMap(huge)), HasSubstr("16 MiB"));
    EXPECT_THAT(errorOf(readMap(scratch.path())), HasSubstr("is a folder"));
}

TEST(Hexmap, RefusesAnArmyPastTheLimit) {
    const Scratch scratch;
    rules::Map map{.terrain = hex::Grid({251, 1}, rules::Terrain::Plains), .players = {{}, {}}};
    map.shape().forEach([&](hex::Hex at) { map.players[0].units.push_back({"infantry", at}); });
    EXPECT_THAT(errorOf(openMatch(scratch.write("a.hexmap", mapText(map)), standardRules())),
                HasSubstr("250"));
}

TEST(FileName, StaysInItsFolder) {
    EXPECT_EQ(safeFileName("../../etc/passwd"), "_.._etc_passwd");
    EXPECT_EQ(safeFileName(" .. "), "untitled");
    EXPECT_EQ(safeFileName("Брод: 渡\n"), "Брод_ 渡_");
}

} // namespace
} // namespace hexmarch::io
