#pragma once

#include "ui/board/art/sprites.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

namespace hexmarch::board {

/// What stands on a hex, in one of its variants; nothing for some. `dice` picks the variant.
std::optional<Art> sceneryOf(const Tile& tile, std::uint64_t dice);

/// Trees, peaks, fields, waves and buildings, from back to front.
void paintScenery(QPainter& painter, Sprites& sprites, const Tiles& tiles, const Camera& camera);

} // namespace hexmarch::board
