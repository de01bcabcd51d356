#include "core/rules/refusal.hpp"

namespace hexmarch::rules {
namespace {

/// Refusals of an order to one of the player's own units.
Phrase describeForUnit(Refusal refusal, const Order& order, const State& state, const Unit& unit) {
    const Phrase who = labelOf(unit, state.rules());
    const UnitType& type = state.typeOf(unit);
    const Battlefield& field = state.field();
    switch (refusal) {
    case Refusal::AlreadyActed:
        return phrase("%1 has already acted this turn.").with(who);
    case Refusal::Aboard:
        return phrase("%1 is being carried, and must be unloaded first.").with(who);
    case Refusal::OnGuard:
        return phrase("%1 stands guard until an enemy comes within %2 hexes.")
            .with(who, unit.territory.value_or(0));
    case Refusal::AlreadyMoved:
        return phrase("%1 has moved, and can only unload from where it is.").with(who);
    case Refusal::Impassable:
        return phrase("%1 cannot enter %2.").with(who, labelOf(field.terrain(order.to)));
    case Refusal::OutOfReach:
        return phrase("%1 cannot get to %2 with a move of %3.").with(who, order.to, type.move);
    case Refusal::OutOfFuel:
        return phrase("%1 cannot get to %2 with %3 fuel left.").with(who, order.to, unit.fuel);
    case Refusal::BrokenPath:
        return phrase("The path must lead hex by hex from %1 to %2.").with(unit.at, order.to);
    case Refusal::PathBlocked:
        return phrase("The path crosses an enemy, or ground that %1 cannot enter.").with(who);
    case Refusal::ZoneOfControl:
        return phrase("%1 cannot get past the enemy to %2: a move ends beside an enemy.")
            .with(who, order.to);
    case Refusal::CapturingIsOff:
        return phrase("Nothing can be captured on this map.");
    case Refusal::CannotCapture:
        return phrase("%1 cannot capture.").with(who);
    case Refusal::NothingToCapture:
        return phrase("There is no enemy or neutral property at %1.").with(order.to);
    case Refusal::NoTarget:
        return phrase("There is no enemy in sight at %1.").with(order.target);
    case Refusal::CannotHurt:
        return phrase("%1 has no weapon that can hurt the unit at %2.").with(who, order.target);
    case Refusal::OutOfAmmo:
        return phrase("%1 is out of ammunition.").with(who);
    case Refusal::OutOfRange:
        return type.indirect() ? phrase("%1 fires at %2 to %3 hexes, and the target is %4 away.")
                                     .with(who, type.minRange, type.maxRange,
                                           hex::distance(order.to, order.target))
                               : phrase("%1 must be beside its target.").with(who);
    case Refusal::MoveOrFire:
        return phrase("%1 can move or fire, but not both in one turn.").with(who);
    case Refusal::NoCarrier:
        return phrase("You have no carrier at %1.").with(order.to);
    case Refusal::CannotCarry:
        return phrase("The unit at %1 cannot carry %2.").with(order.to, who);
    case Refusal::CarrierFull:
        return phrase("The carrier at %1 is full.").with(order.to);
    case Refusal::CarriesCargo:
        return phrase("%1 must unload first.").with(who);
    case Refusal::NothingToJoin:
        return phrase("You have no unit of the same type at %1.").with(order.to);
    case Refusal::AtFullHealth:
        return phrase("The unit at %1 is at full health, so nothing can join it.").with(order.to);
    case Refusal::NoCargo:
        return order.cargo ? phrase("%1 does not carry unit %2.").with(who, *order.cargo)
                           : phrase("%1 carries nothing.").with(who);
    case Refusal::NotBeside:
        return phrase("Cargo must be set down beside %1.").with(order.to);
    case Refusal::CargoCannotEnter:
        return phrase("The cargo cannot enter %1.").with(labelOf(field.terrain(order.target)));
    default:
        return phrase("There is already a unit at %1.").with(order.target);
    }
}

} // namespace

Phrase describe(Refusal refusal, const Order& order, const State& state) {
    const hex::Shape& shape = state.field().shape();
    switch (refusal) {
    case Refusal::GameOver:
        return phrase("The game is over.");
    case Refusal::OffTheMap:
        return phrase("%1 is outside the map of %2×%3 hexes.")
            .with(shape.contains(order.to) ? order.target : order.to, shape.width(),
                  shape.height());
    case Refusal::NotYourUnit:
        return phrase("You have no unit %1.").with(order.unit);
    case Refusal::Occupied:
        return phrase("There is already a unit at %1.").with(order.to);
    case Refusal::BuildingIsOff:
        return phrase("Nothing can be built on this map.");
    case Refusal::NotYourSite:
        return phrase("You own no property at %1.").with(order.to);
    case Refusal::NotBuiltHere:
        return phrase("The %1 at %2 does not build that unit.")
            .with(labelOf(state.propertyAt(order.to)->kind), order.to);
    case Refusal::CannotAfford:
        return phrase("%1 costs %2, and you have %3.")
            .with(labelOf(state.rules().units[order.type]), state.rules().units[order.type].cost,
                  state.funds(state.toMove()));
    case Refusal::UnitLimit:
        return phrase("You have reached the limit of %1 units.").with(maxUnitsPerPlayer);
    default:
        return describeForUnit(refusal, order, state, *state.unit(order.unit));
    }
}

} // namespace hexmarch::rules
