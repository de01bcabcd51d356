#pragma once

#include "core/mapping/isometry.hpp"
#include "core/rules/map.hpp"

namespace hexmarch::mapping {

enum class Symmetry : std::uint8_t { None, Point, Across, Down, Quarters, Threefold, Sixfold };

inline constexpr std::array allSymmetries{Symmetry::None,   Symmetry::Point,    Symmetry::Across,
                                          Symmetry::Down,   Symmetry::Quarters, Symmetry::Threefold,
                                          Symmetry::Sixfold};

/// The name on the command line: "point", "mirror".
std::string_view nameOf(Symmetry symmetry);
Phrase labelOf(Symmetry symmetry);
/// How many times each thing appears, the original included.
int copiesIn(Symmetry symmetry);

/// A symmetry fitted to a map of one size. Columns are staggered and maps are oblong, so some
/// hexes along the edge may have copies that fall off the map.
class Kaleidoscope {
public:
    Kaleidoscope(Symmetry symmetry, hex::Shape shape);

    [[nodiscard]] Symmetry symmetry() const { return symmetry_; }
    /// One for each copy. The first moves nothing.
    [[nodiscard]] std::span<const Isometry> copies() const { return copies_; }
    /// Whether the hex and all its copies are on the map.
    [[nodiscard]] bool covers(Hex hex) const;
    /// Whether these hexes of the map hold all their own copies that are on it.
    [[nodiscard]] bool keeps(std::span<const Hex> hexes) const;
    /// The same hex for all the copies of one.
    [[nodiscard]] Hex original(Hex hex) const;
    /// Who gets a copy of what `player` has: whoever's HQ faces its own, else the next in order.
    [[nodiscard]] rules::PlayerId heir(const rules::Map& map, rules::PlayerId player,
                                       int copy) const;

private:
    Symmetry symmetry_;
    hex::Shape shape_;
    std::vector<Isometry> copies_;
};

/// The symmetry with the most copies that the terrain has and the players can share.
Symmetry symmetryOf(const rules::Map& map);

} // namespace hexmarch::mapping
