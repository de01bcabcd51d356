#include "core/ai/tactics/slope.hpp"

#include <numeric>

namespace hexmarch::ai::tactics {
namespace {

constexpr int untouched = -1;

/// A counting sort: a ferry's slope has a source on nearly every hex.
std::vector<Source> byHandicap(const std::vector<Source>& sources) {
    if (sources.empty()) {
        return {};
    }
    std::vector<int> starts(std::ranges::max(sources, {}, &Source::handicap).handicap + 2);
    for (const Source& source : sources) {
        ++starts[source.handicap + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Source> sorted(sources.size());
    for (const Source& source : sources) {
        sorted[starts[source.handicap]++] = source;
    }
    return sorted;
}

} // namespace

Slope::Slope(const hex::Costs& costs, std::vector<Source> sources, std::uint64_t key,
             std::optional<int> limit)
    : costs_(&costs), heights_(costs.shape(), untouched), key_(key) {
    // Each bucket is a list threaded through `next`, of the hexes whose neighbours fall due then.
    constexpr hex::Cell none = -1;
    std::array<hex::Cell, hex::maxCost + 1> buckets;
    buckets.fill(none);
    const auto next = std::make_unique_for_overwrite<hex::Cell[]>(shape().cellCount());
    const std::array<int, 6> steps = shape().steps();
    int waiting = 0;
    const auto touch = [&](hex::Cell cell, int height) {
        if (heights_[cell] != untouched || !costs.at(cell)) {
            return false;
        }
        heights_[cell] = height;
        next[cell] = std::exchange(buckets[(height + *costs.at(cell)) & hex::maxCost], cell);
        ++waiting;
        return true;
    };

    sources = byHandicap(sources);
    auto source = sources.begin();
    for (int height = 0; (waiting > 0 || source != sources.end()) && (!limit || height <= *limit);
         ++height) {
        hex::Cell cell = std::exchange(buckets[height & hex::maxCost], none);
        for (; cell != none; cell = next[cell], --waiting) {
            for (const int step : steps) {
                touch(cell + step, height);
            }
        }
        for (; source != sources.end() && source->handicap == height; ++source) {
            if (touch(source->cell, height)) {
                sources_.push_back(*source);
            }
        }
    }
}

hex::Hex Slope::descend(hex::Hex from, hex::Route& route) const {
    hex::Cell cell = shape().cell(from);
    const std::array<int, 6> steps = shape().steps();
    for (;;) {
        const auto* down = std::ranges::find_if(steps, [&](int step) {
            return at(cell + step) &&
                   heights_[cell + step] + *costs_->at(cell + step) == heights_[cell];
        });
        if (down == steps.end()) {
            break;
        }
        cell += *down;
        route.push_back(shape().hexOf(cell));
    }
    const auto level = std::ranges::equal_range(sources_, heights_[cell], {}, &Source::handicap);
    const auto source = std::ranges::find(level, cell, &Source::cell);
    return source != level.end() ? source->subject : shape().hexOf(cell);
}

SlopePtr Atlas::find(std::uint64_t key) {
    if (const auto found = young_.find(key); found != young_.end()) {
        return found->second;
    }
    const auto found = old_.find(key);
    return found != old_.end() ? keep(found->second) : nullptr;
}

SlopePtr Atlas::keep(SlopePtr slope) {
    constexpr int cellsKept = 1'500'000;
    if (std::ssize(young_) >= std::clamp(cellsKept / slope->shape().cellCount(), 16, 160)) {
        old_ = std::exchange(young_, {});
    }
    const std::uint64_t key = slope->key();
    return young_[key] = std::move(slope);
}

} // namespace hexmarch::ai::tactics
