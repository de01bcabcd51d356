#include "ui/arcade/arcade.hpp"

#include "ui/arcade/chooser.hpp"
#include "ui/arcade/platformer/scroller_screen.hpp"
#include "ui/arcade/robots/robots_screen.hpp"
#include "ui/arcade/srmario/mario_screen.hpp"

namespace hexmarch::arcade {

std::optional<Mode> modeNamed(const QString& name) {
    const auto index =
        QStringList{"robots", "sr-mario", "side-scroller"}.indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Mode>(index));
}

kit::Screen* makeScreen(Mode mode) {
    switch (mode) {
    case Mode::Robots:
        return new robots::RobotsScreen;
    case Mode::SrMario:
        return new srmario::MarioScreen;
    case Mode::SideScroller:
        break;
    }
    return new platformer::ScrollerScreen;
}

kit::Screen* makeChooser() {
    return new Chooser;
}

} // namespace hexmarch::arcade
