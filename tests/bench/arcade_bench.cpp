#include "core/arcade/robots/autopilot.hpp"

#include <benchmark/benchmark.h>

namespace {

void robotsAutopilotGame(benchmark::State& state) {
    std::uint64_t seed = 0;
    double points = 0;
    for ([[maybe_unused]] auto round : state) {
        points += hexmarch::arcade::robots::playAlone(hexmarch::arcade::robots::bsd, ++seed).score;
    }
    state.counters["points"] = {points, benchmark::Counter::kAvgIterations};
}

BENCHMARK(robotsAutopilotGame)
    ->Name("robots_autopilot/bsd")
    ->Iterations(2000)
    ->Unit(benchmark::kMillisecond);

} // namespace
