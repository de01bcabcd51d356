#include "core/io/json.hpp"
#include "tests/app/cli/program.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::cli {
namespace {

using namespace io::fixtures;
using io::Json;
using testing::HasSubstr;

class Cli : public testing::Test {
protected:
    Scratch scratch;
    std::string map = scratch.write("брод 渡.hexmap", fullMap);
};

TEST_F(Cli, InfoDescribesAMap) {
    const Json info = runCli({"info", map, "--json"}).json();
    EXPECT_EQ(info["width"], 10);
    EXPECT_EQ(info["players"], 2);
    EXPECT_EQ(info["to_move"], 1);
    EXPECT_EQ(info["funds"][0], 9000 + (3 * io::standardRules().income));
    EXPECT_EQ(info["terrain"][0], "HF.*-.T.A~");
    EXPECT_EQ(info["properties"][2],
              Json::parse(R"({"at": [6, 0], "kind": "town", "owner": null})"));
    EXPECT_EQ(runCli({"--json", "info", map}).json(), info);
    EXPECT_THAT(runCli({"info", map}).out, HasSubstr(info["hash"].get<std::string>()));
}

TEST_F(Cli, InfoTakesAMapWithNoPlayers) {
    const std::string empty = scratch.write("empty.hexmap", "terrain = 'T.'");
    EXPECT_EQ(runCli({"info", empty, "--json"}).json()["players"], 0);
    EXPECT_EQ(runCli({"info", empty}).status, 0);
}

TEST_F(Cli, DistancesFollowTheRulesFile) {
    const std::string strip = scratch.write("strip.hexmap", "terrain = '.n^~.'");
    std::vector<std::string> call{"distances", strip, "--unit", "Infantry",
                                  "--from",    "0,0", "--json"};
    EXPECT_EQ(runCli(call).json()["cost"], Json::parse("[[0, 2, 5, null, null]]"));

    const std::string wading = edited(runCli({"rules", "--toml"}).out, "river = 2", "sea = 9");
    const std::string rules = scratch.write("wading.toml", wading);
    call.insert(call.end(), {"--rules", rules});
    EXPECT_EQ(runCli(call).json()["cost"], Json::parse("[[0, 2, 5, 14, 15]]"));
    const Json infantry = runCli({"--rules", rules, "rules", "--json"}).json()["units"]["infantry"];
    EXPECT_EQ(infantry["move"], 4);
    EXPECT_EQ(infantry["move_cost"]["sea"], 9);
    EXPECT_TRUE(infantry["move_cost"].at("river").is_null());
}

TEST_F(Cli, ReplayVerifiesASave) {
    const ai::Match match = playedMatch(30);
    const std::string save = scratch.write("a.hexsave", must(io::saveBytes(match)));
    EXPECT_EQ(runCli({"replay", save, "--verify", "--json"}).json(),
              Json({{"orders", 30}, {"hash", io::hashText(match.state().hash())}}));
    std::filesystem::resize_file(save, 500);
    EXPECT_EQ(runCli({"replay", save, "--verify"}).status, 1);
}

TEST_F(Cli, ASlipDoesNotWriteOverAMap) {
    EXPECT_EQ(runCli({"explain", map, "--ai", "recruit", "--save", map}).status, 2);
    EXPECT_THAT(runCli({"tune", map, "--games", "1"}).err, HasSubstr("does not make a .hexmap"));
    EXPECT_EQ(must(io::readFile(map)), fullMap);
}

TEST_F(Cli, ConvertsToTiledAndBack) {
    ASSERT_EQ(runCli({"convert", map, scratch / "out/a.TMX"}).status, 0);
    EXPECT_THAT(must(io::readFile(scratch / "out/a-tiles.png")), testing::StartsWith("\x89PNG"));
    ASSERT_EQ(runCli({"convert", scratch / "out/a.TMX", scratch / "back.hexmap"}).status, 0);
    EXPECT_EQ(must(io::readMap(scratch / "back.hexmap")), must(io::readMap(map)));
    EXPECT_EQ(runCli({"convert", map, scratch / "a.txt"}).status, 2);
}

TEST_F(Cli, PacksAndUnpacks) {
    ASSERT_EQ(runCli({"pack", scratch / "mine.hexpack", map}).status, 0);
    ASSERT_EQ(runCli({"unpack", scratch / "mine.hexpack", scratch.path()}).status, 0);
    EXPECT_EQ(must(io::readFile(scratch / "mine/брод 渡.hexmap")), fullMap);
}

TEST_F(Cli, ABadFileExitsWithOneAndABadCallWithTwo) {
    const std::string bad = scratch.write("bad.hexmap", "nmae = '\\u001b[2J'\nterrain = '.'");
    struct Case {
        std::vector<std::string> call;
        int status;
        const char* cause;
    };
    for (const auto& [call, status, cause] : std::vector<Case>{
             {{"info", bad, "--json"}, 1, "bad.hexmap: line 1: 'nmae' is unknown"},
             {{"info", "absent.hexmap"}, 1, "Cannot read absent.hexmap"},
             {{"rules", "--rules", bad}, 1, "bad.hexmap: line 1"},
             {{}, 2, "Give a command"},
             {{"ifno", map}, 2, "Did you mean 'info'?"},
             {{"info"}, 2, "FILE is required"},
             {{"info", map, "--loud"}, 2, "--loud"},
             {{"info", map, "--tile", "a:1=frost"}, 2, "Did you mean 'forest'?"},
             {{"distances", map, "--unit", "tnak", "--from", "0,0"}, 2, "Did you mean 'tank'?"},
             {{"distances", map, "--unit", "tank", "--from", "10,0"}, 2, "off the map"},
             {{"distances", map, "--unit", "tank", "--from", "1"}, 2, "two whole numbers"}}) {
        const Finished finished = runCli(call);
        EXPECT_EQ(finished.status, status) << cause;
        EXPECT_THAT(finished.err, HasSubstr(cause));
        EXPECT_EQ(finished.out, "");
    }
    EXPECT_EQ(runCli({"info", "--help"}).status, 0);
}

} // namespace
} // namespace hexmarch::cli
