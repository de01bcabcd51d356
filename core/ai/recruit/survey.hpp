#pragma once

#include "core/hex/distance_field.hpp"
#include "core/hex/flood.hpp"
#include "core/hex/regions.hpp"

#include <limits>

namespace hexmarch::ai::recruit {

using hex::Hex;

/// The distances from one hex, worked out only as far as they are asked for, so that a short walk
/// on a large map costs little.
class Survey {
public:
    static constexpr int unlimited = std::numeric_limits<int>::max();

    /// `regions` are those of `costs`. Both must outlive it.
    Survey(const hex::Costs& costs, const hex::Regions& regions, Hex start);

    /// Nothing if there is no way, or none that costs at most `limit`.
    hex::Distance at(Hex hex, int limit = unlimited) {
        const hex::Cell cell = distances_.shape().cell(hex);
        if (distances_[cell] < 0) {
            reach(cell, limit);
        }
        return distances_[cell] >= 0 && distances_[cell] <= limit ? hex::Distance(distances_[cell])
                                                                  : std::nullopt;
    }
    /// The cheapest route, as `DistanceField::routeTo` gives it. Empty if there is none.
    hex::Route routeTo(Hex goal);

private:
    void reach(hex::Cell cell, int limit);

    const hex::Costs* costs_;
    const hex::Regions* regions_;
    Hex start_;
    hex::Flood flood_;
    hex::Grid<int> distances_;
};

} // namespace hexmarch::ai::recruit
