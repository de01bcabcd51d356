#include "core/ai/recruit/survey.hpp"

#include "core/hex/retrace.hpp"

namespace hexmarch::ai::recruit {

Survey::Survey(const hex::Costs& costs, const hex::Regions& regions, Hex start)
    : costs_(&costs), regions_(&regions), start_(start), flood_(costs, start),
      distances_(costs.shape(), -1) {
    distances_[start] = 0;
}

void Survey::reach(hex::Cell cell, int limit) {
    // A unit may stand on a hex that it could not enter, and leave it for any region.
    const int home = regions_->at(start_);
    if (!costs_->at(cell) || (home != hex::Regions::none && regions_->at(cell) != home)) {
        return;
    }
    while (distances_[cell] < 0 && flood_.cost() < limit && flood_.advance()) {
        const int cost = flood_.cost();
        for (const hex::Cell next : flood_.ring()) {
            distances_[next] = cost;
        }
    }
}

hex::Route Survey::routeTo(Hex goal) {
    hex::Route route;
    route.reserve(at(goal).value_or(0));
    for (Hex hex = goal; distances_[hex] > 0;) {
        route.push_back(hex);
        const int before = distances_[hex] - *costs_->at(hex);
        hex = hex::stepBack(hex, start_, [&](Hex next) { return distances_[next] == before; });
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace hexmarch::ai::recruit
