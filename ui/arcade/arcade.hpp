#pragma once

#include <QString>

#include <optional>

namespace hexmarch::kit {
class Screen;
}

namespace hexmarch::arcade {

enum class Mode { Robots, SrMario, SideScroller };

/// As after `--mode`: "robots", "sr-mario" or "side-scroller".
std::optional<Mode> modeNamed(const QString& name);

/// The caller owns the screen.
kit::Screen* makeScreen(Mode mode);
/// Offers the three modes, and opens the chosen one through `Screen::opened`.
kit::Screen* makeChooser();

} // namespace hexmarch::arcade
