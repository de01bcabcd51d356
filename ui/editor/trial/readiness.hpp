#pragma once

// What a playtest and a balance test both need before they start.

#include <QString>

#include <vector>

class QWidget;

namespace hexmarch::editor {

class Document;

/// Strong enough to judge a map by, and quick enough to play it a hundred times.
inline constexpr auto usualComputer = "captain";

/// The seat text and the title of each, the weakest first.
std::vector<std::pair<QString, QString>> computerPlayers();

/// Checks the map as it is this moment. If it has an error, says so and gives false.
bool readyToPlay(Document& document, QWidget* parent);

} // namespace hexmarch::editor
