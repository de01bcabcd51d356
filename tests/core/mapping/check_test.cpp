#include "core/mapping/check.hpp"
#include "tests/core/mapping/maps.hpp"

using namespace hexmarch;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

namespace {

/// Each as "severity x,y message".
std::vector<std::string> problemsOf(const std::string& rows, const std::string& rest) {
    std::vector<std::string> lines;
    for (const auto& problem : mapping::check(test::mapFrom(rows, rest), io::standardRules())) {
        lines.push_back(std::string(nameOf(problem.severity)) + ' ' +
                        (problem.at ? toText(*problem.at) : "-") + ' ' + problem.message.text());
    }
    return lines;
}

const std::string twoFactories = "[[players]]\nowns = [[0, 0]]\n[[players]]\nowns = [[2, 0]]\n";

} // namespace

TEST(Check, ASoundMapHasNoProblems) {
    EXPECT_THAT(problemsOf("F . F . T", twoFactories), IsEmpty());
}

TEST(Check, ASideNeedsSomethingToPlay) {
    EXPECT_THAT(
        problemsOf("F . T", twoFactories),
        ElementsAre("error 2,0 Blue has nothing to play: no unit, and nowhere to build one."));
    EXPECT_EQ(problemsOf("F . F", "building = false\n" + twoFactories).size(), 2U);
    EXPECT_THAT(problemsOf("F . T", twoFactories + "[[waves]]\nday = 3\nplayer = 2\n"
                                                   "units = [{ type = 'tank', at = [1, 0] }]"),
                IsEmpty());
}

TEST(Check, AMapNeedsOpponents) {
    EXPECT_THAT(problemsOf("F . T", "[[players]]\nowns = [[0, 0]]"),
                ElementsAre(StartsWith("error -")));
    EXPECT_THAT(problemsOf("F . T", ""), ElementsAre(StartsWith("error -")));
}

TEST(Check, FindsAUnitWhereItCannotStand) {
    EXPECT_THAT(problemsOf("F . F ~", twoFactories + "units = [{ type = 'tank', at = [3, 0] }]"),
                ElementsAre(StartsWith("error 3,0")));
}

TEST(Check, FindsAPortWithNoSea) {
    EXPECT_THAT(problemsOf("F . F . P P .", twoFactories),
                ElementsAre("warning 4,0 The port at 4,0 has no sea beside it.",
                            "warning 5,0 The port at 5,0 has no sea beside it."));
    EXPECT_THAT(problemsOf("F . F . P ~", twoFactories), IsEmpty());
}

TEST(Check, FindsATownThatNothingCanReach) {
    EXPECT_THAT(problemsOf("F . F ~ ~ T", twoFactories),
                ElementsAre("warning 5,0 Nothing can reach the town at 5,0."));
    EXPECT_THAT(problemsOf("F . F ~ ~ T", "capturing = false\n" + twoFactories), IsEmpty());
}

TEST(Check, CountsOnTransportsFromWorksThatCanBeTaken) {
    EXPECT_THAT(problemsOf("F . F A # ~ T", twoFactories), IsEmpty());
    EXPECT_THAT(problemsOf("F . F P ~ ~ T", twoFactories), IsEmpty());
    EXPECT_THAT(problemsOf("F . F P ~ . A # T", twoFactories), IsEmpty());
    EXPECT_THAT(problemsOf("F . F P ~ # T", twoFactories), ElementsAre(HasSubstr("town at 6,0")));
    EXPECT_THAT(problemsOf("F . F A _ T", twoFactories), ElementsAre(HasSubstr("town at 5,0")));
}

TEST(Check, ATransportNeedsAPassenger) {
    const std::string lander = twoFactories + "units = [{ type = 'lander', at = [4, 0]";
    EXPECT_THAT(problemsOf("F . F # ~ T", lander + " }]"), ElementsAre(HasSubstr("town at 5,0")));
    EXPECT_THAT(problemsOf("F . F # ~ T", lander + ", cargo = [{ type = 'infantry' }] }]"),
                IsEmpty());
}

TEST(Check, APassengerNeedsAHexToWaitOnWhileItsCarrierLands) {
    const std::string owners =
        "[[players]]\nowns = [[0, 0], [3, 0]]\n[[players]]\nowns = [[7, 0]]\n";
    EXPECT_THAT(problemsOf("F . ~ A ~ T ~ F .", owners), Not(Contains(HasSubstr("town at 5,0"))));
    EXPECT_THAT(problemsOf("F ~ ~ A ~ T ~ F .", owners), Contains(HasSubstr("town at 5,0")));
}

TEST(Check, FindsSidesThatCanNeverMeet) {
    EXPECT_THAT(problemsOf("H F ~ F H", "[[players]]\nowns = [[0, 0], [1, 0]]\n"
                                        "[[players]]\nowns = [[3, 0], [4, 0]]"),
                ElementsAre(StartsWith("warning 4,0 Red has no way to an enemy HQ"),
                            StartsWith("warning 0,0 Blue has no way to an enemy HQ")));
}

TEST(Check, FindsGoalsAndWavesThatCannotHappen) {
    EXPECT_THAT(problemsOf("F . F # .", "[goal]\ndays = 2\nproperties = 3\ncapture = [4, 0]\n" +
                                            twoFactories +
                                            "[[waves]]\nday = 3\nplayer = 1\n"
                                            "units = [{ type = 'tank', at = [1, 0] }]"),
                ElementsAre("warning 4,0 Nothing can reach the goal at 4,0.",
                            "warning 1,0 The wave of day 3 comes after the game has ended.",
                            "warning - The goal is to hold 3 properties, but the map has only 2."));
}

TEST(Check, TakesAMapWithEverythingOutOfPlace) {
    rules::Map map = test::mapFrom("F . F", twoFactories);
    map.players[0].owns.push_back({90, -4});
    map.players[0].units = {{"dragon", {1, 0}}, {"tank", {-7, 300}}};
    map.waves.push_back({2, 8, {{"tank", {1, 0}}}});
    map.goal.capture = {400, 400};
    EXPECT_FALSE(mapping::passes(mapping::check(map, io::standardRules())));
}
