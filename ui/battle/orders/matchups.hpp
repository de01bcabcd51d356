#pragma once

#include "core/rules/battlefield.hpp"

namespace hexmarch::battle {

/// One type beats another if its first shot takes at least two fifths of the other's health, and
/// more in funds than the other's first shot would take of its own. Types that this map can build
/// come first in both lists.
struct Matchups {
    /// The most one-sided fights first.
    std::vector<rules::TypeId> beats;
    /// The cheapest answers first.
    std::vector<rules::TypeId> beatenBy;
};

Matchups matchupsOf(const rules::Battlefield& field, rules::TypeId type);

/// The side in whose colour to picture a player's matchups.
rules::PlayerId firstEnemyOf(const rules::Battlefield& field, rules::PlayerId player);

} // namespace hexmarch::battle
