#pragma once

#include "core/hex/grid.hpp"

#include <cstdint>
#include <optional>

namespace hexmarch::hex {

/// What it costs to enter a hex; nothing if it cannot be entered.
using StepCost = std::optional<int>;

/// The dearest step, and the largest budget that a `Reach` can spend.
inline constexpr int maxCost = 15;

/// The cost of each hex of a map for one way of moving, laid out for `Flood` and `Reach`.
class Costs {
public:
    /// `costOf(Hex)` gives a `StepCost` from 1 to `maxCost`.
    template <class CostOf>
    Costs(Shape shape, CostOf costOf) : cells_(shape) {
        shape.forEach([&](Hex hex) {
            cells_[hex] = static_cast<std::uint8_t>(StepCost(costOf(hex)).value_or(0));
        });
        index();
    }

    [[nodiscard]] const Shape& shape() const { return cells_.shape(); }
    /// For a hex of the map or a neighbour of one.
    [[nodiscard]] StepCost at(Hex hex) const { return at(shape().cell(hex)); }
    [[nodiscard]] StepCost at(Cell cell) const {
        return cells_[cell] != 0 ? StepCost(cells_[cell]) : std::nullopt;
    }

private:
    friend class Flood;
    friend class Reach;

    /// All the hexes of one cost, a bit each. A word holds 64 axial rows of one column, and a band
    /// of words starts every 32 rows, so any window of 32 rows lies within one band.
    struct Plane {
        int cost = 0;
        int hexCount = 0;
        std::vector<std::uint64_t> words;
    };
    struct Place {
        int word;
        int bit;
    };
    static constexpr int bandRows = 32;

    void index();
    [[nodiscard]] int bandWidth() const { return shape().width() + (2 * bandRows); }
    [[nodiscard]] Place placeOf(Axial axial) const {
        const int row = axial.r + (shape().width() / 2) + bandRows;
        return {((row / bandRows) * bandWidth()) + axial.q + bandRows, row % bandRows};
    }

    Grid<std::uint8_t> cells_;
    std::vector<Plane> planes_;
};

} // namespace hexmarch::hex
