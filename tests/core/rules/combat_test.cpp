#include "tests/core/rules/helpers.hpp"

namespace hexmarch::rules {
namespace {

int tableValue(std::string_view attacker, std::string_view target) {
    return unitType(attacker).damage[typeId(target)];
}

} // namespace

TEST(Combat, DamageIsTheTableTimesHealthLessCoverAndASurvivorStrikesBack) {
    Game game = position("= n", {{red, "tank", {0, 0}, 50}, {blue, "tank", {1, 0}}});
    played(game, Order::attack(1, {0, 0}, {1, 0}));
    const int left = 100 - (tableValue("tank", "tank") * 50 * 70 / 10000);
    EXPECT_EQ(unitAt(game, {1, 0}).hp, left);
    const int counter = tableValue("tank", "tank") * left / 100;
    EXPECT_EQ(game.state().unit(1) != nullptr ? game.state().unit(1)->hp : 0,
              std::max(0, 50 - counter));
}

TEST(Combat, EachFriendBesideTheTargetAddsToTheDamage) {
    const Game game = position(
        "= = =", {{red, "tank", {0, 0}}, {red, "infantry", {2, 0}}, {blue, "tank", {1, 0}}});
    const Forecast result =
        forecast(game.state(), unitAt(game, {0, 0}), {0, 0}, unitAt(game, {1, 0}));
    EXPECT_EQ(result.flankers, 1);
    EXPECT_EQ(result.damage,
              tableValue("tank", "tank") * (100 + game.state().rules().flankBonus) / 100);
}

TEST(Combat, IndirectUnitsMoveOrFireAndNeverStrikeBack) {
    Game game = position("= = = =", {{red, "artillery", {0, 0}}, {blue, "tank", {3, 0}}});
    EXPECT_THAT(refusalOf(game, Order::attack(1, {1, 0}, {3, 0})), HasSubstr("move or fire"));
    played(game, Order::attack(1, {0, 0}, {3, 0}));
    EXPECT_EQ(unitAt(game, {0, 0}).hp, 100);
    endTurns(game, 1);
    EXPECT_THAT(played(game, Order::attack(2, {1, 0}, {0, 0})),
                Not(Contains(HasSubstr("counter"))));
    endTurns(game, 1);
    EXPECT_EQ(refusalOf(game, Order::attack(1, {0, 0}, {1, 0})),
              "Artillery 1 fires at 2 to 3 hexes, and the target is 1 away.");
}

TEST(Combat, AircraftGetNoCoverAndCargoIsLostWithItsCarrier) {
    Map map =
        mapOf("= ^ .", {{red, "infantry", {0, 0}},
                        {blue, "transport_heli", {1, 0}, tableValue("infantry", "transport_heli")},
                        {blue, "tank", {2, 0}}});
    map.players[blue].units[0].cargo = {{"infantry"}};
    Game game = start(map);
    EXPECT_THAT(played(game, Order::attack(1, {0, 0}, {1, 0})),
                testing::IsSupersetOf({"lost 4 1,0 aboard", "lost 2 1,0 shot"}));
}

TEST(Combat, AnEmptyGunNeitherFiresNorStrikesBack) {
    Map map = mapOf("= =", {{red, "tank", {0, 0}}, {blue, "infantry", {1, 0}}});
    map.players[red].units[0].ammo = 0;
    Game game = start(map);
    EXPECT_EQ(refusalOf(game, Order::attack(1, {0, 0}, {1, 0})), "Tank 1 is out of ammunition.");
    endTurns(game, 1);
    played(game, Order::attack(2, {1, 0}, {0, 0}));
    EXPECT_EQ(unitAt(game, {1, 0}).hp, 100);
}

TEST(Danger, OneGridHoldsEverywhereTheEnemyCanStrike) {
    const Game game =
        position(". . . . . . . . . . . .",
                 {{red, "tank", {0, 0}}, {blue, "infantry", {11, 0}}, {blue, "artillery", {4, 0}}});
    const hex::Grid<int> danger = dangerTo(game.view(red));
    std::string row;
    danger.shape().forEach([&](Hex hex) { row += std::to_string(danger[hex]); });
    EXPECT_EQ(row, "011000221111");
}

} // namespace hexmarch::rules
