#include "tests/app/cli/program.hpp"

#include <QTemporaryDir>
#include <gmock/gmock.h>

using namespace hexmarch;

namespace {

cli::Finished walkMario(const std::string& firstRows) {
    const QTemporaryDir folder;
    const io::Path file = io::toPath(folder.filePath("field.txt"));
    std::string text = firstRows;
    for (int row = 2; row < 10; ++row) {
        text += "..........\r\n";
    }
    EXPECT_TRUE(io::writeFile(file, text));
    return cli::runCli({"sr-mario", file.string(), "--steps", "2", "--json"});
}

} // namespace

TEST(RobotsCommand, OneSeedGivesTheSameGamesAndAnotherGivesOthers) {
    const auto play = [](const char* seed) {
        return cli::runCli({"robots", "--autopilot", "--rules", "bsd", "--games", "3", "--seed",
                            seed, "--json"})
            .json()["games"];
    };
    const auto games = play("1");
    ASSERT_EQ(games.size(), 3);
    EXPECT_GE(games[0]["level"], 1);
    EXPECT_GE(games[0]["score"], 0);
    EXPECT_EQ(play("1"), games);
    EXPECT_NE(play("2"), games);
    EXPECT_EQ(cli::runCli({"robots", "--autopilot", "--rules", "gnome"}).status, 2);
}

TEST(SrMarioCommand, GivesTheStartAnEntryForEachActionAndTheFate) {
    EXPECT_EQ(walkMario("\xef\xbb\xbf........>.\r\n..........\r\n").json(),
              R"({"fate": "loop", "path": [
        {"at": [8, 0], "heading": "east"},
        {"at": [9, 0], "heading": "east"},
        {"at": [9, 0], "heading": "south"}]})"_json);
}

TEST(SrMarioCommand, AMalformedFieldGetsItsLineAndCause) {
    const cli::Finished run = walkMario("^.........\n.....\n");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::HasSubstr("line 2: A row has ten cells, and this one has 5."));
}
