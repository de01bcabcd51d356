#pragma once

#include "core/ai/tactics/situation.hpp"

namespace hexmarch::ai::general {

/// Under fog, a guess at the enemies that are neither in sight nor known to lurk: an army like the
/// player's own, standing as far behind the edge of sight as the player's stands before it. They
/// have ids of their own, and are on hidden, vacant hexes.
std::vector<rules::Unit> supposedEnemies(const rules::PlayerView& view,
                                         const tactics::Situation& now);

} // namespace hexmarch::ai::general
