#include "core/mapping/generator/watershed.hpp"

#include "core/hex/flood.hpp"

namespace hexmarch::mapping {

Watershed::Watershed(const hex::Costs& costs, std::span<const Hex> springs)
    : spring_(costs.shape(), -1), cost_(costs.shape()), next_(costs.shape()) {
    for (int index = 0; const Hex spring : springs) {
        spring_[spring] = index++;
        next_[spring] = costs.shape().cell(spring);
    }
    const std::array<int, 6> steps = costs.shape().steps();
    for (hex::Flood flood(costs, springs); flood.advance();) {
        for (const hex::Cell cell : flood.ring()) {
            cost_[cell] = flood.cost();
            const int before = flood.cost() - *costs.at(cell);
            for (int side = 0; side < 6 && spring_[cell] < 0; ++side) {
                if (const hex::Cell from = cell + steps[side]; cost_[from] == before) {
                    spring_[cell] = spring_[from];
                    next_[cell] = from;
                }
            }
        }
    }
}

std::vector<Hex> Watershed::wayFrom(Hex hex) const {
    std::vector<Hex> way{hex};
    for (hex::Cell cell = next_.shape().cell(hex); next_[cell] != cell; cell = next_[cell]) {
        way.push_back(next_.shape().hexOf(next_[cell]));
    }
    return way;
}

hex::Grid<int> stepsFrom(hex::Shape shape, std::span<const Hex> hexes) {
    const hex::Costs level(shape, [](Hex) { return 1; });
    hex::Grid<int> steps(shape);
    for (hex::Flood flood(level, hexes); flood.advance();) {
        for (const hex::Cell cell : flood.ring()) {
            steps[cell] = flood.cost() - 1;
        }
    }
    return steps;
}

} // namespace hexmarch::mapping
