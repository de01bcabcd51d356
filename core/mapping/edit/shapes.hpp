#pragma once

#include "core/mapping/symmetry.hpp"

namespace hexmarch::mapping {

using hex::Hex;

/// An unbroken straight line, both ends included.
std::vector<Hex> lineBetween(Hex from, Hex to);
/// Of the shortest ways between two hexes, the best for a road: it follows roads that are there
/// instead of running beside them, crosses water at its narrowest, and otherwise keeps straight.
std::vector<Hex> roadBetween(const rules::Map& map, Hex from, Hex to);
/// The same, for a road that will be copied: where it meets a copy of itself, it follows that.
std::vector<Hex> roadBetween(const rules::Map& map, Hex from, Hex to, const Kaleidoscope& glass);
/// All that a round brush covers on its way along a path, each hex once.
std::vector<Hex> widened(std::span<const Hex> path, int radius);
/// The map's hexes in the columns and rows between two corners.
std::vector<Hex> boxBetween(const hex::Shape& shape, Hex a, Hex b);
/// The hexes joined to `start` that have its terrain.
std::vector<Hex> expanseAt(const rules::Map& map, Hex start);
/// The hex nearest the middle of some hexes, of which there must be at least one.
Hex middleOf(std::span<const Hex> hexes);

} // namespace hexmarch::mapping
