// What an order does: the walk, then the action.

#include "core/rules/combat.hpp"
#include "core/rules/permission.hpp"
#include "core/rules/resolver.hpp"

namespace hexmarch::rules {

void Resolver::resolve(const Order& order, std::span<const Hex> path) {
    const PlayerId player = state_.toMove();
    if (order.action == Action::Build) {
        Unit unit = freshUnit(order.type, player, order.to);
        unit.readiness = Readiness::Done;
        emit(event::Built{unit, state_.typeOf(unit).cost});
    } else if (order.action == Action::Resign) {
        defeat(player, Ending::Forfeit);
    } else if (order.action == Action::End) {
        fateful_ = true;
    } else if (path.empty() || walk(*state_.unit(order.unit), path)) {
        act(order);
    }
    judge();
    if (order.action == Action::End && !state_.outcome()) {
        passTurn();
    }
    while (!state_.outcome() && !state_.alive(state_.toMove())) {
        passTurn();
    }
}

/// False if a hidden enemy cut the move short.
bool Resolver::walk(const Unit& mover, std::span<const Hex> path) {
    const Unit* ambusher = nullptr;
    // The path is clear of every enemy in sight, so only fog can hold a surprise.
    for (std::size_t i = 0; field_.map().fog && ambusher == nullptr && i < path.size(); ++i) {
        const Unit* occupant = state_.unitAt(path[i]);
        if (occupant != nullptr && !field_.allied(occupant->owner, mover.owner)) {
            ambusher = occupant;
            path = path.first(i);
        } else if (i + 1 < path.size()) {
            ambusher = holderOf(state_, mover, path[i], [](const Unit&) { return true; });
            path = ambusher != nullptr ? path.first(i + 1) : path;
        }
    }
    while (ambusher != nullptr && !path.empty() && state_.unitAt(path.back()) != nullptr) {
        path = path.first(path.size() - 1);
    }

    // A step adds and removes no unit, so the references hold.
    const hex::Costs& costs = field_.costsFor(mover.type);
    for (const Hex next : path) {
        emit(event::Stepped{mover.id, mover.at, next, *costs.at(next)});
    }
    if (ambusher != nullptr) {
        emit(event::Ambushed{mover.id, mover.at, ambusher->at});
        emit(event::Finished{mover.id, Readiness::Done});
    }
    return ambusher == nullptr;
}

void Resolver::act(const Order& order) {
    if (order.action == Action::Unload) {
        unload(order);
        return;
    }
    emit(event::Finished{order.unit, Readiness::Done});
    if (order.action == Action::Wait) {
        return;
    }
    const Unit& unit = *state_.unit(order.unit);
    if (order.action == Action::Attack) {
        attack(unit.id, order.target);
    } else if (order.action == Action::Capture) {
        capture(unit);
    } else if (order.action == Action::Board) {
        emit(event::Boarded{unit.id, state_.unitAt(order.to)->id, order.to});
    } else {
        const Unit& host = *state_.unitAt(order.to);
        const int spare = std::max(0, unit.hp + host.hp - fullHealth);
        emit(event::Joined{unit.id, host.id, order.to,
                           state_.typeOf(unit).cost * spare / fullHealth});
    }
}

void Resolver::attack(UnitId id, Hex at) {
    const Unit attacker = *state_.unit(id);
    const Unit target = *state_.unitAt(at);
    const Forecast result = forecast(state_, attacker, attacker.at, target);
    shoot(attacker, target, result.damage, false);
    if (result.counter > 0) {
        shoot(target, attacker, result.counter, true);
    }
}

void Resolver::shoot(Unit shooter, Unit target, int damage, bool counter) {
    emit(event::Fired{shooter.id, shooter.at, target.at, counter});
    emit(event::Damaged{target.id, target.at, damage});
    if (damage >= target.hp) {
        destroy(target.id, event::Loss::Shot);
    } else if (target.territory && !counter) {
        emit(event::Roused{target.id, target.at});
    }
}

void Resolver::destroy(UnitId id, event::Loss how) {
    const Hex at = state_.unit(id)->at;
    while (state_.unit(id)->load > 0) {
        const UnitId cargo = state_.cargoOf(*state_.unit(id)).front()->id;
        emit(event::Destroyed{cargo, at, event::Loss::WithCarrier});
    }
    emit(event::Destroyed{id, at, how});
    fateful_ = true;
}

void Resolver::capture(const Unit& unit) {
    const int needed = state_.rules().capturePoints;
    emit(event::Besieged{unit.id, unit.at, std::min(needed, unit.capture + unit.hp)});
    if (unit.capture < needed) {
        return;
    }
    const Property before = *state_.propertyAt(unit.at);
    emit(event::Captured{unit.at, unit.owner, before.owner});
    fateful_ = true;
    const auto anotherHq = [&](const Property& other) {
        return other.kind == Terrain::Hq && other.owner == before.owner;
    };
    if (before.kind == Terrain::Hq && before.owner &&
        std::ranges::none_of(state_.properties(), anotherHq)) {
        defeat(*before.owner, Ending::Hq);
    }
}

void Resolver::unload(const Order& order) {
    const Unit& carrier = *state_.unit(order.unit);
    const bool ambushed = state_.unitAt(order.target) != nullptr;
    if (ambushed) {
        emit(event::Ambushed{carrier.id, carrier.at, order.target});
    } else {
        emit(event::Unloaded{passengerFor(state_, carrier, order)->id, carrier.at, order.target});
    }
    const bool more = !ambushed && carrier.load > 0;
    emit(event::Finished{carrier.id, more ? Readiness::Unloading : Readiness::Done});
}

Unit Resolver::freshUnit(TypeId type, PlayerId owner, Hex at) const {
    return {.id = state_.nextId(owner),
            .type = type,
            .owner = owner,
            .at = at,
            .fuel = state_.rules().units[type].fuel,
            .ammo = state_.rules().units[type].ammo};
}

} // namespace hexmarch::rules
