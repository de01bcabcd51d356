// What happens as a turn starts: income, repair and supply, waves, guards and messages.

#include "core/hex/flood.hpp"
#include "core/rules/resolver.hpp"
#include "core/rules/sight.hpp"
#include "core/rules/standing.hpp"

namespace hexmarch::rules {
namespace {

std::optional<Hex> nearestFreeHex(const State& state, TypeId type, Hex wanted) {
    if (state.unitAt(wanted) == nullptr) {
        return wanted;
    }
    for (hex::Flood flood(state.field().costsFor(type), wanted); flood.advance();) {
        for (const hex::Cell cell : flood.ring()) {
            if (state.unitAt(cell) == nullptr) {
                return state.field().shape().hexOf(cell);
            }
        }
    }
    return std::nullopt;
}

} // namespace

void Resolver::open() {
    for (PlayerId player = 0; player < field_.playerCount(); ++player) {
        for (const Placement& placement : field_.map().players[player].units) {
            arrive(placement, player);
        }
    }
    if (field_.playerCount() > 0) {
        startTurn(0, 1);
    }
}

void Resolver::passTurn() {
    PlayerId next = state_.toMove();
    int day = state_.day();
    do {
        next = (next + 1) % field_.playerCount();
        day += static_cast<int>(next == 0);
    } while (!state_.alive(next));
    if (day > field_.map().goal.days.value_or(day)) {
        judgeDayLimit();
    } else {
        startTurn(next, day);
        judge();
    }
}

void Resolver::startTurn(PlayerId player, int day) {
    emit(event::TurnStarted{player, day});
    std::int64_t income = standingOf(state_, player).income;
    if (day == 1 && player > 0 && field_.map().lateSeatBonus) {
        income +=
            income * state_.rules().lateSeatBonus * player / (100 * (field_.playerCount() - 1));
    }
    if (income > 0) {
        emit(event::Paid{player, static_cast<int>(std::min<std::int64_t>(income, maxFunds))});
    }

    std::vector<UnitId> army;
    std::vector<Hex> suppliers;
    army.reserve(state_.unitCount(player));
    for (const Unit& unit : state_.units()) {
        if (unit.owner == player && !unit.aboard()) {
            army.push_back(unit.id);
            if (state_.typeOf(unit).supplies) {
                suppliers.push_back(unit.at);
            }
        }
    }
    for (const UnitId id : army) {
        maintain(*state_.unit(id), suppliers);
    }

    const Map& map = field_.map();
    for (const Wave& wave : map.waves) {
        if (wave.day == day && wave.player == player) {
            std::ranges::for_each(wave.units, [&](const Placement& unit) { arrive(unit, player); });
        }
    }
    rouseGuards(player);
    for (int index = 0; index < std::ssize(map.messages); ++index) {
        if (map.messages[index].day == day && map.messages[index].player == player) {
            emit(event::Announced{player, index});
        }
    }
}

void Resolver::maintain(Unit unit, std::span<const Hex> suppliers) {
    const UnitType& type = state_.typeOf(unit);
    const bool atBase = servicedAt(state_, unit, unit.at);
    const bool supplied = atBase || std::ranges::any_of(suppliers, [&](Hex supplier) {
                              return hex::distance(supplier, unit.at) == 1;
                          });
    if (supplied) {
        int health = atBase ? std::min(state_.rules().repair, fullHealth - unit.hp) : 0;
        while (type.cost * health / fullHealth > state_.funds(unit.owner)) {
            --health;
        }
        if (health > 0 || unit.fuel < type.fuel || unit.ammo < type.ammo) {
            emit(event::Serviced{unit.id, unit.at, health, type.cost * health / fullHealth});
        }
    } else if (type.upkeep > 0 && type.fuel > 0) {
        if (unit.fuel <= type.upkeep) {
            destroy(unit.id, event::Loss::OutOfFuel);
        } else {
            // Warned while a full move still leaves it a day in hand, so no loss comes unannounced.
            const bool low = unit.fuel - type.upkeep <= 2 * (type.move + type.upkeep);
            emit(event::FuelBurnt{unit.id, unit.at, type.upkeep, low});
        }
    }
}

/// A unit with no free hex to go to, or past the player's limit, does not come.
void Resolver::arrive(const Placement& placement, PlayerId owner) {
    const auto make = [&](const Placement& listed, Hex at) {
        Unit unit = freshUnit(*state_.rules().typeNamed(listed.type), owner, at);
        unit.hp = listed.hp;
        unit.fuel = std::clamp(listed.fuel.value_or(unit.fuel), 0, unit.fuel);
        unit.ammo = std::clamp(listed.ammo.value_or(unit.ammo), 0, unit.ammo);
        return unit;
    };
    const int load = static_cast<int>(placement.cargo.size());
    const std::optional<Hex> at =
        nearestFreeHex(state_, *state_.rules().typeNamed(placement.type), placement.at);
    if (!at || state_.unitCount(owner) + load >= maxUnitsPerPlayer) {
        return;
    }
    Unit unit = make(placement, *at);
    unit.load = load;
    unit.capture = *at == placement.at ? placement.capture : 0;
    if (placement.guard) {
        unit.territory = placement.territory.value_or(state_.rules().guardTerritory);
    }
    emit(event::Arrived{unit});
    for (const Placement& listed : placement.cargo) {
        Unit cargo = make(listed, *at);
        cargo.carrier = unit.id;
        emit(event::Arrived{cargo});
    }
}

void Resolver::rouseGuards(PlayerId player) {
    for (const Unit& guard : state_.units()) {
        const auto intrudes = [&](const Unit& other) {
            return !field_.allied(other.owner, player) &&
                   hex::distance(other.at, guard.at) <= *guard.territory &&
                   sees(state_, player, other.at);
        };
        if (guard.territory && guard.owner == player &&
            std::ranges::any_of(state_.units(), intrudes)) {
            emit(event::Roused{guard.id, guard.at});
        }
    }
}

} // namespace hexmarch::rules
