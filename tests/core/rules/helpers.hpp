#pragma once

#include "core/rules/combat.hpp"
#include "core/rules/legal.hpp"
#include "core/rules/witness.hpp"
#include "tests/support/position.hpp"

#include <gmock/gmock.h>

namespace hexmarch::rules {

using namespace test;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Why an order is refused, in words; "accepted" if it is not.
inline std::string refusalOf(Game game, const Order& order) {
    const Result<> result = game.play(order);
    return result ? "accepted" : result.error().text();
}

inline void endTurns(Game& game, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        played(game, Order::end());
    }
}

} // namespace hexmarch::rules
