#include "ui/board/sides.hpp"

#include "ui/board/art/livery.hpp"

namespace hexmarch::board {

QColor sideColour(std::optional<int> player) {
    return liveryOf(player.value_or(noSide)).colour;
}

QColor sideTextColour(std::optional<int> player) {
    return liveryOf(player.value_or(noSide)).text;
}

QString emblemText(int player) {
    return QString::fromUtf8(liveryOf(player).character);
}

} // namespace hexmarch::board
