#include "tests/app/cli/program.hpp"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace hexmarch::cli {
namespace {

TEST(SolveCommand, ReplacesASolutionThatNoLongerWins) {
    const QTemporaryDir scratch;
    const io::Path folder = io::toPath(scratch.path());
    std::filesystem::copy("maps/puzzles", folder, std::filesystem::copy_options::recursive);
    const io::Path stored = folder / "solutions/03-taxi.jsonl";
    ASSERT_TRUE(io::writeFile(stored, "{\"do\": \"end\"}\n"));
    const std::string campaign = folder / "campaign.toml";

    EXPECT_EQ(runCli({"solve", campaign, "--mission", "3", "--games", "0"}).status, 1);
    const Finished solved = runCli({"solve", campaign, "--mission", "3", "--json"});
    ASSERT_EQ(solved.status, 0) << solved.err;
    EXPECT_EQ(solved.json()["missions"][0]["medal"], "gold");
    EXPECT_EQ(runCli({"solve", campaign, "--games", "0"}).status, 0);
    EXPECT_EQ(runCli({"solve", campaign, "--mission", "16"}).status, 2);
}

} // namespace
} // namespace hexmarch::cli
