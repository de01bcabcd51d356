#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

namespace hexmarch::rules {

/// From 1, never reused. Each player numbers its own, so that its ids say nothing of what the
/// others have built.
using UnitId = int;

enum class Readiness : std::uint8_t {
    Ready,
    /// Has moved and set down one passenger; it may set down another from the same hex.
    Unloading,
    Done,
};

struct Unit {
    UnitId id = 0;
    TypeId type = 0;
    PlayerId owner = 0;
    /// Cargo is where its carrier is.
    Hex at;
    int hp = fullHealth;
    int fuel = 0;
    int ammo = 0;
    /// Points towards capturing the property that it stands on.
    int capture = 0;
    /// How many units it carries.
    int load = 0;
    std::optional<UnitId> carrier;
    /// For a guard still at its post, the radius that an enemy must enter to rouse it.
    std::optional<int> territory;
    Readiness readiness = Readiness::Ready;

    [[nodiscard]] bool aboard() const { return carrier.has_value(); }
    /// On the board, with an order still to be given this turn.
    [[nodiscard]] bool canAct() const { return readiness != Readiness::Done && !aboard(); }
    bool operator==(const Unit&) const = default;
};

/// "Infantry 7"
Phrase labelOf(const Unit& unit, const Ruleset& rules);

} // namespace hexmarch::rules
