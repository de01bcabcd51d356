#pragma once

#include "core/mapping/edit/patch.hpp"
#include "core/rules/ruleset.hpp"

#include <QString>

namespace hexmarch::editor {

/// With a capital, to stand alone: "Forest".
QString terrainTitle(rules::Terrain terrain);
/// The type's title, or its name in the file if the rules do not know it.
QString unitTitle(const std::string& type, const rules::Ruleset& rules);
QString sideTitle(const rules::Map& map, rules::PlayerId player);
/// "12,4"
QString hexTitle(hex::Hex hex);
/// "2 × Tank, Infantry"
QString rollCall(std::span<const rules::Placement> units, const rules::Ruleset& rules);

} // namespace hexmarch::editor
