#include "core/io/save/journal.hpp"
#include "tests/core/io/fixtures.hpp"

#include <benchmark/benchmark.h>

namespace hexmarch::io {
namespace {

using fixtures::must;

/// Two armies of a hundred on 40×30, each order with a reason and eight candidates.
ai::Match longMatch(int orders) {
    rules::Map map{.terrain = hex::Grid({40, 30}, rules::Terrain::Plains), .players = {{}, {}}};
    for (int i = 0; i < 200; ++i) {
        map.players[i % 2].units.push_back({"infantry", {i / 10 * 2, (i % 10) * 3}});
    }
    ai::Match match(must(rules::Game::start(map, standardRules())), {"recruit", "recruit"}, 1);
    Random random(1);
    while (match.game().orderCount() < orders) {
        const rules::State& state = match.state();
        const auto ready = std::ranges::find_if(state.units(), [&](const rules::Unit& unit) {
            return unit.owner == state.toMove() && unit.canAct();
        });
        std::vector<rules::Order> moves;
        if (ready != state.units().end()) {
            rules::addUnitOrders(state, *ready, moves);
            std::erase_if(moves,
                          [](const auto& move) { return move.action != rules::Action::Wait; });
        }
        const rules::Order order = moves.empty() ? rules::Order::end() : random.pick(moves);
        ai::Decision decision{order, phrase("Unit %1 heads for %2.").with(order.unit, order.to)};
        for (int i = 0; i < ai::Match::keptCandidates && !moves.empty(); ++i) {
            decision.candidates.push_back(
                {i == 0 ? order : random.pick(moves),
                 {{"move cost", -random.below(40)}, {"threat", -random.below(5000)}, {"cover", 10}},
                 order.to});
        }
        must(match.play({std::move(decision)}));
    }
    return match;
}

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
