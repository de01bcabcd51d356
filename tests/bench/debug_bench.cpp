// What the debug panel costs: recording reasons, and a jump on the timeline of a long game.

#include "core/base/random.hpp"
#include "core/io/rules_file.hpp"
#include "core/mapping/generate.hpp"
#include "tests/bench/thread_clock.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/debug/dock.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/kit/theme.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace hexmarch::debug {
namespace {

ai::Match wideMatch(const std::string& seat, int sides, bool headquarters, std::uint64_t seed = 1) {
    rules::Map map =
        mapping::generate({.width = 37, .height = 24, .players = sides, .seed = seed}).value();
    for (rules::Terrain& terrain : map.terrain.cells()) {
        terrain =
            terrain == rules::Terrain::Hq && !headquarters ? rules::Terrain::Factory : terrain;
    }
    return {rules::Game::start(std::move(map), io::standardRules()).value(),
            std::vector(sides, seat), 1};
}

/// Plays until that day is over, and gives the CPU seconds spent deciding and keeping the record.
double playThrough(ai::Match& match, int day, bool recorded) {
    const std::unique_ptr<ai::Player> player = Mind{match.seats().front()}.make().value();
    const double start = threadMilliseconds();
    while (match.state().day() <= day && !match.state().outcome()) {
        if (const Result<> played =
                match.play(match.question().askOf(*player, {.explain = recorded}));
            !played) {
            throw std::runtime_error(played.error().text());
        }
    }
    return (threadMilliseconds() - start) / 1000;
}

/// The same 15 days with and without reasons. `extra_percent` is what the reasons add.
void recording(benchmark::State& state, const char* seat) {
    double bare = 0;
    double recorded = 0;
    while (state.KeepRunning()) {
        for (double* seconds : {&bare, &recorded}) {
            ai::Match match = wideMatch(seat, 2, true);
            *seconds += playThrough(match, 15, seconds == &recorded);
        }
    }
    state.counters["extra_percent"] = 100 * (recorded - bare) / bare;
}

/// From a jump to the painted window, at 1920x1080 with the panel open. `peak_MiB` is the whole
/// program's, so run this job alone.
void timelineJump(benchmark::State& state) {

    kit::applyTheme();
    // With no HQ to lose, most games last.
    ai::Match match = wideMatch("captain", 4, false);
    playThrough(match, 100, true);
    for (std::uint64_t seed = 2; match.state().day() <= 100; ++seed) {
        match = wideMatch("captain", 4, false, seed);
        playThrough(match, 100, true);
    }
    const int orders = match.game().orderCount();
    state.counters["days"] = match.game().history().back().day;
    state.counters["orders"] = orders;

    battle::BattleScreen screen(std::move(match),
                                {.mode = battle::Mode::Replay, .autosave = false});
    Dock* dock = attach(screen);
    screen.resize(1920, 1080);
    screen.show();
    dock->show();
    QCoreApplication::processEvents();
    Random random(1);
    double worst = 0;
    double worstCpu = 0;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        const double before = threadMilliseconds();
        dock->inspector().select(random.below(orders));
        screen.repaint();
        worstCpu = std::max(worstCpu, threadMilliseconds() - before);
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        worst = std::max(worst, seconds);
        while (!dock->inspector().study() && dock->inspector().obstacle().isEmpty()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["worst_ms"] = 1000 * worst;
    state.counters["worst_cpu_ms"] = worstCpu;
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK_CAPTURE(recording, recruit, "recruit")->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK_CAPTURE(recording, captain, "captain")->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK_CAPTURE(recording, general, "general")->Unit(benchmark::kMillisecond)->Iterations(2);
BENCHMARK(timelineJump)
    ->Name("timeline_jump")
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond)
    ->Iterations(200);

} // namespace
} // namespace hexmarch::debug
