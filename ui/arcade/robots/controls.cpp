#include "ui/arcade/robots/controls.hpp"

#include <QKeyEvent>

#include <algorithm>

namespace hexmarch::arcade::robots {

// The number pad sends Home, Up and so on when Num Lock is off.
const std::array<kit::Binding, 9> stepKeys{
    {{"robots/up-left", phrase("Robots"), phrase("Step up and left"), "Y; 7; Home"},
     {"robots/up", phrase("Robots"), phrase("Step up"), "K; 8; Up"},
     {"robots/up-right", phrase("Robots"), phrase("Step up and right"), "U; 9; PgUp"},
     {"robots/left", phrase("Robots"), phrase("Step left"), "H; 4; Left"},
     {"robots/wait", phrase("Robots"), phrase("Wait one turn"), "W; 5; Clear; Space; ."},
     {"robots/right", phrase("Robots"), phrase("Step right"), "L; 6; Right"},
     {"robots/down-left", phrase("Robots"), phrase("Step down and left"), "B; 1; End"},
     {"robots/down", phrase("Robots"), phrase("Step down"), "J; 2; Down"},
     {"robots/down-right", phrase("Robots"), phrase("Step down and right"), "N; 3; PgDown"}}};
const kit::Binding waitToEndKey{"robots/wait-to-end", phrase("Robots"), phrase("Wait to the end"),
                                "Shift+W"};
const kit::Binding waitWhileSafeKey{"robots/wait-while-safe", phrase("Robots"),
                                    phrase("Wait while safe"), ">"};
const kit::Binding teleportKey{"robots/teleport", phrase("Robots"), phrase("Teleport"),
                               "T; 0; Ins"};
const kit::Binding safeTeleportKey{"robots/safe-teleport", phrase("Robots"),
                                   phrase("Safe teleport"), "S; +"};
const kit::Binding hintKey{"robots/hint", phrase("Robots"), phrase("Hint"), "I; ?"};
const kit::Binding autopilotKey{"robots/autopilot", phrase("Robots"), phrase("Autopilot"), "A"};
const kit::Binding quitKey{"robots/quit", phrase("Robots"), phrase("Save and quit"), "Q"};

std::optional<Action> actionFor(const QKeyEvent& event) {
    using Kind = Action::Kind;
    for (const auto& [binding, kind] :
         {std::pair(&waitToEndKey, Kind::WaitToEnd), std::pair(&waitWhileSafeKey, Kind::Run),
          std::pair(&teleportKey, Kind::Teleport),
          std::pair(&safeTeleportKey, Kind::SafeTeleport)}) {
        if (binding->matches(event)) {
            return Action{kind};
        }
    }
    const QKeyEvent unshifted(event.type(), event.key(), event.modifiers() & ~Qt::ShiftModifier);
    for (std::size_t i = 0; i < allSteps.size(); ++i) {
        if (stepKeys[i].matches(event)) {
            return Action{Kind::Step, allSteps[i]};
        }
        if (stepKeys[i].matches(unshifted)) {
            return Action{Kind::Run, allSteps[i]};
        }
    }
    return std::nullopt;
}

QString titleOf(Action action) {
    switch (action.kind) {
    case Action::Kind::WaitToEnd:
        return waitToEndKey.title();
    case Action::Kind::Teleport:
        return teleportKey.title();
    case Action::Kind::SafeTeleport:
        return safeTeleportKey.title();
    default:
        return stepKeys[std::ranges::find(allSteps, action.step) - allSteps.begin()].title();
    }
}

} // namespace hexmarch::arcade::robots
