#pragma once

#include "core/mapping/race.hpp"
#include "core/mapping/teams.hpp"

namespace hexmarch::mapping {

/// What one team can count on, before any fighting.
struct Share {
    Team team;
    int owned = 0;
    /// Neutral properties that it reaches before any other team.
    int first = 0;
    /// Those that it reaches on the same day as another.
    int contested = 0;
    /// The factories, airfields and ports among `owned` and `first`.
    int works = 0;
    /// The days on which it reaches `first`, in order.
    std::vector<int> arrivals;
    /// Funds, and the price of its units and waves.
    std::int64_t strength = 0;
    /// The first day on which an enemy could stand on one of its HQs.
    std::optional<int> threatened;
};

enum class Verdict : std::uint8_t { Even, Close, Uneven, NoContest };

/// Whether a map is fair on paper, and why.
struct Fairness {
    Verdict verdict = Verdict::NoContest;
    /// A sentence for each difference, the weightiest first.
    std::vector<Phrase> reasons;
    std::vector<Share> shares;
    std::vector<Race> races;
};

Fairness fairnessOf(const rules::Map& map, const rules::Ruleset& rules);

} // namespace hexmarch::mapping
