#include "core/mapping/position.hpp"

#include "core/mapping/edit/players.hpp"
#include "core/rules/standing.hpp"

namespace hexmarch::mapping {
namespace {

rules::Placement placementOf(const rules::State& state, const rules::Unit& unit) {
    const rules::UnitType& type = state.typeOf(unit);
    const auto unless = [](int value, int usual) {
        return value != usual ? std::optional(value) : std::nullopt;
    };
    rules::Placement placement{
        .type = type.name,
        .at = unit.aboard() ? hex::Hex{} : unit.at,
        .hp = unit.hp,
        .guard = unit.territory.has_value(),
        .territory =
            unit.territory ? unless(*unit.territory, state.rules().guardTerritory) : std::nullopt,
        .fuel = unless(unit.fuel, type.fuel),
        .ammo = unless(unit.ammo, type.ammo),
        .capture = unit.capture};
    for (const rules::Unit* passenger : state.cargoOf(unit)) {
        placement.cargo.push_back(placementOf(state, *passenger));
    }
    return placement;
}

/// Drops the waves or messages that are past, and counts the days of the rest from today.
template <class Dated>
void bringForward(std::vector<Dated>& list, const rules::State& state) {
    for (Dated& item : list) {
        item.day -= state.day() - (item.player < state.toMove() ? 0 : 1);
    }
    std::erase_if(list, [&](const Dated& item) {
        return item.day < (item.player == state.toMove() ? 2 : 1);
    });
}

} // namespace

rules::Map mapOf(const rules::State& state) {
    rules::Map map = state.field().map();
    map.lateSeatBonus = false;
    // These fall back on who owned what at the start, and on who was first.
    if (map.goal.keep && !map.goal.capture) {
        map.goal.player = rules::keeperOf(map);
    }
    const int players = state.field().playerCount();
    for (rules::PlayerId player = 0; player < players; ++player) {
        rules::Side& side = map.players[player];
        side.owns.clear();
        side.units.clear();
        side.funds = state.funds(player);
    }
    int& funds = map.players[state.toMove()].funds;
    funds = std::max(0, funds - rules::standingOf(state, state.toMove()).income);
    for (const rules::Property& property : state.properties()) {
        map.terrain[property.at] = property.kind;
        if (property.owner) {
            map.players[*property.owner].owns.push_back(property.at);
        }
    }
    for (const rules::Unit& unit : state.units()) {
        if (!unit.aboard()) {
            map.players[unit.owner].units.push_back(placementOf(state, unit));
        }
    }
    if (map.goal.days) {
        map.goal.days = std::max(1, *map.goal.days - state.day() + 1);
    }
    bringForward(map.waves, state);
    bringForward(map.messages, state);

    std::vector<rules::PlayerId> order;
    for (int turn = 0; turn < players; ++turn) {
        if (const rules::PlayerId player = (state.toMove() + turn) % players; state.alive(player)) {
            order.push_back(player);
        }
    }
    return reseated(std::move(map), order);
}

} // namespace hexmarch::mapping
