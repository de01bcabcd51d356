#include "core/io/hexmap/placements.hpp"
#include "core/io/map_file.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"
#include "core/io/text/toml_writer.hpp"

namespace hexmarch::io {
namespace {

TomlTable sideTable(const rules::Side& side) {
    constexpr std::size_t hexesPerLine = 8;
    std::vector<std::string> owns;
    std::ranges::transform(side.owns, std::back_inserter(owns), tomlPosition);
    TomlTable table;
    table.unless("name", side.name).put("team", side.team);
    table.unless("funds", side.funds).unless("income", side.income, 100);
    table.list("owns", owns, hexesPerLine).list("units", placementItems(side.units), 1);
    return table;
}

TomlTable goalTable(const rules::Goal& goal) {
    TomlTable table;
    table.put("days", goal.days).put("survive", countedFromOne(goal.survive));
    table.put("properties", goal.properties).put("capture", goal.capture).put("keep", goal.keep);
    table.put("player", countedFromOne(goal.player));
    return table;
}

} // namespace

std::vector<std::string> placementItems(const std::vector<rules::Placement>& units, bool aboard) {
    std::vector<std::string> items;
    for (const rules::Placement& unit : units) {
        TomlTable table;
        table.put("type", unit.type);
        if (!aboard || unit.at != hex::Hex{}) {
            table.put("at", unit.at);
        }
        table.unless("hp", unit.hp, rules::fullHealth);
        if (unit.guard) {
            table.raw("stance", tomlString("guard"));
        }
        table.put("territory", unit.territory).put("fuel", unit.fuel).put("ammo", unit.ammo);
        table.unless("capture", unit.capture).list("cargo", placementItems(unit.cargo, true));
        items.push_back(table.braced());
    }
    return items;
}

std::vector<std::string> glyphRows(const hex::Grid<rules::Terrain>& terrain, std::string_view gap) {
    std::string blank;
    for (int x = 0; x < terrain.width(); ++x) {
        blank.append(x > 0 ? gap : "").push_back(' ');
    }
    std::vector<std::string> rows(terrain.height(), blank);
    terrain.shape().forEach(
        [&](hex::Hex at) { rows[at.y][at.x * (gap.size() + 1)] = glyphOf(terrain[at]); });
    return rows;
}

std::string mapText(const rules::Map& map) {
    std::string glyphs = "\"\"\"\n";
    for (const std::string& row : glyphRows(map.terrain, " ")) {
        glyphs += row + '\n';
    }
    TomlTable top;
    top.put("format", 1).put("name", map.name);
    top.unless("author", map.author).unless("description", map.description).unless("fog", map.fog);
    top.unless("building", map.building, true).unless("capturing", map.capturing, true);
    top.unless("late_seat_bonus", map.lateSeatBonus, true);
    std::string text = top.raw("terrain", glyphs + "\"\"\"").lines();

    if (map.goal != rules::Goal{}) {
        text += "\n[goal]\n" + goalTable(map.goal).lines();
    }
    for (const rules::Side& side : map.players) {
        text += "\n[[players]]\n" + sideTable(side).lines();
    }
    for (const rules::Wave& wave : map.waves) {
        TomlTable table;
        table.put("day", wave.day).put("player", wave.player + 1);
        text += "\n[[waves]]\n" + table.list("units", placementItems(wave.units), 1).lines();
    }
    for (const rules::Message& message : map.messages) {
        TomlTable table;
        table.put("day", message.day).put("player", message.player + 1);
        table.unless("speaker", message.speaker).put("text", message.text).put("at", message.at);
        text += "\n[[messages]]\n" + table.lines();
    }
    return text;
}

Result<> writeMap(const Path& path, const rules::Map& map) {
    const std::string text = mapText(map);
    if (const Result<rules::Map> again = parseMap(text); !again) {
        return failure(cannotWrite(path, withoutLine(again.error())));
    }
    return writeFile(path, text);
}

} // namespace hexmarch::io
