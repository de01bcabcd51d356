#pragma once

#include "core/hex/costs.hpp"

namespace hexmarch::hex {

/// The sum of the costs of the hexes entered; nothing if there is no way.
using Distance = std::optional<int>;

/// The hexes entered, in order. The start is not among them.
using Route = std::vector<Hex>;

/// The cheapest distances over a whole map, by terrain alone.
class DistanceField {
public:
    /// From `start` to every hex.
    static DistanceField from(const Costs& costs, Hex start);
    /// From every hex to the nearest of `goals`.
    static DistanceField to(const Costs& costs, std::span<const Hex> goals);

    [[nodiscard]] const Shape& shape() const { return cells_.shape(); }
    /// For a hex of the map or a neighbour of one.
    [[nodiscard]] Distance at(Hex hex) const { return at(shape().cell(hex)); }
    [[nodiscard]] Distance at(Cell cell) const {
        return cells_[cell] >= 0 ? Distance(cells_[cell]) : std::nullopt;
    }

    /// In a field made by `from`: the cheapest route from its start. Empty if there is none.
    [[nodiscard]] Route routeTo(Hex goal) const;

private:
    explicit DistanceField(Shape shape) : cells_(shape, -1) {}

    Grid<int> cells_;
    Hex start_;
};

} // namespace hexmarch::hex
