#pragma once

// The generator's stages. They work in integers alone, so that one seed gives one map everywhere,
// and draw every copy of a hex at once, so that the map is symmetric after each stroke.

#include "core/base/random.hpp"
#include "core/hex/regions.hpp"
#include "core/mapping/generate.hpp"

namespace hexmarch::mapping {

using rules::Terrain;

/// A smooth quantity over the map, spread evenly from 0 to `fieldTop`.
using Field = hex::Grid<int>;
inline constexpr int fieldTop = 1000;

/// A map on its way.
struct Sketch {
    /// All plains, and void where the symmetry does not reach.
    Sketch(const Recipe& wanted, Symmetry symmetry, std::uint64_t seed);

    Recipe recipe;
    Kaleidoscope glass;
    Random random;
    rules::Map map;
    /// One copy of each hex that is not void.
    std::vector<Hex> originals;
    /// Steps from the edge, which is 0.
    hex::Grid<int> depth;
    /// By player. Each run of `copies()` players is one start and its copies.
    std::vector<Hex> starts;
    /// Steps from the nearest start.
    hex::Grid<int> remoteness;

    [[nodiscard]] const hex::Shape& shape() const { return map.shape(); }
    [[nodiscard]] Terrain at(Hex hex) const { return map.terrain[hex]; }
    [[nodiscard]] int copies() const { return static_cast<int>(glass.copies().size()); }
    [[nodiscard]] int area() const { return static_cast<int>(originals.size()) * copies(); }
    [[nodiscard]] int areaPerPlayer() const { return area() / recipe.players; }
    /// The side of a square of the same area.
    [[nodiscard]] int span() const;
    /// Kept clear for a base.
    [[nodiscard]] bool isHome(Hex hex) const {
        return remoteness[hex] <= (areaPerPlayer() >= 60 ? 2 : 1);
    }
    /// Whether players may have to cross the sea to meet.
    [[nodiscard]] bool islands() const { return recipe.water >= 50 && areaPerPlayer() >= 60; }
    [[nodiscard]] bool beside(Hex hex, Terrain terrain) const;
    /// Steps to the nearest other copy of a hex; 0 if it is its own.
    [[nodiscard]] int gapToCopies(Hex hex) const;
    /// Whether the neighbours that pass the test form one unbroken arc, so that they stay joined
    /// whatever becomes of the hex and its copies.
    [[nodiscard]] bool oneArcRound(Hex hex, bool (*test)(Terrain)) const;
    [[nodiscard]] hex::Regions regionsOf(bool (*test)(Terrain)) const {
        return {shape(), [&](Hex hex) { return test(at(hex)); }};
    }
    /// The originals that pass a test.
    template <class Test>
    [[nodiscard]] std::vector<Hex> where(Test test) const {
        std::vector<Hex> found;
        std::ranges::copy_if(originals, std::back_inserter(found), test);
        return found;
    }

    void paint(Hex hex, Terrain terrain);
    /// Gives a property to `player`, the first of its run, and the copies to the rest.
    void grant(Hex hex, Terrain property, rules::PlayerId player);
    /// Symmetric noise whose largest features are about `wavelength` hexes across.
    Field noise(int wavelength);
};

constexpr bool isLand(Terrain terrain) {
    return terrain != Terrain::Void && terrain != Terrain::Sea;
}

constexpr bool isSea(Terrain terrain) {
    return terrain == Terrain::Sea;
}

/// Where a property may be put.
constexpr bool isOpen(Terrain terrain) {
    return terrain == Terrain::Plains || terrain == Terrain::Forest || terrain == Terrain::Hills;
}

// In order. Those that return a flag fail where the map has no room.

/// Spreads the players round the edge.
bool chooseStarts(Sketch& sketch);
void floodSea(Sketch& sketch);
void raiseRanges(Sketch& sketch);
void runRivers(Sketch& sketch);
void plantForests(Sketch& sketch);
bool foundBases(Sketch& sketch);
void settle(Sketch& sketch);
void layRoads(Sketch& sketch);
/// Beaches and cliffs, where they bar nobody's way.
void weatherCoast(Sketch& sketch);
void christen(Sketch& sketch);

} // namespace hexmarch::mapping
