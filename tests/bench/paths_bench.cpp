#include "core/base/random.hpp"
#include "core/hex/reach.hpp"
#include "tests/support/boost_paths.hpp"

#include <benchmark/benchmark.h>

#include <queue>

namespace hexmarch::hex {
namespace {

constexpr int reachBudget = 6;

/// Scattered terrain with the costs of foot units, and places to start from.
struct Country {
    explicit Country(int side)
        : costs(Shape(side, side), [&](Hex) {
              return random.pick(std::array<StepCost, 10>{1, 1, 1, 1, 1, 1, 2, 2, 3, std::nullopt});
          }) {
        std::ranges::generate(starts, [&] { return Hex{random.below(side), random.below(side)}; });
    }
    Hex nextStart() { return starts[used++ % starts.size()]; }

    Random random{7};
    Costs costs;
    std::array<Hex, 1024> starts;
    std::size_t used = 0;
};

/// Dijkstra on a binary heap, stopped at the budget. It reuses its memory, and clears only the
/// cells that it touched.
class HeapReach {
public:
    explicit HeapReach(const Costs& costs) : costs_(costs), best_(costs.shape(), reachBudget + 1) {}

    int countFrom(Hex start) {
        for (const Cell cell : touched_) {
            best_[cell] = reachBudget + 1;
        }
        touched_.clear();
        const std::array<int, 6> steps = costs_.shape().steps();
        offer(costs_.shape().cell(start), 0);
        while (!heap_.empty()) {
            const auto [cost, cell] = heap_.top();
            heap_.pop();
            for (const int step :
                 cost < reachBudget ? std::span<const int>(steps) : std::span<const int>()) {
                if (const StepCost entry = costs_.at(cell + step);
                    entry && cost + *entry < best_[cell + step]) {
                    offer(cell + step, cost + *entry);
                }
            }
        }
        return static_cast<int>(touched_.size());
    }

private:
    using Item = std::pair<int, Cell>;

    void offer(Cell cell, int cost) {
        best_[cell] = cost;
        touched_.push_back(cell);
        heap_.emplace(cost, cell);
    }

    const Costs& costs_;
    Grid<int> best_;
    std::vector<Cell> touched_;
    std::priority_queue<Item, std::vector<Item>, std::greater<>> heap_;
};

void ourField(benchmark::State& job) {
    Country country(static_cast<int>(job.range(0)));
    while (job.KeepRunning()) {
        benchmark::DoNotOptimize(DistanceField::from(country.costs, country.nextStart()));
    }
}

void rivalField(benchmark::State& job) {
    Country country(static_cast<int>(job.range(0)));
    test::BoostPaths paths(country.costs);
    while (job.KeepRunning()) {
        paths.searchFrom(country.nextStart());
        benchmark::DoNotOptimize(paths);
    }
}

void ourReach(benchmark::State& job) {
    Country country(static_cast<int>(job.range(0)));
    while (job.KeepRunning()) {
        const Reach reach(country.costs, country.nextStart(), reachBudget);
        benchmark::DoNotOptimize(&reach);
        benchmark::ClobberMemory();
    }
}

void rivalReach(benchmark::State& job) {
    Country country(static_cast<int>(job.range(0)));
    HeapReach heap(country.costs);
    for (const Hex start : country.starts) {
        if (heap.countFrom(start) != Reach(country.costs, start, reachBudget).size()) {
            job.SkipWithError("the two searches disagree");
        }
    }
    while (job.KeepRunning()) {
        benchmark::DoNotOptimize(heap.countFrom(country.nextStart()));
    }
}

void onThreeSizes(benchmark::internal::Benchmark* job) {
    job->Arg(24)->Arg(64)->Arg(256);
}

BENCHMARK(ourField)->Name("distance_field/ours")->Apply(onThreeSizes);
BENCHMARK(rivalField)->Name("distance_field/rival")->Apply(onThreeSizes);
BENCHMARK(ourReach)->Name("reach/ours")->Apply(onThreeSizes);
BENCHMARK(rivalReach)->Name("reach/rival")->Apply(onThreeSizes);

} // namespace
} // namespace hexmarch::hex
