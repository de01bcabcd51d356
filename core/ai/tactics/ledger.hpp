#pragma once

#include "core/ai/tactics/worth.hpp"

namespace hexmarch::ai::tactics {

/// How far a team is ahead of its enemies, in funds.
struct Ledger {
    Ledger(const State& state, PlayerId player, const Worth& worth);

    int army = 0;
    int properties = 0;
    int funds = 0;
    int captures = 0;
    int result = 0;

    [[nodiscard]] int total() const { return army + properties + funds + captures + result; }
};

} // namespace hexmarch::ai::tactics
