#pragma once

#include "core/ai/player.hpp"
#include "core/ai/weights.hpp"

#include <memory>

namespace hexmarch::ai {

/// Plans without search: it gives each unit in turn the order that scores best, then builds.
std::unique_ptr<Player> makeCaptain(Weights weights);

} // namespace hexmarch::ai
