#pragma once

// What is allowed, in the parts that `check`, `play` and the list of legal orders share.

#include "core/rules/movement.hpp"
#include "core/rules/play.hpp"

namespace hexmarch::rules {

using PathBuffer = std::array<Hex, hex::maxCost>;

/// Checks a whole order, and gives the hexes that its unit means to enter. They lie in the order
/// or in `buffer`.
tl::expected<std::span<const Hex>, Refusal> permit(const State& state, const Order& order,
                                                   PathBuffer& buffer);

/// Checks what a unit is to do at `order.to`, taking it as given that it can get there.
Verdict permitAction(const State& state, const Unit& unit, const Order& order, bool moves);

/// The passenger that an unload order sets down; null if there is none.
const Unit* passengerFor(const State& state, const Unit& carrier, const Order& order);

/// An enemy, among those that pass `counts`, whose zone of control ends a move on this hex.
template <class Counts>
const Unit* holderOf(const State& state, const Unit& mover, Hex hex, Counts counts) {
    for (const Hex beside : hex::neighbours(hex)) {
        const Unit* other = state.unitAt(beside);
        if (other != nullptr && !state.field().allied(other->owner, mover.owner) &&
            holds(state.field(), *other, mover.type) && counts(*other)) {
            return other;
        }
    }
    return nullptr;
}

} // namespace hexmarch::rules
