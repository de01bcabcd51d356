#pragma once

#include "core/rules/map.hpp"

namespace hexmarch::mapping {

/// The players of one team, in order.
using Team = std::vector<rules::PlayerId>;

/// In the order of their first players. A player with no team is one alone.
std::vector<Team> teamsOf(const rules::Map& map);

/// "Red", or "Red + Green".
Phrase nameOfTeam(const rules::Map& map, const Team& team);

} // namespace hexmarch::mapping
