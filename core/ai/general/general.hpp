#pragma once

#include "core/ai/player.hpp"
#include "core/ai/weights.hpp"

#include <memory>

namespace hexmarch::ai {

/// Searches whole turns, with the enemy's reply, from the captain's candidates. `effort` is a
/// percentage of its usual work.
std::unique_ptr<Player> makeGeneral(Weights weights, int effort = 100);

} // namespace hexmarch::ai
