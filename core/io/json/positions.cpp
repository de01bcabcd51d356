#include "core/io/json/values.hpp"
#include "core/io/map_file.hpp"

namespace hexmarch::io {
namespace {

/// Far past any id that a game gives out.
constexpr rules::UnitId firstMaskedId = 1'000'000'001;

template <class Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// What anyone who sees the unit knows of it.
Json outwardJson(const rules::Unit& unit, const rules::Ruleset& rules) {
    Json json;
    json["type"] = rules.units[unit.type].name;
    json["owner"] = playerJson(unit.owner);
    json["at"] = toJson(unit.at);
    json["hp"] = unit.hp;
    return json;
}

Json unitJson(const rules::Unit& unit, const rules::Ruleset& rules) {
    const rules::UnitType& type = rules.units[unit.type];
    Json json = outwardJson(unit, rules);
    json["id"] = unit.id;
    json["fuel"] = type.fuel > 0 ? Json(unit.fuel) : Json();
    json["ammo"] = type.ammo > 0 ? Json(unit.ammo) : Json();
    json["capture"] = unit.capture;
    json["carrier"] = orNull(unit.carrier);
    json["territory"] = orNull(unit.territory);
    json["acted"] = unit.readiness == rules::Readiness::Done;
    return json;
}

Json goalJson(const rules::Goal& goal) {
    return {{"days", orNull(goal.days)},
            {"survive", playerJson(goal.survive)},
            {"properties", orNull(goal.properties)},
            {"capture", goal.capture ? toJson(*goal.capture) : Json()},
            {"keep", goal.keep ? toJson(*goal.keep) : Json()},
            {"player", playerJson(goal.player)}};
}

Json outcomeJson(const rules::Outcome& outcome) {
    Json winners = Json::array();
    for (rules::PlayerId player = 0; player < rules::maxPlayers; ++player) {
        if (outcome.winners[player]) {
            winners.push_back(playerJson(player));
        }
    }
    return {{"winners", winners}, {"end", nameOf(outcome.ending)}};
}

bool isBeforeOnMap(const rules::Unit& a, const rules::Unit& b) {
    return std::tie(a.at.y, a.at.x, a.owner, a.type, a.hp) <
           std::tie(b.at.y, b.at.x, b.owner, b.type, b.hp);
}

Json maskedUnitsJson(const rules::PlayerView& view) {
    Json list = Json::array();
    std::vector<rules::Unit> enemies;
    for (const rules::Unit& unit : view.known().units()) {
        if (view.isEnemy(unit.owner)) {
            enemies.push_back(unit);
        } else {
            list.push_back(unitJson(unit, view.field().rules()));
        }
    }
    std::ranges::sort(enemies, isBeforeOnMap);
    for (rules::UnitId id = firstMaskedId; rules::Unit & enemy : enemies) {
        enemy.id = id++;
        list.push_back(unitJson(enemy, view.field().rules()));
    }
    return list;
}

Json sightingsJson(const rules::PlayerView& view) {
    std::vector<rules::Sighting> sightings(view.lastSeen().begin(), view.lastSeen().end());
    std::ranges::sort(sightings, [](const rules::Sighting& a, const rules::Sighting& b) {
        return a.day != b.day ? a.day < b.day : isBeforeOnMap(a.unit, b.unit);
    });
    Json list = Json::array();
    for (const rules::Sighting& seen : sightings) {
        list.emplace_back(outwardJson(seen.unit, view.field().rules()))["day"] = seen.day;
    }
    return list;
}

} // namespace

Json toJson(const rules::State& state) {
    const rules::Battlefield& field = state.field();
    const rules::Map& map = field.map();
    Json json{{"name", map.name},
              {"width", map.terrain.width()},
              {"height", map.terrain.height()},
              {"players", field.playerCount()},
              {"day", state.day()},
              {"to_move", field.playerCount() > 0 ? playerJson(state.toMove()) : Json()},
              {"terrain", glyphRows(map.terrain)},
              {"fog", map.fog},
              {"building", map.building},
              {"capturing", map.capturing},
              {"goal", goalJson(map.goal)},
              {"outcome", state.outcome() ? outcomeJson(*state.outcome()) : Json()},
              {"hash", hashText(state.hash())}};
    for (const char* list : {"funds", "teams", "alive", "properties", "units"}) {
        json[list] = Json::array();
    }
    for (rules::PlayerId player = 0; player < field.playerCount(); ++player) {
        json["funds"].push_back(state.funds(player));
        json["teams"].push_back(playerJson(field.teamOf(player)));
        json["alive"].push_back(state.alive(player));
    }
    for (const rules::Property& property : state.properties()) {
        Json& entry = json["properties"].emplace_back();
        entry["at"] = toJson(property.at);
        entry["kind"] = nameOf(property.kind);
        entry["owner"] = playerJson(property.owner);
    }
    for (const rules::Unit& unit : state.units()) {
        json["units"].push_back(unitJson(unit, state.rules()));
    }
    return json;
}

Json toJson(const rules::PlayerView& view) {
    Json json = toJson(view.known());
    json["player"] = playerJson(view.player());
    json["hash"] = hashText(view.hash());
    if (view.fogged()) {
        for (rules::PlayerId player = 0; player < view.field().playerCount(); ++player) {
            json["funds"][player] = orNull(view.funds(player));
        }
        json["units"] = maskedUnitsJson(view);
        json["last_seen"] = sightingsJson(view);
        std::vector<std::string> visible(view.field().shape().height());
        view.field().shape().forEach(
            [&](hex::Hex at) { visible[at.y] += view.sight().covers(at) ? '1' : '0'; });
        json["visible"] = visible;
    }
    return json;
}

} // namespace hexmarch::io
