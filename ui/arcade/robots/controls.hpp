#pragma once

#include "core/arcade/robots/game.hpp"
#include "ui/kit/keys.hpp"

namespace hexmarch::arcade::robots {

/// In the order of `allSteps`; the middle one waits.
extern const std::array<kit::Binding, 9> stepKeys;
extern const kit::Binding waitToEndKey;
extern const kit::Binding waitWhileSafeKey;
extern const kit::Binding teleportKey;
extern const kit::Binding safeTeleportKey;
extern const kit::Binding hintKey;
extern const kit::Binding autopilotKey;
extern const kit::Binding quitKey;

/// The turn that a key asks for. Shift with a direction runs.
std::optional<Action> actionFor(const QKeyEvent& event);

/// "Step up and left"
QString titleOf(Action action);

} // namespace hexmarch::arcade::robots
