#pragma once

#include "core/io/map_file.hpp"

namespace hexmarch::io {

/// A Battle for Wesnoth map, or a scenario that holds one. `name` is the file's, with no extension.
Result<MapFile> parseWesnoth(std::string_view bytes, const std::string& name);

/// Gives each player, who so far owns only an HQ, two factories and an airfield.
void addBases(MapFile& file, const hex::Grid<std::uint8_t>& castles);

} // namespace hexmarch::io
