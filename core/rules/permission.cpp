#include "core/rules/permission.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/sight.hpp"

namespace hexmarch::rules {
namespace {

using Path = std::span<const Hex>;

tl::unexpected<Refusal> refuse(Refusal why) {
    return tl::unexpected(why);
}

Verdict permitBuild(const State& state, const Order& order) {
    if (!state.field().map().building) {
        return refuse(Refusal::BuildingIsOff);
    }
    const Property* site = state.propertyAt(order.to);
    if (site == nullptr || site->owner != state.toMove()) {
        return refuse(Refusal::NotYourSite);
    }
    const std::vector<UnitType>& types = state.rules().units;
    if (order.type < 0 || order.type >= std::ssize(types) ||
        types[order.type].builtAt != site->kind ||
        !state.field().costsFor(order.type).at(order.to)) {
        return refuse(Refusal::NotBuiltHere);
    }
    if (state.unitAt(order.to) != nullptr) {
        return refuse(Refusal::Occupied);
    }
    if (state.unitCount(state.toMove()) >= maxUnitsPerPlayer) {
        return refuse(Refusal::UnitLimit);
    }
    return types[order.type].cost <= state.funds(state.toMove()) ? Verdict()
                                                                 : refuse(Refusal::CannotAfford);
}

Verdict permitCapture(const State& state, const Unit& unit, Hex at) {
    if (!state.field().map().capturing) {
        return refuse(Refusal::CapturingIsOff);
    }
    if (!state.typeOf(unit).captures) {
        return refuse(Refusal::CannotCapture);
    }
    const Property* property = state.propertyAt(at);
    const bool wanted = property != nullptr &&
                        !(property->owner && state.field().allied(*property->owner, unit.owner));
    return wanted ? Verdict() : refuse(Refusal::NothingToCapture);
}

Verdict permitAttack(const State& state, const Unit& unit, const Order& order, bool moves) {
    const Unit* target = seenUnitAt(state, unit.owner, order.target);
    if (target == nullptr || state.field().allied(target->owner, unit.owner)) {
        return refuse(Refusal::NoTarget);
    }
    const UnitType& type = state.typeOf(unit);
    if (!canHurt(state, unit, target->type)) {
        return refuse(type.damage[target->type] > 0 ? Refusal::OutOfAmmo : Refusal::CannotHurt);
    }
    if (moves && type.indirect()) {
        return refuse(Refusal::MoveOrFire);
    }
    return inRange(type, order.to, order.target) ? Verdict() : refuse(Refusal::OutOfRange);
}

Verdict permitBoard(const State& state, const Unit& unit, const Unit* carrier) {
    if (carrier == nullptr || carrier->owner != unit.owner) {
        return refuse(Refusal::NoCarrier);
    }
    if (!state.typeOf(*carrier).canCarry(state.typeOf(unit))) {
        return refuse(Refusal::CannotCarry);
    }
    if (carrier->load >= state.typeOf(*carrier).capacity) {
        return refuse(Refusal::CarrierFull);
    }
    return unit.load == 0 ? Verdict() : refuse(Refusal::CarriesCargo);
}

Verdict permitJoin(const Unit& unit, const Unit* host) {
    if (host == nullptr || host->owner != unit.owner || host->type != unit.type) {
        return refuse(Refusal::NothingToJoin);
    }
    if (host->hp == fullHealth) {
        return refuse(Refusal::AtFullHealth);
    }
    return unit.load == 0 ? Verdict() : refuse(Refusal::CarriesCargo);
}

Verdict permitUnload(const State& state, const Unit& carrier, const Order& order) {
    const Unit* cargo = passengerFor(state, carrier, order);
    if (cargo == nullptr) {
        return refuse(Refusal::NoCargo);
    }
    if (hex::distance(order.to, order.target) != 1) {
        return refuse(Refusal::NotBeside);
    }
    if (!state.field().costsFor(cargo->type).at(order.target)) {
        return refuse(Refusal::CargoCannotEnter);
    }
    const Unit* occupant = seenUnitAt(state, carrier.owner, order.target);
    return occupant == nullptr || occupant->id == carrier.id ? Verdict()
                                                             : refuse(Refusal::TargetOccupied);
}

Refusal whyTooFar(const State& state, const Unit& unit) {
    return movePoints(state, unit) < state.typeOf(unit).move ? Refusal::OutOfFuel
                                                             : Refusal::OutOfReach;
}

tl::expected<Path, Refusal> permitPath(const State& state, const Unit& unit, Path path, Hex to) {
    const auto seen = [&](const Unit& enemy) { return sees(state, unit.owner, enemy.at); };
    int left = movePoints(state, unit);
    Hex from = unit.at;
    bool halted = false;
    for (const Hex hex : path) {
        if (!state.field().shape().contains(hex) || hex::distance(from, hex) != 1) {
            return refuse(Refusal::BrokenPath);
        }
        if (halted) {
            return refuse(Refusal::ZoneOfControl);
        }
        const hex::StepCost cost = state.field().costsFor(unit.type).at(hex);
        const Unit* occupant = seenUnitAt(state, unit.owner, hex);
        if (!cost || (occupant != nullptr && !state.field().allied(occupant->owner, unit.owner))) {
            return refuse(Refusal::PathBlocked);
        }
        left -= *cost;
        if (left < 0) {
            return refuse(whyTooFar(state, unit));
        }
        halted = holderOf(state, unit, hex, seen) != nullptr;
        from = hex;
    }
    if (from != to) {
        return refuse(Refusal::BrokenPath);
    }
    return path;
}

tl::expected<Path, Refusal> permitMove(const State& state, const Unit& unit, const Order& order,
                                       PathBuffer& buffer) {
    Path given = order.path;
    given = !given.empty() && given.front() == unit.at ? given.subspan(1) : given;
    if (given.empty() && order.to == unit.at) {
        return Path();
    }
    if (!canMove(unit)) {
        return refuse(unit.territory ? Refusal::OnGuard : Refusal::AlreadyMoved);
    }
    if (!state.field().costsFor(unit.type).at(order.to)) {
        return refuse(Refusal::Impassable);
    }
    if (!given.empty()) {
        return permitPath(state, unit, given, order.to);
    }
    const hex::Reach reach = reachOf(state, unit);
    if (reach.contains(order.to)) {
        return reach.routeTo(order.to, buffer);
    }
    const hex::Reach unopposed(state.field().costsFor(unit.type), unit.at, movePoints(state, unit));
    if (!unopposed.contains(order.to)) {
        return refuse(whyTooFar(state, unit));
    }
    return refuse(seenUnitAt(state, unit.owner, order.to) != nullptr ? Refusal::Occupied
                                                                     : Refusal::ZoneOfControl);
}

} // namespace

const Unit* passengerFor(const State& state, const Unit& carrier, const Order& order) {
    const Unit* chosen = nullptr;
    const auto canLand = [&](const Unit* cargo) {
        return state.field().costsFor(cargo->type).at(order.target).has_value();
    };
    for (const Unit* cargo : state.cargoOf(carrier)) {
        if (order.cargo.value_or(cargo->id) == cargo->id &&
            (chosen == nullptr || (!canLand(chosen) && canLand(cargo)))) {
            chosen = cargo;
        }
    }
    return chosen;
}

Verdict permitAction(const State& state, const Unit& unit, const Order& order, bool moves) {
    if (unit.readiness == Readiness::Unloading && order.action != Action::Unload &&
        order.action != Action::Wait) {
        return refuse(Refusal::AlreadyMoved);
    }
    const Unit* other = order.to != unit.at ? seenUnitAt(state, unit.owner, order.to) : nullptr;
    if (order.action == Action::Board) {
        return permitBoard(state, unit, other);
    }
    if (order.action == Action::Join) {
        return permitJoin(unit, other);
    }
    if (other != nullptr) {
        return refuse(Refusal::Occupied);
    }
    switch (order.action) {
    case Action::Capture:
        return permitCapture(state, unit, order.to);
    case Action::Attack:
        return permitAttack(state, unit, order, moves);
    case Action::Unload:
        return permitUnload(state, unit, order);
    default:
        return {};
    }
}

tl::expected<Path, Refusal> permit(const State& state, const Order& order, PathBuffer& buffer) {
    if (state.outcome()) {
        return refuse(Refusal::GameOver);
    }
    if (order.action == Action::End || order.action == Action::Resign) {
        return Path();
    }
    const hex::Shape& shape = state.field().shape();
    const bool aims = order.action == Action::Attack || order.action == Action::Unload;
    if (!shape.contains(order.to) || (aims && !shape.contains(order.target))) {
        return refuse(Refusal::OffTheMap);
    }
    if (order.action == Action::Build) {
        return permitBuild(state, order).map([] { return Path(); });
    }
    const Unit* unit = state.unit(order.unit);
    if (unit == nullptr || unit->owner != state.toMove()) {
        return refuse(Refusal::NotYourUnit);
    }
    if (!unit->canAct()) {
        return refuse(unit->aboard() ? Refusal::Aboard : Refusal::AlreadyActed);
    }
    return permitMove(state, *unit, order, buffer).and_then([&](Path path) {
        return permitAction(state, *unit, order, !path.empty()).map([&] { return path; });
    });
}

Verdict check(const State& state, const Order& order) {
    PathBuffer buffer;
    return permit(state, order, buffer).map([](Path) {});
}

} // namespace hexmarch::rules
