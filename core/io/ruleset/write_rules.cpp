#include "core/io/rules_file.hpp"
#include "core/io/text/toml.hpp"
#include "core/io/text/toml_writer.hpp"

namespace hexmarch::io {
namespace {

TomlTable terrainTable(const rules::Ruleset& rules) {
    TomlTable table;
    for (const rules::Terrain terrain : rules::allTerrains) {
        const auto& [cover, height, hides] = rules.terrain[terrain];
        TomlTable traits;
        traits.unless("cover", cover).unless("height", height).unless("hides", hides);
        if (!traits.empty()) {
            table.raw(nameOf(terrain), traits.braced());
        }
    }
    return table;
}

TomlTable movementTable(const rules::Movement& movement) {
    TomlTable costs;
    std::vector<std::string> bases;
    for (const rules::Terrain terrain : rules::allTerrains) {
        costs.put(nameOf(terrain), movement.cost[terrain]);
        if (movement.servicedAt[terrain]) {
            bases.push_back(tomlString(nameOf(terrain)));
        }
    }
    TomlTable table;
    table.unless("flies", movement.flies).list("serviced_at", bases).raw("cost", costs.braced());
    return table;
}

TomlTable unitTypeTable(const rules::UnitType& type, const rules::Ruleset& rules) {
    TomlTable table;
    table.put("title", type.title).unless("role", type.role).put("look", type.look);
    if (type.builtAt) {
        table.raw("built_at", tomlString(nameOf(*type.builtAt)));
    }
    table.put("cost", type.cost).put("movement", rules.movements[type.movement].name);
    table.put("move", type.move).put("vision", type.vision);
    table.unless("fuel", type.fuel).unless("upkeep", type.upkeep).unless("ammo", type.ammo);
    if (type.indirect()) {
        table.list("range", {std::to_string(type.minRange), std::to_string(type.maxRange)});
    }
    table.unless("captures", type.captures).unless("supplies", type.supplies);

    std::vector<std::string> carried;
    carried.reserve(type.carries.size());
    for (const rules::MovementId movement : type.carries) {
        carried.push_back(tomlString(rules.movements[movement].name));
    }
    table.unless("capacity", type.capacity).list("carries", carried);

    TomlTable damage;
    for (std::size_t target = 0; target < rules.units.size(); ++target) {
        damage.unless(rules.units[target].name, type.damage[target]);
    }
    if (!damage.empty()) {
        table.raw("damage", damage.braced());
    }
    return table;
}

} // namespace

std::string rulesText(const rules::Ruleset& rules) {
    TomlTable top;
    top.put("format", 1).put("name", rules.name);
    top.put("income", rules.income).put("repair", rules.repair);
    top.put("capture_points", rules.capturePoints).put("flank_bonus", rules.flankBonus);
    top.put("guard_territory", rules.guardTerritory).put("late_seat_bonus", rules.lateSeatBonus);

    std::string text = top.lines() + "\n[terrain]\n" + terrainTable(rules).lines();
    for (const rules::Movement& movement : rules.movements) {
        text += "\n[movement." + tomlKey(movement.name) + "]\n" + movementTable(movement).lines();
    }
    for (const rules::UnitType& type : rules.units) {
        text += "\n[units." + tomlKey(type.name) + "]\n" + unitTypeTable(type, rules).lines();
    }
    return text;
}

} // namespace hexmarch::io
