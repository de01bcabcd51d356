#pragma once

#include "core/rules/order.hpp"

#include <set>
#include <utility>

namespace hexmarch::debug {

/// Where a computer is stopped, with its decision made and not yet played.
class Breakpoints {
public:
    std::set<rules::UnitId> units;
    std::set<rules::Action> kinds;
    /// Stops at the first decision of this day.
    std::optional<int> day;

    [[nodiscard]] int count() const {
        return static_cast<int>(units.size() + kinds.size()) + (day ? 1 : 0);
    }

    /// To be asked about each decision in turn.
    bool stopsAt(const rules::Order& order, int today) {
        const bool dawn = std::exchange(lastDay_, today) != today;
        return (dawn && day == today) || kinds.contains(order.action) ||
               (order.movesUnit() && units.contains(order.unit));
    }

private:
    int lastDay_ = 0;
};

} // namespace hexmarch::debug
