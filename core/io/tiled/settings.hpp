#pragma once

#include "core/io/map_file.hpp"
#include "core/io/tiled/layout.hpp"

namespace hexmarch::io::tiled {

/// Reads all but the terrain from a Tiled map's properties and objects, as `writeTiled` lays them
/// out. Throws a `Fault`.
void readSettings(const Json& document, const Layout& layout, MapFile& file);

} // namespace hexmarch::io::tiled
