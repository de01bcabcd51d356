#pragma once

#include "core/hex/costs.hpp"

namespace hexmarch::mapping {

using hex::Hex;

/// Divides a map among springs: each hex belongs to the one that is cheapest to reach.
class Watershed {
public:
    Watershed(const hex::Costs& costs, std::span<const Hex> springs);

    /// An index into the springs; nothing for a hex that none reaches.
    [[nodiscard]] std::optional<int> springOf(Hex hex) const {
        return spring_[hex] >= 0 ? std::optional(spring_[hex]) : std::nullopt;
    }
    /// For a hex that is reached: the costs from it to its spring, both included.
    [[nodiscard]] int costAt(Hex hex) const { return cost_[hex]; }
    /// For a hex that is reached: the way from it to its spring, both included.
    [[nodiscard]] std::vector<Hex> wayFrom(Hex hex) const;

private:
    hex::Grid<int> spring_;
    hex::Grid<int> cost_;
    hex::Grid<hex::Cell> next_;
};

/// Steps from the nearest of these hexes, as the crow flies.
hex::Grid<int> stepsFrom(hex::Shape shape, std::span<const Hex> hexes);

} // namespace hexmarch::mapping
