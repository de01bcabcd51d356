#include "tests/app/cli/program.hpp"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace hexmarch::cli {
namespace {

const std::string duelMap = "maps/skirmish/01-twin-fords.hexmap";

nlohmann::json explained(const std::string& file, const std::string& player, int turns,
                         std::vector<std::string> more = {}) {
    more.insert(more.begin(),
                {"explain", file, "--ai", player, "--turns", std::to_string(turns), "--json"});
    return runCli(more).json();
}

} // namespace

TEST(MatchCommand, ExplainReachesTheHashOfAGameAndItsRecordVerifies) {
    const QTemporaryDir folder;
    const std::string records = folder.filePath("new/records").toStdString();
    const nlohmann::json game =
        runCli({"match", duelMap, "--ai", "recruit", "--ai", "random,income=70", "--days", "6",
                "--record", records, "--json"})
            .json()["games"][0];
    EXPECT_EQ(explained(duelMap, "recruit", 100,
                        {"--ai", "random,income=70", "--days", "6", "--seed",
                         game["seed"].dump()})["hash"],
              game["hash"]);
    const std::string record = std::filesystem::directory_iterator(records)->path();
    EXPECT_EQ(runCli({"replay", record, "--verify", "--json"}).json()["hash"], game["hash"]);
}

TEST(MatchCommand, ABotThatFailsForfeitsAndTheMatchGoesOn) {
    const Finished finished =
        runCli({"match", duelMap, "--ai", "exec:true", "--ai", "idle", "--games", "2", "--json"});
    const nlohmann::json report = finished.json();
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(report["games"][0]["end"], "forfeit");
    EXPECT_EQ(report["games"][1]["winner"], 1);
    EXPECT_EQ(report["summary"][1]["wins"], 2);
}

TEST(MatchCommand, ABadCallExitsWithTwo) {
    EXPECT_EQ(runCli({"match", duelMap, "--ai", "sergeant"}).status, 2);
    EXPECT_EQ(runCli({"match", duelMap, "--ai", "idle", "--shard", "3/2"}).status, 2);
    EXPECT_EQ(runCli({"match", "missing.hexmap", "--ai", "idle"}).status, 1);
}

TEST(ExplainCommand, GoingOnFromASaveGivesTheSameGameAsNotStopping) {
    const QTemporaryDir folder;
    const std::string save = folder.filePath("half.hexsave").toStdString();
    for (const char* player : {"recruit", "random", "captain", "general,effort=5"}) {
        explained(duelMap, player, 5, {"--seed", "9", "--save", save});
        EXPECT_EQ(explained(save, player, 4, {"--seed", "9"})["hash"],
                  explained(duelMap, player, 9, {"--seed", "9"})["hash"])
            << player;
    }
}

} // namespace hexmarch::cli
