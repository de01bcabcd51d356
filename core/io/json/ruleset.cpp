#include "core/io/json/values.hpp"

namespace hexmarch::io {
namespace {

Json unitTypeJson(const rules::UnitType& type, const rules::Ruleset& rules) {
    const rules::Movement& movement = rules.movements[type.movement];
    Json json{{"title", type.title},
              {"role", type.role},
              {"built_at", type.builtAt ? Json(nameOf(*type.builtAt)) : Json()},
              {"cost", type.cost},
              {"movement", movement.name},
              {"flies", movement.flies},
              {"move", type.move},
              {"vision", type.vision},
              {"fuel", type.fuel > 0 ? Json(type.fuel) : Json()},
              {"upkeep", type.upkeep},
              {"ammo", type.ammo > 0 ? Json(type.ammo) : Json()},
              {"range", {type.minRange, type.maxRange}},
              {"captures", type.captures},
              {"supplies", type.supplies},
              {"capacity", type.capacity},
              {"carries", Json::array()},
              {"serviced_at", Json::array()},
              {"damage", Json::object()}};
    for (const rules::Terrain terrain : rules::allTerrains) {
        const hex::StepCost cost = movement.cost[terrain];
        json["move_cost"][nameOf(terrain)] = cost ? Json(*cost) : Json();
        if (movement.servicedAt[terrain]) {
            json["serviced_at"].push_back(nameOf(terrain));
        }
    }
    for (const rules::MovementId carried : type.carries) {
        json["carries"].push_back(rules.movements[carried].name);
    }
    for (std::size_t target = 0; target < rules.units.size(); ++target) {
        if (type.damage[target] > 0) {
            json["damage"][rules.units[target].name] = type.damage[target];
        }
    }
    return json;
}

} // namespace

Json toJson(const rules::Ruleset& rules) {
    Json json{{"name", rules.name},
              {"income", rules.income},
              {"repair", rules.repair},
              {"capture_points", rules.capturePoints},
              {"flank_bonus", rules.flankBonus},
              {"guard_territory", rules.guardTerritory},
              {"late_seat_bonus", rules.lateSeatBonus}};
    for (const rules::Terrain terrain : rules::allTerrains) {
        const auto& [cover, height, hides] = rules.terrain[terrain];
        json["terrain"][nameOf(terrain)] = {{"glyph", std::string(1, glyphOf(terrain))},
                                            {"cover", cover},
                                            {"height", height},
                                            {"hides", hides}};
    }
    for (const rules::UnitType& type : rules.units) {
        json["units"][type.name] = unitTypeJson(type, rules);
    }
    return json;
}

} // namespace hexmarch::io
