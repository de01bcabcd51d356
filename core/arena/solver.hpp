#pragma once

#include "core/io/campaign/mission.hpp"

namespace hexmarch::arena {

/// Plays the mission to its end, or for at most 60 days, with a computer in the person's seat.
Result<ai::Match> playMission(const io::Mission& mission, const rules::Ruleset& rules,
                              const std::string& standIn, std::uint64_t seed);

/// Looks for the person's orders that win against the mission's own opponents, and prefers the
/// better medal. It tries the stronger computers first. For a mission of a few days it then
/// searches on its own, by changing one order of its best game at a time.
Result<ai::Match> solveMission(const io::Mission& mission, const rules::Ruleset& rules, int games);

} // namespace hexmarch::arena
