#include "core/hex/distance_field.hpp"

#include "core/hex/flood.hpp"
#include "core/hex/retrace.hpp"

namespace hexmarch::hex {

DistanceField DistanceField::from(const Costs& costs, Hex start) {
    DistanceField field(costs.shape());
    field.start_ = start;
    for (Flood flood(costs, start); flood.advance();) {
        const int cost = flood.cost();
        for (const Cell cell : flood.ring()) {
            field.cells_[cell] = cost;
        }
    }
    return field;
}

DistanceField DistanceField::to(const Costs& costs, std::span<const Hex> goals) {
    DistanceField field(costs.shape());
    // Walking the other way pays for the goal instead of the hex that it starts on.
    for (Flood flood(costs, goals); flood.advance();) {
        const int cost = flood.cost();
        for (const Cell cell : flood.ring()) {
            field.cells_[cell] = cost - *costs.at(cell);
        }
    }
    return field;
}

Route DistanceField::routeTo(Hex goal) const {
    // A hex was entered from its nearest neighbour. As unsigned, "no way" sorts last.
    const auto nearestBeside = [&](Hex hex) {
        return std::ranges::min(neighbours(hex), {},
                                [&](Hex next) { return static_cast<unsigned>(cells_[next]); });
    };
    Route route;
    route.reserve(std::max(0, cells_[goal]));
    for (Hex hex = goal; cells_[hex] > 0;) {
        route.push_back(hex);
        const int before = cells_[nearestBeside(hex)];
        hex = stepBack(hex, start_, [&](Hex next) { return cells_[next] == before; });
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace hexmarch::hex
