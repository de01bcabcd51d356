#pragma once

#include "core/io/campaign/mission.hpp"

namespace hexmarch::arena {

/// Plays the mission to its end, or for at most 60 days, with a computer in the person's seat.
Result<ai::Match> playMission(const io::Mission& mission, const rules::Ruleset& rules,
                              const std::string& standIn, std::uint64_t seed);

/// Gives the person's orders from `model` again, against the mission's own opponents as they play
/// today. It stops at an order that no longer fits.
Result<ai::Match> followSolution(const io::Mission& mission, const rules::Ruleset& rules,
                                 const ai::Match& model);

/// Looks for the person's orders that win against the mission's own opponents, and prefers the
/// better medal. The stronger computers take the person's seat for up to `games` games. A puzzle is
/// searched instead, by changing one order of the best attempt at a time, and its answer is cut
/// down to the orders that matter.
Result<ai::Match> solveMission(const io::Mission& mission, const rules::Ruleset& rules, int games);

} // namespace hexmarch::arena
