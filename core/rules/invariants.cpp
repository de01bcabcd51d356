#include "core/rules/invariants.hpp"

namespace hexmarch::rules {
namespace {

const char* brokenForUnit(const State& state, const Unit& unit) {
    const UnitType& type = state.typeOf(unit);
    if (!state.field().shape().contains(unit.at)) {
        return "is off the map";
    }
    if (unit.hp < 1 || unit.hp > fullHealth) {
        return "has health out of range";
    }
    if (unit.fuel < 0 || unit.fuel > type.fuel || unit.ammo < 0 || unit.ammo > type.ammo) {
        return "has supplies out of range";
    }
    if (!state.alive(unit.owner) || unit.id >= state.nextId(unit.owner)) {
        return "belongs to no player in the game";
    }
    if (unit.capture < 0 || unit.capture >= state.rules().capturePoints ||
        (unit.capture > 0 && (!type.captures || state.propertyAt(unit.at) == nullptr))) {
        return "has capture points that it cannot have";
    }
    if (unit.load > type.capacity ||
        unit.load != std::ranges::count(state.units(), unit.id, &Unit::carrier)) {
        return "has the wrong load";
    }
    if (unit.aboard()) {
        const Unit* carrier = state.unit(*unit.carrier);
        const bool carried = carrier != nullptr && !carrier->aboard() && carrier->at == unit.at &&
                             carrier->owner == unit.owner && state.typeOf(*carrier).canCarry(type);
        return carried ? nullptr : "is not with a carrier that can hold it";
    }
    if (!state.field().costsFor(unit.type).at(unit.at)) {
        return "stands where it cannot";
    }
    return state.unitAt(unit.at) == &unit ? nullptr : "shares its hex";
}

const char* brokenForPlayer(const State& state, PlayerId player) {
    if (state.funds(player) < 0 || state.funds(player) > maxFunds) {
        return "has funds out of range";
    }
    if (state.unitCount(player) > maxUnitsPerPlayer ||
        state.unitCount(player) != std::ranges::count(state.units(), player, &Unit::owner)) {
        return "has the wrong number of units";
    }
    if (state.alive(player)) {
        return nullptr;
    }
    if (std::ranges::count(state.properties(), player, &Property::owner) > 0) {
        return "is out but owns a property";
    }
    return player == state.toMove() && !state.outcome() ? "is out but has the move" : nullptr;
}

} // namespace

std::optional<std::string> brokenInvariant(const State& state) {
    if (std::ranges::adjacent_find(state.units(), std::greater_equal(), &Unit::id) !=
        state.units().end()) {
        return "the units are not in order of id";
    }
    for (const Unit& unit : state.units()) {
        if (const char* broken = brokenForUnit(state, unit)) {
            return "unit " + std::to_string(unit.id) + ' ' + broken;
        }
    }
    for (PlayerId player = 0; player < state.field().playerCount(); ++player) {
        if (const char* broken = brokenForPlayer(state, player)) {
            return "player " + std::to_string(player + 1) + ' ' + broken;
        }
    }
    std::optional<std::string> stale;
    state.field().shape().forEach([&](Hex hex) {
        if (const Unit* unit = state.unitAt(hex); unit != nullptr && unit->at != hex) {
            stale = "hex " + toText(hex) + " lists a unit that is elsewhere";
        }
    });
    return stale;
}

} // namespace hexmarch::rules
