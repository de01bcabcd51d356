#include "core/ai/match.hpp"
#include "core/ai/recruit/recruit.hpp"
#include "core/io/map_file.hpp"
#include "tests/support/position.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace hexmarch::ai {
namespace {

using namespace test;
using rules::Order;

Decision recruitDecides(const rules::Game& game) {
    Plan plan;
    return makeRecruit()->decide(game.view(game.state().toMove()), plan, {.seed = 1});
}

/// The first `recruits` sides are recruits, and the rest do nothing. Throws at a refused order.
rules::Game playedByRecruits(rules::Map map, int recruits, int days) {
    map.goal.days = map.goal.days.value_or(days);
    rules::Game game = start(std::move(map));
    const std::unique_ptr<Player> recruit = makeRecruit();
    for (Plan plan; !game.state().outcome();) {
        const rules::PlayerId side = game.state().toMove();
        played(game, side < recruits
                         ? recruit->decide(game.view(side), plan, {.explain = false}).order
                         : Order::end());
    }
    return game;
}

testing::AssertionResult conquers(const rules::Map& map, int days = 60) {
    const rules::Outcome outcome = *playedByRecruits(map, 1, days).state().outcome();
    return testing::AssertionResult(outcome.winners[red] && outcome.ending != rules::Ending::Days)
           << map.name;
}

rules::Map withOwners(rules::Map map, std::vector<Hex> reds, std::vector<Hex> blues) {
    map.players[red].owns = std::move(reds);
    map.players[blue].owns = std::move(blues);
    return map;
}

} // namespace

TEST(Recruit, PicksTheTownThatIsCheapestToReach) {
    const Decision decision = recruitDecides(
        position("T ^ ^ . = = = = T ~ .", {{red, "infantry", {3, 0}}, {blue, "tank", {10, 0}}}));
    EXPECT_EQ(decision.goal, (Hex{8, 0}));
    EXPECT_EQ(decision.order, Order::wait(1, {7, 0}));
    EXPECT_EQ(decision.why.text(),
              "Infantry 1 heads for the town at 8,0: 5 move away; the next is 7.");
    EXPECT_EQ(decision.candidates.at(1).goal, (Hex{0, 0}));
}

TEST(Recruit, FindsATownAtAnyDistanceAndStopsBeforeAStepThatItCannotPay) {
    const Decision decision =
        recruitDecides(position(". . . ^" + std::string(400, '.') + "T ~ .",
                                {{red, "infantry", {0, 0}}, {blue, "tank", {406, 0}}}));
    EXPECT_EQ(decision.goal, (Hex{404, 0}));
    EXPECT_EQ(decision.order, Order::wait(1, {2, 0}));
}

TEST(Recruit, PassesOverItsOwnTownsAndThoseThatAComradeReachesFirst) {
    rules::Map map =
        mapOf("T . . . T . . . . . . T ~ .",
              {{red, "infantry", {3, 0}}, {red, "infantry", {1, 0}}, {blue, "tank", {13, 0}}});
    map.players[red].owns = {{4, 0}};
    const Decision decision = recruitDecides(start(map));
    EXPECT_EQ(decision.goal, (Hex{11, 0}));
    EXPECT_THAT(decision.why.text(), testing::HasSubstr("a comrade gets to 0,0 first"));
}

TEST(Recruit, StillWantsAnOccupiedTownAndClearsItFirst) {
    EXPECT_EQ(recruitDecides(position("T . . . . . . . . . . . . T",
                                      {{red, "infantry", {6, 0}}, {blue, "tank", {0, 0}}}))
                  .goal,
              (Hex{0, 0}));
    EXPECT_EQ(recruitDecides(position("T . . . . .", {{red, "tank", {3, 0}},
                                                      {blue, "infantry", {0, 0}},
                                                      {blue, "artillery", {5, 0}}}))
                  .order,
              Order::attack(1, {1, 0}, {0, 0}));
}

TEST(Recruit, BuildsAtTheSiteNearestToATown) {
    rules::Map map =
        withOwners(mapOf("F . . . . . F . T ~ .", {{blue, "tank", {10, 0}}}), {{0, 0}, {6, 0}}, {});
    EXPECT_EQ(recruitDecides(start(map)).order, Order::build({6, 0}, typeId("infantry")));
}

TEST(Recruit, TakesTownsOutAtSeaByHelicopterOneAfterAnotherBeforeTheHq) {
    const rules::Map map =
        mapOf("T ~ ~ ~ ~ . F . A . . . . H ~ ~ .\n~ ~ ~ T ~ . . . . . . . . . ~ ~ ~",
              {{blue, "heavy_tank", {16, 0}}});
    const rules::Game game = playedByRecruits(withOwners(map, {{6, 0}, {8, 0}}, {{13, 0}}), 1, 60);
    EXPECT_EQ(game.state().propertyAt(Hex{0, 0})->owner, red);
    EXPECT_EQ(game.state().propertyAt(Hex{3, 1})->owner, red);
    EXPECT_EQ(game.state().outcome()->ending, rules::Ending::Hq);
}

TEST(Recruit, LeavesRoomForTheHelicopterOnATinyIsland) {
    EXPECT_TRUE(conquers(
        withOwners(mapOf("F . ~ ~ A ~ ~ T ~ T ~ . H F"), {{0, 0}, {4, 0}}, {{12, 0}, {13, 0}})));
}

TEST(Recruit, CrossesByLanderWhereItHasOnlyAPort) {
    EXPECT_TRUE(conquers(withOwners(mapOf("F . . P ~ ~ ~ ~ ~ ~ ~ ~ ~ . H F"), {{0, 0}, {3, 0}},
                                    {{14, 0}, {15, 0}})));
}

TEST(Recruit, DigsOutAnEnemyThatSitsOnItsHqOrInAPass) {
    for (const char* blocker :
         {"infantry", "tank", "heavy_tank", "transport_heli", "gunship", "artillery"}) {
        for (const int x : {7, 11}) {
            rules::Map map = mapOf("F T T . . . ~ + ~ . . H F\nT T . . . . . ~ . . . . .",
                                   {{blue, blocker, {x, 0}}});
            map.name = blocker + (" at " + std::to_string(x));
            EXPECT_TRUE(conquers(withOwners(map, {{0, 0}, {1, 0}}, {{11, 0}, {12, 0}})));
        }
    }
}

TEST(Recruit, DigsOutAnEnemyAcrossTheSea) {
    for (const char* site : {"A", "P"}) {
        rules::Map map =
            mapOf("F T T " + std::string(site) + " ~ ~ ~ ~ . . H .\nT . . . ~ ~ ~ ~ . . . .",
                  {{blue, "tank", {10, 0}}});
        map.name = site;
        EXPECT_TRUE(conquers(withOwners(map, {{0, 0}, {3, 0}}, {{10, 0}})));
    }
}

TEST(Recruit, FindsAnEnemyWithNoPropertyInFog) {
    rules::Map map = mapOf("F T . . . . . . . . . . . . . *\nT . . . . . . . . . . . . . . .",
                           {{blue, "infantry", {15, 0}}});
    map.fog = true;
    EXPECT_TRUE(conquers(withOwners(map, {{0, 0}}, {})));
}

TEST(Recruit, GivesOnlyLegalOrdersWhateverThePosition) {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        EXPECT_NO_THROW(playedByRecruits(randomMap(seed), rules::maxPlayers, 0)) << seed;
    }
}

TEST(Recruit, ListsItsOrderFirstAndScoresAListedOrderAsListed) {
    const std::unique_ptr<Player> recruit = makeRecruit();
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        rules::Game game = start(randomMap(seed));
        for (Plan plan; !game.state().outcome();) {
            const rules::PlayerView view = game.view(game.state().toMove());
            const Decision decision = recruit->decide(view, plan, {});
            ASSERT_EQ(decision.candidates.at(0).order, decision.order) << decision.why.text();
            ASSERT_EQ(makeRecruit()->decide(view, plan, {.explain = false}).order, decision.order);
            ASSERT_TRUE(
                std::ranges::is_sorted(decision.candidates, std::greater(), &Candidate::score));
            for (const Candidate& candidate : decision.candidates) {
                ASSERT_TRUE(check(game.state(), candidate.order)) << decision.why.text();
                ASSERT_EQ(recruit->appraise(view, plan, {}, candidate.order), candidate)
                    << decision.why.text();
            }
            played(game, decision.order);
        }
    }
}

TEST(Recruit, PlaysItselfAndConquersIdleSidesOnEveryWesnothMap) {
    const std::filesystem::path folder = "/usr/share/games/wesnoth/1.16/data/multiplayer/maps";
    if (!exists(folder)) {
        GTEST_SKIP() << "wesnoth-1.16-data is not installed";
    }
    int playable = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        const rules::Map map = io::readMap(file.path()).value();
        if (map.players.size() >= 2) {
            EXPECT_NO_THROW(playedByRecruits(map, rules::maxPlayers, 25)) << file;
            EXPECT_TRUE(conquers(map));
            ++playable;
        }
    }
    EXPECT_EQ(playable, 61);
}

} // namespace hexmarch::ai
