#include "core/io/hexmap/glyphs.hpp"
#include "core/io/map_file.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"

#include <set>

namespace hexmarch::io {
namespace {

using rules::Terrain;

class HexmapReader {
public:
    MapFile read(const Field& top, const std::string& name) && {
        top.requireFormat(1);
        top.allowKeys({"format", "name", "author", "description", "fog", "building", "capturing",
                       "late_seat_bonus", "terrain", "players", "goal", "waves", "messages"});
        rules::Map& map = file_.map;
        map.name = top.textAt("name").value_or(name);
        map.author = top.textAt("author").value_or("");
        map.description = top.textAt("description").value_or("");
        map.fog = top.booleanAt("fog").value_or(false);
        map.building = top.booleanAt("building").value_or(true);
        map.capturing = top.booleanAt("capturing").value_or(true);
        map.lateSeatBonus = top.booleanAt("late_seat_bonus").value_or(true);
        map.terrain = readGlyphs(top.at("terrain"));
        for (const Field& table : top.listAt("players")) {
            if (map.players.size() == rules::maxPlayers) {
                table.refuse(phrase("The limit is %1 players.").with(rules::maxPlayers));
            }
            map.players.push_back(side(table));
        }
        if (const Field* table = top.find("goal")) {
            map.goal = goal(*table);
        }
        for (const Field& table : top.listAt("waves")) {
            table.allowKeys({"day", "player", "units"});
            map.waves.push_back({table.at("day").integer(1, maxDay), player(table.at("player")),
                                 units(table.listAt("units"))});
        }
        for (const Field& table : top.listAt("messages")) {
            table.allowKeys({"day", "player", "speaker", "text", "at"});
            map.messages.push_back({table.integerAt("day", 1, maxDay).value_or(1),
                                    playerAt(table, "player").value_or(0),
                                    table.textAt("speaker").value_or(""), table.at("text").text(),
                                    hexAt(table, "at")});
        }
        return std::move(file_);
    }

private:
    rules::Side side(const Field& table) {
        table.allowKeys({"name", "team", "funds", "income", "owns", "units"});
        rules::Side result{
            .name = table.textAt("name").value_or(""),
            .team = table.integerAt("team", 0, maxTeam),
            .funds = table.integerAt("funds", 0, rules::maxFunds).value_or(0),
            .income = table.integerAt("income", 0, maxIncomePercent).value_or(100),
            .units = units(table.listAt("units")),
        };
        const hex::Grid<Terrain>& terrain = file_.map.terrain;
        for (const Field& field : table.listAt("owns")) {
            const hex::Hex at = result.owns.emplace_back(field.position());
            // A sound claim must not take the blame for a flawed unit on the same hex.
            if (!terrain.contains(at) || !isProperty(terrain[at]) || !owned_.insert(at).second) {
                mention(at, field);
            }
        }
        return result;
    }

    std::vector<rules::Placement> units(std::span<const Field> tables, bool aboard = false) {
        std::vector<rules::Placement> result;
        for (const Field& table : tables) {
            result.push_back(unit(table, aboard));
        }
        return result;
    }

    rules::Placement unit(const Field& table, bool aboard) {
        constexpr std::array<std::string_view, 2> stances{"normal", "guard"};
        table.allowKeys(
            {"type", "at", "hp", "stance", "territory", "fuel", "ammo", "capture", "cargo"});
        const Field* stance = table.find("stance");
        rules::Placement result{
            .type = asWord(table.at("type").text()),
            .at = aboard ? table.positionAt("at").value_or(hex::Hex{}) : table.at("at").position(),
            .hp = table.integerAt("hp", 1, rules::fullHealth).value_or(rules::fullHealth),
            .guard = stance != nullptr && stance->choice(stances) == 1,
            .territory = table.integerAt("territory", 0, maxTerritory),
            .fuel = table.integerAt("fuel", 0, maxStock),
            .ammo = table.integerAt("ammo", 0, maxStock),
            .capture = table.integerAt("capture", 0, maxStock).value_or(0),
            .cargo = units(table.listAt("cargo"), true),
        };
        file_.lines.unitTypes.insert(result.type);
        if (!aboard) {
            mention(result.at, table);
        }
        return result;
    }

    rules::Goal goal(const Field& table) {
        table.allowKeys({"days", "survive", "properties", "capture", "keep", "player"});
        return {table.integerAt("days", 1, maxDay),
                playerAt(table, "survive"),
                table.integerAt("properties", 1, rules::maxMapSide * rules::maxMapSide),
                hexAt(table, "capture"),
                hexAt(table, "keep"),
                playerAt(table, "player")};
    }

    rules::PlayerId player(const Field& field) {
        const int number = field.integer(1, rules::maxPlayers);
        if (number > std::ssize(file_.map.players)) {
            file_.lines.ofStray.emplace(std::to_string(number), field.line());
        }
        return number - 1;
    }

    std::optional<rules::PlayerId> playerAt(const Field& table, std::string_view key) {
        const Field* field = table.find(key);
        return field != nullptr ? std::optional(player(*field)) : std::nullopt;
    }

    std::optional<hex::Hex> hexAt(const Field& table, std::string_view key) {
        const std::optional<hex::Hex> at = table.positionAt(key);
        if (at && !file_.lines.ofHex.contains(*at)) {
            mention(*at, table.at(key));
        }
        return at;
    }

    void mention(hex::Hex at, const Field& field) {
        (file_.map.terrain.contains(at) ? file_.lines.ofHex[at] : file_.lines.ofStray[toText(at)]) =
            field.line();
    }

    MapFile file_;
    std::set<hex::Hex> owned_;
};

} // namespace

Result<MapFile> parseMapFile(std::string_view bytes, const std::string& name) {
    return attempt([&] { return HexmapReader().read(Field::parse(bytes), name); });
}

Result<rules::Map> parseMap(std::string_view bytes) {
    return parseMapFile(bytes).map([](MapFile file) { return std::move(file.map); });
}

} // namespace hexmarch::io
