#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

class QWidget;

/// The pages of the settings dialog. Each writes straight into the map that it is given, which
/// must outlive it. A page reads the map once, so it is made afresh each time that it is shown.
namespace hexmarch::editor {

QWidget* makeAboutPage(rules::Map& map, const rules::Ruleset& rules);
QWidget* makePlayersPage(rules::Map& map, const rules::Ruleset& rules);
QWidget* makeGoalsPage(rules::Map& map, const rules::Ruleset& rules);
QWidget* makeWavesPage(rules::Map& map, const rules::Ruleset& rules);
QWidget* makeMessagesPage(rules::Map& map, const rules::Ruleset& rules);

} // namespace hexmarch::editor
