// What the player waits for in a battle under fog: from the input to the end of the frame that
// shows its result, in a 1920x1080 window. Names read battle/JOB/WIDTH/HEIGHT. A map file named by
// HEXMARCH_BENCH_MAP takes the place of the random terrain of its size.

#include "core/base/random.hpp"
#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "tests/bench/thread_clock.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/theme.hpp"

#include <QAction>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace hexmarch::battle {
namespace {

using hex::Hex;

hex::Grid<rules::Terrain> benchTerrain(const hex::Shape& shape) {
    using rules::Terrain;
    if (const QByteArray file = qgetenv("HEXMARCH_BENCH_MAP"); !file.isEmpty()) {
        if (const auto map = io::readMap(file.toStdString()); map && map->shape() == shape) {
            return map->terrain;
        }
    }
    constexpr std::array kinds{Terrain::Plains, Terrain::Plains, Terrain::Plains, Terrain::Forest,
                               Terrain::Hills};
    Random random(1);
    hex::Grid<Terrain> terrain(shape, Terrain::Plains, Terrain::Void);
    shape.forEach([&](Hex at) {
        terrain[at] = at.y % 8 == 3      ? Terrain::Road
                      : random.chance(3) ? Terrain::Town
                                         : random.pick(kinds);
    });
    return terrain;
}

Hex leadTank(const hex::Shape& shape) {
    return {shape.width() / 2, shape.height() / 2};
}

/// Two armies of tanks face to face: from 6 each on a small map to the limit of 250 on a large one.
ai::Match benchMatch(const hex::Shape& shape) {
    rules::Map map{.terrain = benchTerrain(shape), .fog = true};
    map.players.resize(2);
    const Hex lead = leadTank(shape);
    const int rows = shape.height() < 30 ? 3 : shape.height() < 90 ? 5 : 25;
    const int columns = shape.height() < 30 ? 2 : shape.height() < 90 ? 6 : 10;
    for (int i = 0; i < rows * columns; ++i) {
        const int y = lead.y + (3 * ((i % rows) - (rows / 2)));
        for (const int side : {0, 1}) {
            const Hex at{lead.x + (3 * (side == 0 ? -(i / rows) : 1 + (i / rows))), y};
            map.terrain[at] = map.terrain[Hex{at.x - 1, at.y}] = rules::Terrain::Plains;
            map.players[side].units.push_back({"tank", at});
        }
    }
    return {*rules::Game::start(std::move(map), io::standardRules()), {"human", "idle"}, 1};
}

/// Every tank steps to and fro while it has fuel, for this many orders or a little over.
ai::Match withHistory(ai::Match match, int orders) {
    while (match.game().orderCount() < orders) {
        const rules::State before = match.state();
        for (const rules::Unit& unit : before.units()) {
            const Hex to{unit.at.x + (before.day() % 2 == 0 ? 1 : -1), unit.at.y};
            if (unit.owner == before.toMove()) {
                benchmark::DoNotOptimize(
                    match.play(rules::Order::wait(unit.id, unit.fuel > 3 ? to : unit.at))
                        .has_value());
            }
        }
        benchmark::DoNotOptimize(match.play(rules::Order::end()).has_value());
    }
    return match;
}

class BenchBattle {
public:
    explicit BenchBattle(const benchmark::State& state, Mode mode = Mode::Live, int orders = 0,
                         const std::filesystem::path& file = {}) {
        const hex::Shape shape(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
        kit::applyTheme();
        lead = leadTank(shape);
        screen.emplace(withHistory(benchMatch(shape), orders),
                       Options{.mode = mode, .autosave = false, .file = file});
        screen->resize(1920, 1080);
        screen->show();
        QCoreApplication::processEvents();
        screen->board().zoomTo(32);
        screen->board().centreOn(lead);
        settle();
    }

    void hover(Hex at) { send(QEvent::MouseMove, at, Qt::NoButton); }
    void click(Hex at, Qt::MouseButton button = Qt::LeftButton) {
        send(QEvent::MouseButtonPress, at, button);
        send(QEvent::MouseButtonRelease, at, button);
    }
    /// Paints what the last input changed.
    static void frame() {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
    }
    /// Until the land is sharp.
    void settle() {
        benchmark::DoNotOptimize(screen->board().picture());
        frame();
    }

    std::optional<BattleScreen> screen;
    Hex lead;

private:
    void send(QEvent::Type type, Hex at, Qt::MouseButton button) {
        const QPointF place = screen->board().centreOf(at);
        QMouseEvent event(type, place, place, button, button, {});
        QCoreApplication::sendEvent(&screen->board(), &event);
    }
};

/// Sweeps across the unit's reach, its target, and the far hexes beyond.
void battleHover(benchmark::State& state) {
    BenchBattle battle(state);
    battle.click(battle.lead);
    for (int step = 0; state.KeepRunning(); ++step) {
        battle.hover({battle.lead.x - 10 + (step % 20), battle.lead.y});
        BenchBattle::frame();
    }
}

void battleSelect(benchmark::State& state) {
    BenchBattle battle(state);
    while (state.KeepRunning()) {
        battle.click(battle.lead, Qt::RightButton);
        battle.click(battle.lead);
        BenchBattle::frame();
    }
}

void battleDanger(benchmark::State& state) {
    BenchBattle battle(state);
    auto* danger = battle.screen->findChild<QAction*>("battle/danger");
    while (state.KeepRunning()) {
        danger->trigger();
        BenchBattle::frame();
        state.PauseTiming();
        danger->trigger();
        state.ResumeTiming();
    }
}

/// A move, as far as the frame that shows its end and the fog that it has lifted.
void battleOrder(benchmark::State& state) {
    BenchBattle battle(state);
    const Hex behind{battle.lead.x - 1, battle.lead.y};
    while (state.KeepRunning()) {
        state.PauseTiming();
        battle.screen->conductor().rematch();
        battle.click(battle.lead);
        battle.settle();
        state.ResumeTiming();
        battle.click(behind);
        battle.screen->conductor().settle();
        BenchBattle::frame();
    }
    if (!battle.screen->match().state().unitAt(behind)) {
        state.SkipWithError("the click gave no order");
    }
}

/// To a random point of a replay, seen through one side's fog.
void battleSeek(benchmark::State& state, int orders, bool withLog) {
    BenchBattle battle(state, Mode::Replay, orders);
    if (withLog) {
        battle.screen->findChild<QAction*>("battle/log")->trigger();
    }
    Conductor& conductor = battle.screen->conductor();
    conductor.follow(0);
    battle.settle();
    Random random(1);
    while (state.KeepRunning()) {
        conductor.seek(random.below(conductor.match().game().orderCount()));
        BenchBattle::frame();
    }
}

/// The window's own share of a save, late in a very long game. The rest is on another thread.
void battleSave(benchmark::State& state) {
    const QTemporaryDir folder;
    BenchBattle battle(state, Mode::Live, 135'000, io::toPath(folder.filePath("long.hexsave")));
    while (state.KeepRunning()) {
        const double start = threadMilliseconds();
        battle.screen->findChild<QAction*>("battle/save")->trigger();
        BenchBattle::frame();
        state.SetIterationTime((threadMilliseconds() - start) / 1000);
        while (!battle.screen->mayLeave()) {
            QCoreApplication::processEvents();
        }
        QCoreApplication::processEvents();
    }
}

void everySize(benchmark::internal::Benchmark* job) {
    job->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->Iterations(60);
    job->Args({16, 12})->Args({40, 30})->Args({128, 96})->Args({400, 200});
}

BENCHMARK(battleHover)->Name("battle/hover")->Apply(everySize);
BENCHMARK(battleSelect)->Name("battle/select")->Apply(everySize);
BENCHMARK(battleDanger)->Name("battle/danger")->Apply(everySize);
BENCHMARK(battleOrder)->Name("battle/order")->Apply(everySize);
BENCHMARK_CAPTURE(battleSeek, , 3000, false)->Name("battle/seek")->Apply(everySize);
BENCHMARK_CAPTURE(battleSeek, , 3000, true)->Name("battle/seek_with_log")->Apply(everySize);
BENCHMARK_CAPTURE(battleSeek, , 135'000, false)
    ->Name("battle/seek_135000")
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->Iterations(60)
    ->Args({128, 96});
BENCHMARK(battleSave)
    ->Name("battle/save_135000")
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(3)
    ->Args({128, 96});

} // namespace
} // namespace hexmarch::battle
