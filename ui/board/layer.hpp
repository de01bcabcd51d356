#pragma once

#include "ui/board/camera.hpp"

#include <functional>

class QPainter;

namespace hexmarch::board {

/// Layers of one level are painted in the order in which their names were first set.
enum class Level : std::uint8_t {
    /// Under the units: regions, heat maps.
    Ground,
    /// Under the units, over all of `Ground`: routes.
    Path,
    /// Over the units: markers, ghosts, numbers.
    Above,
    /// Over the cursor: labels.
    Top,
};

/// Something drawn on the board. `paint` gets an antialiasing painter, whose state it may change.
struct Layer {
    Level level = Level::Ground;
    std::function<void(QPainter&, const Camera&)> paint;
    /// If there is one, it is painted just under `Top`: words that no unit may hide.
    std::function<void(QPainter&, const Camera&)> caption;
};

} // namespace hexmarch::board
