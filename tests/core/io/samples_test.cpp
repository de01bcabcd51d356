#include "core/io/json.hpp"
#include "tests/core/io/fixtures.hpp"

#include <QRegularExpression>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexmarch::io {
namespace {

using namespace fixtures;

void expectWesnothFigures(const Path& path, const rules::Map& map, const Json& figures) {
    EXPECT_EQ(map.shape(), hex::Shape(figures["width"], figures["height"]));
    // A start on a village is an HQ.
    const auto startsOnVillages =
        QString::fromStdString(must(readFile(path))).count(QRegularExpression(R"(\b\d+ \w+\^V)"));
    EXPECT_EQ(std::ranges::count(map.terrain.cells(), rules::Terrain::Town) + startsOnVillages,
              figures["villages"]);
    std::map<int, hex::Hex> starts;
    for (const auto& [side, at] : figures["starts"].items()) {
        starts[std::stoi(side)] = {at[0], at[1]};
    }
    ASSERT_EQ(map.players.size(), std::min<std::size_t>(starts.size(), rules::maxPlayers));
    for (int player = 0; const auto& [side, at] : starts) {
        const bool seated = player < rules::maxPlayers;
        EXPECT_EQ(map.terrain[at], seated ? rules::Terrain::Hq : rules::Terrain::Factory);
        EXPECT_EQ(map.ownerOf(at), seated ? std::optional(player++) : std::nullopt);
    }
}

void expectTiledFigures(const MapFile& file, const Json& figures) {
    const hex::Grid<rules::Terrain>& terrain = file.map.terrain;
    int filled = 0;
    int touches = 0;
    terrain.shape().forEach([&](hex::Hex at) {
        if (terrain[at] != rules::Terrain::Void) {
            ++filled;
            for (const hex::Hex next : hex::neighbours(at)) {
                touches += terrain[next] != rules::Terrain::Void ? 1 : 0;
            }
        }
    });
    EXPECT_EQ(filled, figures["filled"]);
    EXPECT_EQ(touches / 2, figures["adjacent_pairs"]);
    const bool transposed = figures["stagger_axis"] == "y";
    const int columns = figures[transposed ? "height" : "width"];
    EXPECT_THAT(terrain.width(), testing::AnyOf(columns, columns + 1));
    EXPECT_EQ(terrain.height(), figures[transposed ? "width" : "height"]);
    // One sample names some of its tiles.
    if (file.map.name != "hex-t2-05") {
        EXPECT_EQ(file.unnamedTiles.size(), figures["distinct_tiles"]);
    }
}

TEST(Samples, OtherPeoplesMapsImportWithTheirFigures) {
    const Path folder = "../shared/samples";
    if (!exists(folder / "expected.json")) {
        GTEST_SKIP() << "there are no sample maps in " << folder;
    }
    const Json expected = must(parseJson(must(readFile(folder / "expected.json"))));
    ASSERT_FALSE(expected.empty());
    for (const auto& [name, figures] : expected.items()) {
        SCOPED_TRACE(name);
        const MapFile file = must(importMap(folder / name));
        EXPECT_TRUE(openMatch(folder / name, standardRules()));
        if (figures.contains("villages")) {
            expectWesnothFigures(folder / name, file.map, figures);
        } else {
            expectTiledFigures(file, figures);
        }
    }
}

} // namespace
} // namespace hexmarch::io
