#pragma once

#include "core/hex/grid.hpp"
#include "core/io/text/toml.hpp"
#include "core/rules/terrain.hpp"

namespace hexmarch::io {

/// The land that a text of glyphs draws, a row to a line. Throws a `Fault`.
hex::Grid<rules::Terrain> readGlyphs(const Field& field);

} // namespace hexmarch::io
