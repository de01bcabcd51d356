#pragma once

#include "core/base/result.hpp"
#include "core/mapping/isometry.hpp"
#include "core/rules/map.hpp"

namespace hexmarch::mapping {

/// Columns and rows to add at each edge; less than 0 takes them away.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    bool operator==(const Margins&) const = default;
};

/// An odd number of columns on the left swaps which columns sit lower. Every hex keeps its
/// neighbours, so half the columns then move down, and the map needs one more row.
hex::Shape shapeAfter(const hex::Shape& shape, const Margins& margins);

/// New hexes get `fill`, or without one are sea or plains, as the edge is. Whatever falls outside
/// is dropped: owners, units, goals and the hexes that messages point at.
Result<rules::Map> resized(const rules::Map& map, const Margins& margins,
                           std::optional<rules::Terrain> fill = {});

/// The whole map flipped or turned, in the smallest frame that holds all but its void.
Result<rules::Map> reoriented(const rules::Map& map, const Isometry& turn);

} // namespace hexmarch::mapping
