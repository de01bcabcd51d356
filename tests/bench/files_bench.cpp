#include "core/io/save/journal.hpp"
#include "tests/bench/long_match.hpp"
#include "tests/core/io/fixtures.hpp"

#include <benchmark/benchmark.h>

namespace hexmarch::io {
namespace {

using bench::longMatch;
using fixtures::must;

void benchWriteSave(benchmark::State& run) {
    const ai::Match match = longMatch(static_cast<int>(run.range()));
    for ([[maybe_unused]] auto turn : run) {
        run.counters["bytes"] = static_cast<double>(must(saveBytes(match)).size());
    }
}

void benchOpenSave(benchmark::State& run) {
    const std::string bytes = must(saveBytes(longMatch(static_cast<int>(run.range()))));
    for ([[maybe_unused]] auto turn : run) {
        benchmark::DoNotOptimize(must(parseSave(bytes)));
    }
}

/// All that an autosave does on the window's thread, at its worst: as a turn ends.
void benchAutosaveHandOver(benchmark::State& run) {
    const ai::Match match = longMatch(static_cast<int>(run.range()));
    Chronicler chronicler(match);
    for ([[maybe_unused]] auto turn : run) {
        benchmark::DoNotOptimize(chronicler.linesFor(match));
        benchmark::DoNotOptimize(ai::Match(match));
    }
}

void benchOpenMap(benchmark::State& run) {
    const auto side = static_cast<int>(run.range());
    const std::string text = mapText({.terrain = hex::Grid({side, side}, rules::Terrain::Plains)});
    for ([[maybe_unused]] auto turn : run) {
        benchmark::DoNotOptimize(must(parseMap(text)));
    }
}

/// A usual game, and sixty days of nine full armies.
void gameLengths(benchmark::internal::Benchmark* job) {
    job->Arg(3000)->Arg(135'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK(benchWriteSave)->Name("write_save")->Apply(gameLengths);
BENCHMARK(benchOpenSave)->Name("open_save")->Apply(gameLengths);
BENCHMARK(benchAutosaveHandOver)->Name("autosave_hand_over")->Apply(gameLengths);
BENCHMARK(benchOpenMap)->Name("open_map")->Arg(40)->Arg(512)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexmarch::io
