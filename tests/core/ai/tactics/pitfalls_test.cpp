// The faults that players report of computer players in games of this kind.

#include "core/io/rules_file.hpp"
#include "tests/core/ai/tactics/officers.hpp"

namespace hexmarch::test {
namespace {

using rules::Action;
using testing::Contains;
using testing::Not;

using Pitfall = Officer;
INSTANTIATE_TEST_SUITE_P(Officers, Pitfall, bothOfficers, officerName);

rules::Map twoIslands(char harbour) {
    rules::Map map = mapOf(std::string("H . F ") + harbour + R"( ~ ~ ~ ~ ~ : . T .
                                       T . . : ~ ~ ~ ~ ~ : . . H
                                       T . . . ~ ~ ~ ~ ~ ~ . T .)",
                           {{blue, "truck", {12, 2}}});
    map.players[red].owns = {{0, 0}, {2, 0}, {3, 0}, {0, 1}, {0, 2}};
    map.players[blue].owns = {{12, 1}};
    return map;
}

TEST_P(Pitfall, LeavesItsIslandByAirOrBySea) {
    for (const char harbour : {'A', 'P'}) {
        ai::Match match = matchOf(start(twoIslands(harbour)));
        const Decisions decisions = playDays(match, 20);
        EXPECT_TRUE(redWon(match)) << harbour;
        EXPECT_GT(count(decisions, Action::Unload), 0) << harbour;
    }
}

TEST_P(Pitfall, FetchesAPassengerWhoStandsOnTheBestLandingPlace) {
    rules::Map map = mapOf(
        "^ . ~ ~ ~ ~ ~ ~ . H ~ .",
        {{red, "infantry", {1, 0}}, {red, "transport_heli", {5, 0}}, {blue, "truck", {11, 0}}});
    map.players[blue].owns = {{9, 0}};
    ai::Match match = matchOf(start(map));
    playDays(match, 10);
    EXPECT_TRUE(redWon(match));
}

TEST_P(Pitfall, DoesNotLoadAgainWhatItHasLanded) {
    for (const char harbour : {'A', 'P'}) {
        ai::Match match = matchOf(start(twoIslands(harbour)));
        std::vector<rules::UnitId> boarded;
        for (const ai::Decision& decision : playDays(match, 20)) {
            if (decision.order.action == Action::Board) {
                EXPECT_THAT(boarded, Not(Contains(decision.order.unit))) << harbour;
                boarded.push_back(decision.order.unit);
            }
        }
        EXPECT_FALSE(boarded.empty());
    }
}

TEST_P(Pitfall, PrefersANearTownToAFarTransport) {
    ai::Match match = matchOf(position(
        "T . . . . . . . . . . . . . . . ~ ~ T . ~ .",
        {{red, "infantry", {6, 0}}, {red, "transport_heli", {15, 0}}, {blue, "truck", {21, 0}}}));
    playDays(match, 3);
    EXPECT_EQ(match.state().propertyAt(hex::Hex{0, 0})->owner, red);
}

TEST_P(Pitfall, UnloadsOnlyWhereTheCargoCanStand) {
    rules::Map map = mapOf(R"(~ ~ ~ : ^ ^ ^ .
                              ~ ~ ~ ~ ^ ^ ^ .
                              ~ ~ ~ : . . . .)",
                           {{red, "lander", {0, 0}}, {blue, "truck", {7, 0}}});
    map.players[red].units[0].cargo = {{.type = "tank"}};
    ai::Match match = matchOf(start(map));
    const Decisions decisions = playDays(match, 6);
    EXPECT_EQ(count(decisions, Action::Unload), 1);
    EXPECT_TRUE(redWon(match));
}

rules::Map plainWithBase(int funds, const std::vector<Piece>& pieces) {
    rules::Map map = mapOf(R"(H F . . . . . . . . . . . . . .
                              . . . . . . . . . . . . . . . H
                              . F . . . . . . . . . . . . . .)",
                           pieces);
    map.players[red] = {
        .funds = funds, .owns = {{0, 0}, {1, 0}, {1, 2}}, .units = map.players[red].units};
    map.players[blue].owns = {{15, 1}};
    return map;
}

TEST_P(Pitfall, BuysMoreThanInfantry) {
    ai::Match match =
        matchOf(start(plainWithBase(20'000, {{blue, "tank", {14, 0}}, {blue, "recon", {14, 2}}})));
    EXPECT_THAT(built(match, playDays(match, 1)), Contains(Not("infantry")));
}

TEST_P(Pitfall, BuysTheAnswerToAircraftEvenIfItMustSave) {
    for (const int funds : {unitType("anti_air").cost, 0}) {
        ai::Match match = matchOf(start(plainWithBase(funds, {{red, "infantry", {2, 1}},
                                                              {red, "infantry", {3, 1}},
                                                              {blue, "gunship", {15, 0}},
                                                              {blue, "bomber", {15, 2}}})));
        EXPECT_THAT(built(match, playDays(match, funds > 0 ? 1 : 4)), Contains("anti_air"))
            << funds;
    }
}

TEST_P(Pitfall, BuysNothingThatCannotReachTheFight) {
    rules::Map map = mapOf(R"(F . ^ ^ . . . . . . . . . H
                              P ~ ^ ^ . . . . . . . . . .
                              ~ ~ ^ ^ . . . . . . . . . .)",
                           {{blue, "infantry", {12, 1}}});
    map.players[red] = {.funds = 60'000, .owns = {{0, 0}, {0, 1}}};
    map.players[blue].owns = {{13, 0}};
    ai::Match match = matchOf(start(map));
    const std::vector<std::string> bought = built(match, playDays(match, 2));
    EXPECT_FALSE(bought.empty());
    EXPECT_THAT(bought, testing::Each(testing::AnyOf("infantry", "bazooka")));
}

TEST_P(Pitfall, MovesOffItsFactoriesToBuild) {
    ai::Match match = matchOf(start(plainWithBase(
        9000,
        {{red, "truck", {1, 0}}, {red, "artillery", {1, 2}, 80}, {blue, "infantry", {14, 1}}})));
    EXPECT_EQ(count(playDays(match, 1), Action::Build), 2);
}

TEST_P(Pitfall, ClearsABridgeForItsCapturers) {
    std::vector<Piece> pieces{{red, "infantry", {0, 1}}, {blue, "truck", {10, 0}}};
    for (int x = 1; x <= 5; ++x) {
        pieces.push_back({red, "tank", {x, 1}});
    }
    rules::Map map = mapOf(R"(. . ~ ~ ~ ~ ~ ~ # # .
                              . + + + + + + H # # #
                              . . ~ ~ ~ ~ ~ ~ # # #)",
                           pieces);
    map.players[blue].owns = {{7, 1}};
    ai::Match match = matchOf(start(map));
    playDays(match, 6);
    EXPECT_TRUE(redWon(match));
}

TEST_P(Pitfall, MakesNoHopelessAttack) {
    ai::Match match = matchOf(position(
        ". . . . . . .\n. . . . . . .",
        {{red, "infantry", {3, 0}}, {red, "recon", {3, 1}}, {blue, "heavy_tank", {5, 0}}}));
    EXPECT_EQ(count(playDays(match, 1), Action::Attack), 0);
}

TEST_P(Pitfall, KeepsFiringWhenCornered) {
    ai::Match match = matchOf(position(
        ". . . .", {{red, "tank", {0, 0}}, {blue, "tank", {1, 0}}, {blue, "tank", {2, 0}}}));
    EXPECT_GT(count(playDays(match, 20, GetParam()), Action::Attack), 0);
    EXPECT_TRUE(match.state().outcome());
}

TEST_P(Pitfall, EndsAnEvenStandOff) {
    ai::Match match = matchOf(position(". . . . . . . . . . . . . . . .",
                                       {{red, "tank", {0, 0}}, {blue, "tank", {15, 0}}}));
    playDays(match, 80, GetParam());
    EXPECT_TRUE(match.state().outcome());
}

TEST_P(Pitfall, BreaksACaptureOfItsHqBeforeAnyRicherPrize) {
    rules::Map map =
        mapOf("H . . . . .\n. . . . . .",
              {{red, "tank", {2, 0}}, {blue, "infantry", {0, 0}}, {blue, "rocket", {4, 0}}});
    map.players[red].owns = {{0, 0}};
    map.players[blue].units[0].capture = io::standardRules().capturePoints - rules::fullHealth;
    ai::Match match = matchOf(start(map));
    const Decisions decisions = playDays(match, 1, "recruit");
    EXPECT_EQ(decisions[0].order.target, (hex::Hex{0, 0}));
    EXPECT_THAT(decisions[0].why.text(), testing::HasSubstr("break its capture of the HQ"));
    EXPECT_TRUE(match.state().alive(red));
}

TEST_P(Pitfall, OrdersOnlyItsOwnUnits) {
    rules::Map map = mapOf(". . . . T . . .\n. . . . . . . .", {{red, "infantry", {0, 0}},
                                                                {yellow, "tank", {1, 0}},
                                                                {yellow, "truck", {1, 1}},
                                                                {blue, "infantry", {7, 0}}});
    map.players[red].team = map.players[yellow].team = 1;
    ai::Match match = matchOf(start(map));
    const rules::UnitId own = unitAt(match.game(), {0, 0}).id;
    for (const ai::Decision& decision : playDays(match, 3)) {
        EXPECT_TRUE(!decision.order.movesUnit() || decision.order.unit == own);
    }
}

TEST_P(Pitfall, BuildsUpToTheUnitLimitAndNoFurther) {
    rules::Map map = mapOf("F", {});
    map.terrain = hex::Grid(hex::Shape(40, 10), rules::Terrain::Plains, rules::Terrain::Void);
    map.players[red] = {.funds = 90'000, .owns = {{0, 0}, {0, 1}, {0, 2}}};
    for (const hex::Hex site : map.players[red].owns) {
        map.terrain[site] = rules::Terrain::Factory;
    }
    for (int unit = 0; unit < rules::maxUnitsPerPlayer - 1; ++unit) {
        map.players[red].units.push_back(
            {.type = "infantry", .at = {2 + (unit / 10), unit % 10}, .guard = true});
    }
    map.players[blue].units = {{"tank", {39, 9}}};
    ai::Match match = matchOf(start(map));
    EXPECT_EQ(count(playDays(match, 1), Action::Build), 1);
}

TEST_P(Pitfall, NeverGivesAnOrderThatIsRefused) {
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        if (Result<rules::Game> game = rules::Game::start(randomMap(seed), io::standardRules())) {
            ai::Match match = matchOf(std::move(*game), seed);
            ASSERT_NO_THROW(playDays(match, 10, GetParam())) << seed;
            EXPECT_TRUE(match.state().outcome());
        }
    }
}

TEST_P(Pitfall, DecidesTheSameWhateverIsHidden) {
    const auto firstTurn = [](const std::vector<Piece>& hidden) {
        rules::Map map = plainWithBase(9000, hidden);
        map.fog = true;
        map.players[red].units = {{"infantry", {2, 1}}, {"artillery", {2, 0}}};
        ai::Match match = matchOf(start(map));
        return playDays(match, 1);
    };
    EXPECT_EQ(firstTurn({{blue, "bomber", {13, 0}}, {blue, "gunship", {12, 2}}}),
              firstTurn({{blue, "infantry", {15, 1}}}));
}

TEST_P(Pitfall, StopsThinkingWhenAsked) {
    ai::Match match =
        matchOf(position(". . . . . .\n. . . . . .",
                         {{red, "tank", {0, 0}}, {red, "tank", {0, 1}}, {blue, "tank", {5, 0}}}));
    const std::stop_source stop;
    stop.request_stop();
    ai::Insight insight;
    step(match, *make(GetParam(), 10'000), {.insight = &insight, .stop = stop.get_token()});
    EXPECT_LT(insight.positions, 10);
}

} // namespace
} // namespace hexmarch::test
