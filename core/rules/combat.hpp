#pragma once

#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// What an attack will do. There are no dice, so it is also what the attack does.
struct Forecast {
    /// Health that the target loses; never more than it has.
    int damage = 0;
    /// Health that the attacker loses to return fire.
    int counter = 0;
    /// The attacker's friends beside the target.
    int flankers = 0;
    bool operator==(const Forecast&) const = default;
};

/// Percent off the damage that a unit of this type takes on that hex.
int coverAt(const Battlefield& field, TypeId type, Hex at);

/// One volley, before it is capped at the target's health. At least 1 if the weapon can hurt it.
int volley(const Ruleset& rules, TypeId attacker, int hp, TypeId target, int cover, int flankers);

/// Whether it has a shot left and a weapon for that type, range aside.
bool canHurt(const State& state, const Unit& attacker, TypeId target);

inline bool inRange(const UnitType& type, Hex from, Hex target) {
    const int gap = hex::distance(from, target);
    return gap >= type.minRange && gap <= type.maxRange;
}

/// The result of `attacker` firing on `target` from the hex `from`. Flanking helps only the attack,
/// not return fire, so that nothing hidden can make a forecast wrong.
Forecast forecast(const State& state, const Unit& attacker, Hex from, const Unit& target);

} // namespace hexmarch::rules
