#pragma once

#include "core/ai/tactics/worth.hpp"

namespace hexmarch::ai::tactics {

/// Whether a unit will still be on its hex when the viewer's turn ends.
inline bool isSettled(const Unit& unit, PlayerId viewer) {
    return unit.owner != viewer || unit.readiness != rules::Readiness::Ready || unit.territory;
}

/// The hexes that an enemy could fire on in its next turn. Only settled units stand in its way: one
/// that has yet to move screens nothing.
class Zone {
public:
    Zone(const State& state, const Unit& enemy, PlayerId viewer);

    [[nodiscard]] bool covers(hex::Axial place) const {
        const auto [q, r] = place - corner_;
        if (standing_) {
            const int gap = std::max({q, -q, r, -r, q + r, -q - r});
            return gap >= minRange_ && gap <= maxRange_;
        }
        return static_cast<unsigned>(q) < span && static_cast<unsigned>(r) < span &&
               ((columns_[q] >> r) & 1U) != 0;
    }

private:
    static constexpr unsigned span = (2 * (hex::maxCost + 1)) + 1;

    /// It fires from where it stands, and `corner_` is that hex.
    bool standing_;
    int minRange_;
    int maxRange_;
    hex::Axial corner_;
    std::array<std::uint64_t, span> columns_{};
};

} // namespace hexmarch::ai::tactics
