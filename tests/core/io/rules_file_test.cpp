#include "core/io/rules_file.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

Result<rules::Ruleset> withUnit(std::string_view lines) {
    return parseRules(rulesText(standardRules()) + "[units.war_horse]\n" + std::string(lines));
}

TEST(RulesFile, WritesWhatItReadsBack) {
    EXPECT_EQ(must(parseRules(rulesText(standardRules()))), standardRules());
    const rules::Ruleset foreign = must(parseRules(
        rulesText(standardRules()) +
        "[units.'Боевой слон']\ncost = 9\nmovement = 'foot'\nmove = 2\ndamage.'боевой слон' = 5"));
    EXPECT_EQ(foreign.units.back().title, "Боевой слон");
    EXPECT_EQ(must(parseRules(rulesText(foreign))), foreign);
}

TEST(RulesFile, KeepsTheUnitsInTheOrderOfTheFile) {
    EXPECT_EQ(standardRules().units.front().name, "infantry");
    EXPECT_EQ(standardRules().units.back().name, "battleship");
    for (const rules::UnitType& type : standardRules().units) {
        EXPECT_EQ(type.look, type.name);
    }
}

TEST(RulesFile, ANewUnitNeedsThreeLines) {
    const rules::Ruleset rules = must(withUnit("cost = 1\nmovement = 'foot'\nmove = 6"));
    EXPECT_EQ(rules.units.back().title, "War horse");
    EXPECT_EQ(rules.units.back().vision, 1);
    for (const rules::UnitType& type : rules.units) {
        EXPECT_EQ(type.damage.size(), rules.units.size());
    }
}

TEST(RulesFile, ANewUnitLooksLikeTheMostSimilar) {
    const auto look = [](const std::string& lines) {
        return must(withUnit("cost = 1\nmove = 6\n" + lines)).units.back().look;
    };
    EXPECT_EQ(look("movement = 'air'"), "transport_heli");
    EXPECT_EQ(look("movement = 'ship'\nrange = [2, 3]\ndamage.tank = 9"), "battleship");
    EXPECT_EQ(look("movement = 'foot'\ndamage.tank = 9"), "infantry");
    EXPECT_EQ(look("movement = 'foot'\nlook = 'Heavy tank'"), "heavy_tank");
}

TEST(RulesFile, RefusesWhatTheRulesCouldNotTrust) {
    const std::string sound = "cost = 1\nmovement = 'foot'\nmove = 6\n";
    for (const auto& [lines, cause] : std::vector<std::pair<std::string, std::string>>{
             {edited(sound, "6", "16"), "'move' must be a whole number from 1 to 15"},
             {edited(sound, "1", "-1"), "'cost' must be"},
             {edited(sound, "1", "2000000000"), "'cost' must be"},
             {edited(sound, "foot", "feet"), "Did you mean 'foot'?"},
             {"cost = 1", "'movement' is missing"},
             {sound + "vision = 0", "'vision' must be"},
             {sound + "range = [3, 2]", "'range' must be"},
             {sound + "damage.tnak = 5", "Did you mean 'tank'?"},
             {sound + "damage.tank = 1.5", "'tank' must be a whole number"},
             {sound + "look = 'heli'", "Did you mean 'transport_heli'?"},
             {sound + "built_at = 'sea'", "takes a property"},
             {sound + "upkeep = 1", "needs 'fuel'"},
             {sound + "capacity = 1", "both 'capacity' and 'carries'"},
             {sound + "[movement.hover]\ncost.sea = 0", "from 1 to 15"},
             {sound + "[movement.hover]\ncost.void = 1", "void"}}) {
        EXPECT_THAT(errorOf(withUnit(lines)), HasSubstr(cause)) << lines;
    }
}

} // namespace
} // namespace hexmarch::io
