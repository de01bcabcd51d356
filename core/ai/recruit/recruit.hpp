#pragma once

#include "core/ai/player.hpp"

#include <memory>

namespace hexmarch::ai {

/// The town-capturing player. deliberation.hpp lists all that it ever does.
std::unique_ptr<Player> makeRecruit();

} // namespace hexmarch::ai
