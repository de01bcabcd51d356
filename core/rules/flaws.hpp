#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

namespace hexmarch::rules {

struct Flaw {
    std::optional<Hex> at;
    Phrase what;
};

/// All that keeps a map from being set up under these rules: a unit where it cannot stand, two on
/// one hex, an owner for a hex that is no property, a goal for a player who is not there.
std::vector<Flaw> flawsOf(const Map& map, const Ruleset& rules);

/// Why nobody can play this map although it can be set up: it lacks two opposed sides.
std::optional<Phrase> lackOfOpponents(const Map& map);

} // namespace hexmarch::rules
