#include "core/arena/ratings.hpp"
#include "core/arena/seat.hpp"
#include "core/arena/tournament.hpp"
#include "core/io/rules_file.hpp"
#include "tests/support/position.hpp"

#include <gmock/gmock.h>

namespace hexmarch::arena {
namespace {

Tournament smallTournament() {
    return {.maps = {test::randomMap(1), test::randomMap(2)},
            .rules = io::standardRules(),
            .entrants = {"random", "recruit,income=70"},
            .games = 3,
            .jobs = 1};
}

std::vector<std::uint64_t> hashesOf(const Tournament& tournament) {
    std::vector<std::uint64_t> hashes;
    EXPECT_TRUE(play(tournament,
                     [&](const PlayedGame& game) { hashes.push_back(game.match.state().hash()); }));
    return hashes;
}

Scoreboard duels(int wins, int losses) {
    Scoreboard scores(2);
    for (int game = 0; game < wins + losses; ++game) {
        scores.add(std::array{0, 1}, {game < wins ? 1U : 2U});
    }
    return scores;
}

} // namespace

TEST(Tournament, JobsAndShardsChangeNoGameButTheSeedDoes) {
    Tournament tournament = smallTournament();
    const std::vector<std::uint64_t> all = hashesOf(tournament);
    ASSERT_EQ(all.size(), 6U);
    tournament.jobs = 3;
    EXPECT_EQ(hashesOf(tournament), all);
    tournament.shard = 1;
    tournament.shards = 4;
    EXPECT_THAT(hashesOf(tournament), testing::ElementsAre(all[1], all[5]));
    tournament = smallTournament();
    tournament.seed = 2;
    EXPECT_NE(hashesOf(tournament), all);
}

TEST(Tournament, SeatsRotateAndTheHandicapGoesWithThem) {
    std::vector<std::string> firstSeats;
    EXPECT_TRUE(play(smallTournament(), [&](const PlayedGame& game) {
        const int income = game.match.game().field().map().players[0].income;
        firstSeats.push_back(std::to_string(game.map) + ' ' + game.match.seats()[0].substr(0, 7) +
                             ' ' + std::to_string(income));
    }));
    EXPECT_THAT(firstSeats, testing::ElementsAre("0 random 100", "0 recruit 70", "1 random 100",
                                                 "1 recruit 70", "0 random 100", "1 random 100"));
}

TEST(Tournament, WithNoHistoryPlaysTheSameGamesAndKeepsNoOrders) {
    Tournament tournament = smallTournament();
    tournament.history = false;
    EXPECT_EQ(hashesOf(tournament), hashesOf(smallTournament()));
    EXPECT_TRUE(play(tournament,
                     [](const PlayedGame& game) { EXPECT_EQ(game.match.game().orderCount(), 0); }));
}

TEST(Tournament, SaysWhoResignedAndWhyEvenWithNoHistory) {
    struct Quitter : ai::Player {
        ai::Decision decide(const rules::PlayerView& /*view*/, ai::Plan& /*plan*/,
                            const ai::Request& /*request*/) override {
            return {rules::Order::resign(), verbatim("Enough.")};
        }
    };
    Tournament tournament = smallTournament();
    tournament.history = false;
    tournament.makePlayer = [](const std::string& /*seat*/) { return std::make_unique<Quitter>(); };
    EXPECT_TRUE(play(tournament, [](const PlayedGame& game) {
        EXPECT_EQ(game.forfeits.at(0), std::pair(0, verbatim("Enough.")));
    }));
}

TEST(Seat, AMistakeIsNamed) {
    EXPECT_EQ(parseSeat(" General , Effort = 10").value().effort, 10);
    EXPECT_THAT(parseSeat("sergeant").error().text(), testing::HasSubstr("Choose from recruit"));
    EXPECT_THAT(parseSeat("recruit,income=lots").error().text(),
                testing::HasSubstr("not \"lots\""));
    EXPECT_EQ(parseSeat("exec:bot --name a,b").value().command, "bot --name a,b");
}

TEST(Ratings, ThreeWinsInFourIsALeadOf191) {
    const std::vector<Rating> many = duels(3000, 1000).ratings();
    EXPECT_NEAR(many[0].elo - many[1].elo, 190.8, 0.5);
    EXPECT_NEAR(many[0].error + many[1].error, 12.4, 0.2);
    EXPECT_GT(duels(30, 10).ratings()[0].error, 9 * many[0].error);
    EXPECT_LT(duels(10, 0).ratings()[0].elo, 400);
}

TEST(SequentialTest, WaitsForEnoughEvidence) {
    const SequentialTest test{0, 20};
    EXPECT_EQ(test.finding({6, 0, 4}), SequentialTest::Finding::Undecided);
    EXPECT_EQ(test.finding({600, 0, 400}), SequentialTest::Finding::Stronger);
    EXPECT_EQ(test.finding({2000, 0, 2000}), SequentialTest::Finding::NotStronger);
}

} // namespace hexmarch::arena
