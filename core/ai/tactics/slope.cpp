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
    // By height, the hexes whose neighbours fall due then.
    std::array<std::vector<hex::Cell>, hex::maxCost + 1> buckets;
    std::vector<hex::Cell> touched;
    std::ptrdiff_t waiting = 0;
    sources = byHandicap(sources);
    auto source = sources.begin();
    for (int height = 0; (waiting > 0 || source != sources.end()) && (!limit || height <= *limit);
         ++height) {
        std::vector<hex::Cell>& due = buckets[height & hex::maxCost];
        touchNeighbours(due, height, touched);
        waiting -= std::ssize(due);
        due.clear();
        for (; source != sources.end() && source->handicap == height; ++source) {
            if (heights_[source->cell] == untouched && costs.at(source->cell)) {
                heights_[source->cell] = height;
                touched.push_back(source->cell);
                if (shape().cell(source->subject) != source->cell) {
                    sources_.push_back(*source);
                }
            }
        }
        for (const hex::Cell cell : touched) {
            buckets[(height + *costs.at(cell)) & hex::maxCost].push_back(cell);
        }
        waiting += std::ssize(touched);
    }
}

void Slope::touchNeighbours(std::span<const hex::Cell> cells, int height,
                            std::vector<hex::Cell>& touched) {
    const std::array<int, 6> steps = shape().steps();
    touched.resize((cells.size() * steps.size()) + 1);
    hex::Cell* end = touched.data();
    int* const heights = heights_.cells().data();
    // No branches: whether a neighbour is new is a coin toss that the processor would lose.
    for (const hex::Cell cell : cells) {
#pragma GCC unroll 6
        for (const int step : steps) {
            const hex::Cell next = cell + step;
            const int fresh = static_cast<int>(heights[next] == untouched) &
                              static_cast<int>(costs_->at(next).has_value());
            heights[next] += -fresh & (height - untouched);
            *end = next;
            end += fresh;
        }
    }
    touched.resize(end - touched.data());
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
    // Choosing a build takes a slope for each type, and more for each carrier.
    constexpr int fewestKept = 36;
    if (std::ssize(young_) >= std::clamp(cellsKept / slope->shape().cellCount(), fewestKept, 160)) {
        old_ = std::exchange(young_, {});
    }
    const std::uint64_t key = slope->key();
    return young_[key] = std::move(slope);
}

} // namespace hexmarch::ai::tactics
