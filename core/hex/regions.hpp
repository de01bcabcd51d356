#pragma once

#include "core/hex/grid.hpp"

#include <utility>

namespace hexmarch::hex {

/// The connected stretches of the hexes that pass a test: islands, lakes, where a tank can drive.
class Regions {
public:
    /// The region of a hex that fails the test. The others count from 1.
    static constexpr int none = 0;

    template <class Test>
    Regions(Shape shape, Test test) : regions_(shape, none) {
        for (int x = 0; x < shape.width(); ++x) {
            for (int y = 0; y < shape.height(); ++y) {
                regions_[Hex{x, y}] = test(Hex{x, y}) ? 1 : none;
            }
        }
        number();
    }

    [[nodiscard]] const Shape& shape() const { return regions_.shape(); }
    /// By hex or cell, of the map or beside it.
    template <class Place>
    [[nodiscard]] int at(Place place) const {
        return regions_[place];
    }
    [[nodiscard]] bool joined(Hex a, Hex b) const { return at(a) != none && at(a) == at(b); }
    /// The hexes in its region; 0 if it is in none.
    template <class Place>
    [[nodiscard]] int sizeAt(Place place) const {
        return sizes_[at(place)];
    }
    /// The size of a table that has a place for each region, and for `none`.
    [[nodiscard]] int tableSize() const { return static_cast<int>(sizes_.size()); }

private:
    void number();

    Grid<int> regions_;
    std::vector<int> sizes_;
};

/// Where the regions of a carrier meet those of its cargo.
struct Crossings {
    /// A carrier's region, then its cargo's.
    using Pair = std::pair<int, int>;

    Crossings(const Regions& afloat, const Regions& ashore);

    /// Sorted. Both can enter some hex, and the cargo can wait beside it.
    std::vector<Pair> boarding;
    /// Sorted. The carrier can come alongside.
    std::vector<Pair> landing;
};

} // namespace hexmarch::hex
