#include "core/mapping/fairness.hpp"
#include "core/mapping/position.hpp"
#include "core/rules/game.hpp"
#include "tests/core/mapping/maps.hpp"

using namespace hexmarch;
using namespace mapping;
using testing::ElementsAre;

namespace {

const std::string soldierAtOrigin = "[[players]]\nunits = [{ type = 'infantry', at = [0, 0] }]\n";

std::vector<std::optional<int>> daysOf(std::span<const Race> races, rules::PlayerId player) {
    std::vector<std::optional<int>> days;
    for (const Race& race : races) {
        days.push_back(race.days[player]);
    }
    return days;
}

auto firstPlayersDays(const std::string& rows, const std::string& rest) {
    return daysOf(racesOf(test::mapFrom(rows, rest), io::standardRules()), 0);
}

Fairness fairnessOn(const std::string& rows, const std::string& rest) {
    return fairnessOf(test::mapFrom(rows, rest), io::standardRules());
}

} // namespace

TEST(Race, InfantryWalksFourPointsADay) {
    EXPECT_THAT(firstPlayersDays("T . . . T T . . T T ~ T", soldierAtOrigin),
                ElementsAre(1, 1, 2, 2, 3, std::nullopt));
}

TEST(Race, PointsThatCannotPayForTheNextStepAreLost) {
    // Eight points in all, yet three days: the mountain cannot be entered with two left.
    EXPECT_THAT(firstPlayersDays(". . . ^ n T", soldierAtOrigin), ElementsAre(3));
}

TEST(Race, ABuiltUnitMovesOnTheSecondDayAndAWaveOnItsOwn) {
    EXPECT_THAT(firstPlayersDays("F . . . T T", "[[players]]\nowns = [[0, 0]]"),
                ElementsAre(2, 2, 3));
    EXPECT_THAT(firstPlayersDays(". T", "[[players]]\n[[waves]]\nday = 5\nplayer = 1\n"
                                        "units = [{ type = 'infantry', at = [0, 0] }]"),
                ElementsAre(5));
}

TEST(Race, FromAPositionCountsWhoseTurnItIs) {
    auto game = rules::Game::start(
                    test::mapFrom(". . T . .", soldierAtOrigin +
                                                   "[[players]]\n"
                                                   "units = [{ type = 'infantry', at = [4, 0] }]"),
                    io::standardRules())
                    .value();
    EXPECT_THAT(racesOf(game.state())[0].leaders(), ElementsAre(0, 1));
    ASSERT_TRUE(game.play(rules::Order::end()));
    EXPECT_THAT(racesOf(game.state())[0].leaders(), ElementsAre(1));
    EXPECT_EQ(racesOf(game.state())[0].days[0], 2);
}

TEST(Fairness, AMirroredMapIsEven) {
    const Fairness fairness = fairnessOn(
        "F T . . . . T . . . . T F", "[[players]]\nowns = [[0, 0]]\n[[players]]\nowns = [[12, 0]]");
    EXPECT_EQ(fairness.verdict, Verdict::Even);
    EXPECT_THAT(fairness.reasons, testing::IsEmpty());
    EXPECT_EQ(fairness.shares[0].first, 1);
    EXPECT_EQ(fairness.shares[0].contested, 1);
}

TEST(Fairness, SaysWhoIsAheadAndInWhat) {
    const Fairness fairness =
        fairnessOn("F T T T . . . . . . . T F",
                   "[[players]]\nowns = [[0, 0]]\n[[players]]\nfunds = 500\nowns = [[12, 0]]");
    EXPECT_EQ(fairness.verdict, Verdict::Uneven);
    ASSERT_EQ(fairness.reasons.size(), 2U);
    EXPECT_EQ(fairness.reasons[0].text(),
              "Neutral properties reached first: Red has 3, and Blue has 1.");
    EXPECT_EQ(fairness.reasons[1].text(), "Funds and units: Blue has 500, and Red has 0.");
}

TEST(Fairness, AlliesCountTogether) {
    const Fairness fairness = fairnessOn("F F . F F", "[[players]]\nteam = 1\nowns = [[0, 0]]\n"
                                                      "[[players]]\nowns = [[3, 0], [4, 0]]\n"
                                                      "[[players]]\nteam = 1\nowns = [[1, 0]]");
    EXPECT_EQ(fairness.shares.size(), 2U);
    EXPECT_EQ(fairness.verdict, Verdict::Even);
}

TEST(Position, BecomesAMapThatOpensOnIt) {
    const rules::Map map = test::mapFrom("H T . . . . H", R"(
        [goal]
        days = 9
        [[players]]
        funds = 700
        owns = [[0, 0]]
        units = [{ type = "truck", at = [2, 0], fuel = 5, cargo = [{ type = "infantry", hp = 30 }] }]
        [[players]]
        funds = 300
        owns = [[6, 0]]
        units = [{ type = "tank", at = [5, 0], hp = 60, stance = "guard", territory = 1 }]
        [[waves]]
        day = 2
        player = 1
        units = [{ type = "recon", at = [0, 0] }]
        [[waves]]
        day = 2
        player = 2
        units = [{ type = "recon", at = [6, 0] }])");
    const rules::Ruleset& rules = io::standardRules();
    auto game = rules::Game::start(map, rules).value();
    ASSERT_TRUE(game.play(rules::Order::end()));

    const rules::Map position = mapOf(game.state());
    EXPECT_EQ(position.players[0].units, map.players[1].units);
    EXPECT_EQ(position.players[1].units, map.players[0].units);
    EXPECT_THAT(position.waves, ElementsAre(rules::Wave{1, 1, map.waves[0].units},
                                            rules::Wave{2, 0, map.waves[1].units}));
    auto again = rules::Game::start(position, rules).value();
    EXPECT_EQ(again.state().funds(0), game.state().funds(1));
    EXPECT_EQ(again.state().funds(1), game.state().funds(0));
    ASSERT_TRUE(game.play(rules::Order::end()) && again.play(rules::Order::end()));
    EXPECT_EQ(again.state().funds(1), game.state().funds(0));
}
