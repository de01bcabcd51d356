#pragma once

#include "core/ai/tactics/worth.hpp"
#include "core/hex/reach.hpp"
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

/// Where one player's enemies stand, packed so that finding those near a hex is quick. It stays
/// good for that player's turn, in which enemies can only vanish.
class Foes {
public:
    void list(const State& state, PlayerId player);

    template <class Visit>
    void forEachWithin(Hex centre, int radius, Visit visit) const {
        const hex::Axial from = hex::toAxial(centre);
        const auto near = [&](int gap) {
            return static_cast<std::uint64_t>(static_cast<unsigned>(gap + radius) <= 2U * radius);
        };
        // Gathered as bits, since a branch for each would mostly be mispredicted.
        for (std::size_t first = 0; first < places_.size(); first += 64) {
            std::uint64_t bits = 0;
            for (std::size_t index = first; index < std::min(first + 64, places_.size()); ++index) {
                const auto [q, r] = places_[index] - from;
                bits |= (near(q) & near(r) & near(q + r)) << (index - first);
            }
            for (; bits != 0; bits &= bits - 1) {
                visit(hex::toHex(places_[first + std::countr_zero(bits)]));
            }
        }
    }

private:
    std::vector<hex::Axial> places_;
};

/// The unit's most profitable blow, with no thought for what follows. It orders a turn's attacks,
/// and stands in for both sides in the general's look ahead. `reach` is the unit's, filled in if it
/// is needed and empty.
Blow bestBlow(const State& state, const Unit& unit, const Worth& worth, const Foes& foes,
              std::optional<hex::Reach>& reach);

/// Which blow comes first. Guns draw no return fire, so they soften a target for the rest.
inline int urgencyOf(const Blow& blow, const UnitType& type) {
    return type.indirect() ? 3 * blow.value : blow.value;
}

} // namespace hexmarch::ai::tactics
