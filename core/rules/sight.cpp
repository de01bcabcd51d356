#include "core/rules/sight.hpp"

namespace hexmarch::rules {
namespace {

bool looksOut(const State& state, const Unit& unit, PlayerId player) {
    return state.field().allied(unit.owner, player) && !unit.aboard();
}

bool belongsToTeam(const State& state, const Property* property, PlayerId player) {
    return property != nullptr && property->owner && state.field().allied(*property->owner, player);
}

bool hidesFrom(const State& state, Hex hex, Hex watcher) {
    return state.rules().terrain[state.field().terrain(hex)].hides &&
           hex::distance(hex, watcher) > 1;
}

} // namespace

int visionOf(const State& state, const Unit& unit) {
    const Battlefield& field = state.field();
    const int height =
        field.flies(unit.type) ? 0 : state.rules().terrain[field.terrain(unit.at)].height;
    return state.typeOf(unit).vision + height;
}

bool sees(const State& state, PlayerId player, Hex hex) {
    return !state.field().map().fog || belongsToTeam(state, state.propertyAt(hex), player) ||
           std::ranges::any_of(state.units(), [&](const Unit& unit) {
               return looksOut(state, unit, player) &&
                      hex::distance(unit.at, hex) <= visionOf(state, unit) &&
                      !hidesFrom(state, hex, unit.at);
           });
}

const Unit* seenUnitAt(const State& state, PlayerId player, Hex hex) {
    const Unit* unit = state.unitAt(hex);
    const bool seen =
        unit != nullptr && (state.field().allied(unit->owner, player) || sees(state, player, hex));
    return seen ? unit : nullptr;
}

Sight::Sight(const State& state, PlayerId player) {
    if (!state.field().map().fog) {
        return;
    }
    hex::Grid<std::uint8_t>& seen = seen_.emplace(state.field().shape());
    for (const Property& property : state.properties()) {
        seen[property.at] = static_cast<std::uint8_t>(belongsToTeam(state, &property, player));
    }
    for (const Unit& unit : state.units()) {
        if (looksOut(state, unit, player)) {
            seen.shape().forEachWithin(unit.at, visionOf(state, unit), [&](Hex hex) {
                seen[hex] |= static_cast<std::uint8_t>(!hidesFrom(state, hex, unit.at));
            });
        }
    }
}

} // namespace hexmarch::rules
