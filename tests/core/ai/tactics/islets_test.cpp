// On islands of a few hexes, the officers' own units must leave the carriers room.

#include "tests/core/ai/tactics/officers.hpp"

namespace hexmarch::test {
namespace {

using hex::Hex;

class Islets : public Officer {
protected:
    /// Red against a blue that does nothing.
    static bool conquers(rules::Map map, std::vector<Hex> reds, std::vector<Hex> blues, int days) {
        map.players[red].owns = std::move(reds);
        map.players[blue].owns = std::move(blues);
        ai::Match match = matchOf(start(std::move(map)));
        playDays(match, days);
        return redWon(match);
    }
};
INSTANTIATE_TEST_SUITE_P(Officers, Islets, bothOfficers, officerName);

TEST_P(Islets, BuildsNoSecondPassengerWhereItWouldFillTheIsland) {
    EXPECT_TRUE(
        conquers(mapOf("F . ~ ~ A ~ ~ T ~ T ~ . H F"), {{0, 0}, {4, 0}}, {{12, 0}, {13, 0}}, 30));
}

TEST_P(Islets, LandsOnItsOwnFactoryWhereThatIsTheOnlyPier) {
    rules::Map map = mapOf("F . ~ ~ ~ ~ ~ ~ . H F",
                           {{red, "infantry", {1, 0}}, {red, "transport_heli", {3, 0}}});
    map.players[red].funds = 5000;
    EXPECT_TRUE(conquers(map, {{0, 0}}, {{9, 0}, {10, 0}}, 10));
}

TEST_P(Islets, WaitsOnItsOwnFactoryToLeaveTheOnlyBeachFree) {
    rules::Map map =
        mapOf("F : ~ ~ ~ ~ ~ ~ . H F", {{red, "infantry", {1, 0}}, {red, "lander", {3, 0}}});
    map.players[red].funds = 5000;
    EXPECT_TRUE(conquers(map, {{0, 0}}, {{9, 0}, {10, 0}}, 10));
}

TEST_P(Islets, FetchesAPassengerRatherThanSitOnAnEnemyFactory) {
    const rules::Map map =
        mapOf(". . ~ ~ F ~ ~ ~ . H", {{red, "infantry", {0, 0}}, {red, "transport_heli", {4, 0}}});
    EXPECT_TRUE(conquers(map, {}, {{4, 0}, {9, 0}}, 10));
}

TEST_P(Islets, ItsAircraftMakeWayForALanding) {
    rules::Map map = mapOf("~ ~ ~ ~ ~ ~ ~ ~ ~ H # _ F", {{red, "transport_heli", {0, 0}},
                                                         {red, "gunship", {8, 0}},
                                                         {red, "gunship", {9, 0}},
                                                         {red, "gunship", {10, 0}}});
    map.players[red].units[0].cargo = {{.type = "infantry"}};
    EXPECT_TRUE(conquers(map, {}, {{9, 0}, {12, 0}}, 8));
}

TEST_P(Islets, SendsNoCarrierForAUnitOnAnIslandOfOneHex) {
    const rules::Map map = mapOf(
        ". . ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ . H F",
        {{red, "infantry", {0, 0}}, {red, "infantry", {10, 0}}, {red, "transport_heli", {9, 0}}});
    EXPECT_TRUE(conquers(map, {}, {{14, 0}, {15, 0}}, 10));
}

} // namespace
} // namespace hexmarch::test
