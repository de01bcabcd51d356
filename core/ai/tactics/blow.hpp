#pragma once

#include "core/ai/tactics/worth.hpp"
#include "core/rules/order.hpp"

namespace hexmarch::ai::tactics {

/// An attack or a capture, valued by what it wins at once.
struct Blow {
    rules::Action action = rules::Action::Wait;
    Hex to;
    Hex target;
    /// 0 where the unit has nothing to gain.
    int value = 0;

    [[nodiscard]] rules::Order orderFor(UnitId unit) const { return {action, unit, to, target}; }
};

/// How far from its hex the unit could strike this turn.
inline int strikingRange(const UnitType& type) {
    return type.indirect() ? type.maxRange : type.move + 1;
}

/// The unit's most profitable blow, with no thought for what follows. It orders a turn's attacks,
/// and stands in for both sides in the general's look ahead.
Blow bestBlow(const State& state, const Unit& unit, const Worth& worth);

} // namespace hexmarch::ai::tactics
