#include "core/rules/standing.hpp"

namespace hexmarch::rules {
namespace {

/// Who has a hex as the game opens, by owning it or by standing on it.
std::optional<PlayerId> firstHolder(const Map& map, Hex hex) {
    for (PlayerId player = 0; takenByStanding(map, hex) && player < std::ssize(map.players);
         ++player) {
        if (std::ranges::count(map.players[player].units, hex, &Placement::at) > 0) {
            return player;
        }
    }
    return map.ownerOf(hex);
}

Phrase conquestObjective(const Battlefield& field, PlayerId player) {
    const bool enemyHq = std::ranges::any_of(field.sites(), [&](Hex site) {
        return field.terrain(site) == Terrain::Hq &&
               !field.allied(field.map().ownerOf(site).value_or(player), player);
    });
    return enemyHq && field.map().capturing ? phrase("Capture the enemy HQ")
                                            : phrase("Destroy every enemy unit");
}

/// What wins before the day limit.
Phrase guardingObjective(const Battlefield& field, PlayerId player) {
    return phrase("%1, and do not lose the marked hex").with(conquestObjective(field, player));
}

Phrase attackObjective(const Battlefield& field, PlayerId player) {
    const Goal& goal = field.map().goal;
    if (goal.keep || (goal.capture && winsByCapture(field, player))) {
        return phrase("Take the marked hex");
    }
    if (goal.capture) {
        return guardingObjective(field, player);
    }
    return goal.properties ? phrase("Hold %1 properties").with(*goal.properties)
                           : conquestObjective(field, player);
}

} // namespace

Standing standingOf(const State& state, PlayerId player) {
    const auto capped = [](std::int64_t sum) {
        return static_cast<int>(std::min<std::int64_t>(sum, maxFunds));
    };
    const std::int64_t properties =
        std::ranges::count(state.properties(), player, &Property::owner);
    std::int64_t army = 0;
    for (const Unit& unit : state.units()) {
        army += unit.owner == player ? state.typeOf(unit).cost * unit.hp / fullHealth : 0;
    }
    const int percent = state.field().map().players[player].income;
    return {capped(properties), capped(properties * state.rules().income * percent / 100),
            capped(army)};
}

bool servicedAt(const State& state, const Unit& unit, Hex at) {
    const Property* property = state.propertyAt(at);
    return property != nullptr && property->owner &&
           state.field().allied(*property->owner, unit.owner) &&
           state.rules().movementOf(unit.type).servicedAt[property->kind];
}

PlayerId keeperOf(const Map& map) {
    const Goal& goal = map.goal;
    if (goal.player || goal.survive) {
        return goal.player ? *goal.player : *goal.survive;
    }
    return goal.keep ? firstHolder(map, *goal.keep).value_or(0) : 0;
}

bool winsByCapture(const Battlefield& field, PlayerId player) {
    const Goal& goal = field.map().goal;
    if (!goal.capture || goal.player) {
        return goal.capture && field.allied(*goal.player, player);
    }
    const std::optional<PlayerId> holder = firstHolder(field.map(), *goal.capture);
    return !holder || !field.allied(*holder, player);
}

bool takenByStanding(const Map& map, Hex hex) {
    return !map.capturing || !isProperty(map.terrain[hex]);
}

Phrase objectiveOf(const Battlefield& field, PlayerId player) {
    const Goal& goal = field.map().goal;
    if (goal.keep && field.allied(keeperOf(field.map()), player)) {
        return goal.days ? phrase("Hold the marked hex to the end of day %1").with(*goal.days)
                         : guardingObjective(field, player);
    }
    if (goal.survive && field.allied(*goal.survive, player)) {
        return phrase("Survive to the end of day %1").with(*goal.days);
    }
    Phrase aim = attackObjective(field, player);
    if (!goal.days) {
        return aim;
    }
    if (!goal.survive && !goal.keep) {
        return phrase("%1, or hold the most properties after day %2").with(aim, *goal.days);
    }
    return goal.days == 1 ? phrase("%1 this turn").with(aim)
                          : phrase("%1 by day %2").with(aim, *goal.days);
}

} // namespace hexmarch::rules
