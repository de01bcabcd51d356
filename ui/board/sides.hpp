#pragma once

#include <QColor>
#include <QString>

#include <optional>

namespace hexmarch::board {

/// Red, blue, yellow, green, pink, orange, cyan, white and black; grey for no owner.
QColor sideColour(std::optional<int> player);
/// The same, made light enough for text and lines on a dark panel.
QColor sideTextColour(std::optional<int> player);
/// The side's emblem as one character, for plain text: "▲".
QString emblemText(int player);

} // namespace hexmarch::board
