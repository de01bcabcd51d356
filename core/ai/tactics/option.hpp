#pragma once

#include "core/ai/decision.hpp"

#include <numeric>

namespace hexmarch::ai::tactics {

/// The parts of a score. option.cpp names each, in this order.
enum class Factor : std::uint8_t {
    // The captain's view of a fight.
    Damage,
    ReturnFire,
    Capture,
    Danger,
    Joining,
    Goal,
    // Where the unit ends up.
    Advance,
    FieldOfFire,
    Holding,
    Service,
    Fuel,
    InTheWay,
    Ride,
    Landing,
    Chance,
    // A build.
    Strength,
    Captures,
    Transport,
    Distance,
    Price,
    OtherSites,
    UnitsLeft,
    // The general's search.
    Instinct,
    ThisTurn,
    Reply,
    FollowUp,
    Count,
};

/// An order and its score, by factor. Unlike a `Candidate`, it allocates nothing.
struct Option {
    rules::Order order;
    std::array<int, static_cast<int>(Factor::Count)> terms{};
    int score = 0;

    [[nodiscard]] int operator[](Factor factor) const { return terms[static_cast<int>(factor)]; }
    void add(Factor factor, int value) {
        terms[static_cast<int>(factor)] += value;
        score += value;
    }
    /// Moves the captain's view of the fight out of the score, and gives its sum.
    int takeFightTerms();
    [[nodiscard]] Candidate toCandidate() const;
};

/// Keeps at most `count`, best first. Besides the very best it keeps the best of each kind of order
/// at each target and the safest move, so that the list is not one idea on neighbouring hexes.
void shortlist(std::vector<Option>& options, int count);

/// Best first; equal scores keep their order.
void sortOptions(std::vector<Option>& options);

} // namespace hexmarch::ai::tactics
