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

/// The connected patches of the hexes that pass a test.
class Patches {
public:
    template <class Test>
    Patches(hex::Shape shape, Test test) : patch_(shape, outside) {
        shape.forEach([&](Hex hex) { patch_[hex] = test(hex) ? unvisited : outside; });
        number();
    }

    /// Nothing for a hex that fails the test.
    [[nodiscard]] std::optional<int> at(Hex hex) const {
        return patch_[hex] >= 0 ? std::optional(patch_[hex]) : std::nullopt;
    }
    /// 0 for a hex that fails the test.
    [[nodiscard]] int sizeAt(Hex hex) const { return at(hex) ? sizes_[patch_[hex]] : 0; }
    [[nodiscard]] int count() const { return static_cast<int>(sizes_.size()); }

private:
    static constexpr int outside = -1;
    static constexpr int unvisited = -2;

    void number();

    hex::Grid<int> patch_;
    std::vector<int> sizes_;
};

} // namespace hexmarch::mapping
