#include "core/arena/solver.hpp"
#include "core/io/campaign/campaign_file.hpp"
#include "core/io/rules_file.hpp"

#include <gtest/gtest.h>

namespace hexmarch::arena {
namespace {

std::vector<io::Mission> shippedMissions(const std::string& folder) {
    const Result<io::Campaign> campaign = io::readCampaign("maps/" + folder + "/campaign.toml");
    if (!campaign) {
        throw std::runtime_error(campaign.error().text());
    }
    return campaign->missions;
}

io::Medal medalEarned(const io::Mission& mission, const Result<ai::Match>& match) {
    EXPECT_TRUE(match) << match.error().text();
    return match ? mission.medalFor(match->game(), 0) : io::Medal::None;
}

// After a change to a map or to the rules, `hexmarch-cli solve` stores new solutions.
TEST(ShippedCampaign, EveryMissionHasAReplayThatEarnsGold) {
    const std::vector<io::Mission> missions = shippedMissions("campaign");
    EXPECT_EQ(missions.size(), 12U);
    for (const io::Mission& mission : missions) {
        EXPECT_EQ(medalEarned(mission, io::readSolution(mission, io::standardRules())),
                  io::Medal::Gold)
            << mission.id;
        EXPECT_FALSE(mission.briefing.empty() || mission.epilogue.empty()) << mission.id;
    }
}

TEST(ShippedCampaign, NoMissionIsWonByDoingNothing) {
    for (const io::Mission& mission : shippedMissions("campaign")) {
        // An ally may win the war alone, but not in time for a medal worth having.
        EXPECT_LE(medalEarned(mission, playMission(mission, io::standardRules(), "idle", 1)),
                  mission.seats.size() > 2 ? io::Medal::Bronze : io::Medal::None)
            << mission.id;
    }
}

TEST(ShippedPuzzles, EachStoredSolutionBeatsItsOpponent) {
    const std::vector<io::Mission> puzzles = shippedMissions("puzzles");
    EXPECT_EQ(puzzles.size(), 15U);
    for (const io::Mission& puzzle : puzzles) {
        SCOPED_TRACE(puzzle.id);
        const Result<ai::Match> stored = io::readSolution(puzzle, io::standardRules());
        ASSERT_EQ(medalEarned(puzzle, stored), io::Medal::Gold);
        EXPECT_EQ(medalEarned(puzzle, followSolution(puzzle, io::standardRules(), *stored)),
                  io::Medal::Gold);
        EXPECT_TRUE(puzzle.isPuzzle());
        EXPECT_GE(puzzle.hints.size(), 2U);
    }
}

TEST(ShippedPuzzles, NoneFallsToRecruitOrToWaiting) {
    for (const io::Mission& puzzle : shippedMissions("puzzles")) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            for (const char* standIn : {"recruit", "idle"}) {
                EXPECT_EQ(
                    medalEarned(puzzle, playMission(puzzle, io::standardRules(), standIn, seed)),
                    io::Medal::None)
                    << puzzle.id << ", " << standIn;
            }
        }
    }
}

TEST(Solver, FindsAPuzzlesAnswerWithNoOrderToSpare) {
    const io::Mission taxi = shippedMissions("puzzles").at(2);
    const rules::Game game = solveMission(taxi, io::standardRules(), 4).value().game();
    ASSERT_EQ(game.orderCount(), 2);
    EXPECT_EQ(game.history()[0].order.action, rules::Action::Board);
    EXPECT_EQ(game.history()[1].order.action, rules::Action::Unload);
}

TEST(Solver, SaysWhenItFindsNoWin) {
    io::Mission taxi = shippedMissions("puzzles").at(2);
    taxi.map.players[0].units.pop_back();
    EXPECT_FALSE(solveMission(taxi, io::standardRules(), 1));
}

} // namespace
} // namespace hexmarch::arena
