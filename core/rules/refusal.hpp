#pragma once

#include "core/rules/order.hpp"
#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// Why an order is not allowed. It never rests on anything that the player cannot see.
enum class Refusal : std::uint8_t {
    GameOver,
    OffTheMap,
    NotYourUnit,
    AlreadyActed,
    Aboard,
    OnGuard,
    AlreadyMoved,
    Impassable,
    OutOfReach,
    OutOfFuel,
    BrokenPath,
    PathBlocked,
    ZoneOfControl,
    Occupied,
    CapturingIsOff,
    CannotCapture,
    NothingToCapture,
    NoTarget,
    CannotHurt,
    OutOfAmmo,
    OutOfRange,
    MoveOrFire,
    NoCarrier,
    CannotCarry,
    CarrierFull,
    CarriesCargo,
    NothingToJoin,
    AtFullHealth,
    NoCargo,
    NotBeside,
    CargoCannotEnter,
    TargetOccupied,
    BuildingIsOff,
    NotYourSite,
    NotBuiltHere,
    CannotAfford,
    UnitLimit,
};

/// A sentence on why `order` was refused in `state`.
Phrase describe(Refusal refusal, const Order& order, const State& state);

} // namespace hexmarch::rules
