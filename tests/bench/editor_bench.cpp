// The editor's jobs. Those in the window run from the input event to the end of the repaint.

#include "core/io/rules_file.hpp"
#include "core/mapping/generate.hpp"
#include "tests/bench/thread_clock.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/editor/trial/balance_test.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace hexmarch::editor {
namespace {

using rules::Terrain;

/// The whole editor at 1920×1080, on a 256×256 map with symmetry on.
class EditorRig {
public:
    /// A `radius` of 0 shows the whole map.
    EditorRig(bool blank, int radius) {
        qputenv("XDG_DATA_HOME", home_.path().toUtf8());
        screen_ = std::make_unique<EditorScreen>();
        screen_->setWindowFlag(Qt::Window);
        screen_->resize(1920, 1080);
        screen_->show();
        const mapping::Recipe recipe{.width = 256, .height = 256};
        screen_->openMap(*(blank ? mapping::blankMap(recipe) : mapping::generate(recipe)));
        settle();
        if (radius > 0) {
            canvas().zoomTo(radius);
        }
        settle();
    }

    [[nodiscard]] Canvas& canvas() const { return screen_->desk().canvas(); }
    [[nodiscard]] Toolbox& toolbox() const { return *screen_->findChild<Toolbox*>(); }

    void mouse(QEvent::Type type, hex::Hex at) const {
        const QPoint pixel = canvas().centreOf(at);
        QMouseEvent event(type, pixel, pixel,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(&canvas(), &event);
    }
    void click(hex::Hex at) const {
        mouse(QEvent::MouseButtonPress, at);
        mouse(QEvent::MouseButtonRelease, at);
    }
    /// Times `act` and the frame that shows it.
    template <class Act>
    void time(benchmark::State& state, Act act) const {
        QElapsedTimer clock;
        clock.start();
        const double before = threadMilliseconds();
        act();
        QApplication::sendPostedEvents();
        state.counters["cpu_ms"] = {state.counters["cpu_ms"] + threadMilliseconds() - before,
                                    benchmark::Counter::kAvgIterations};
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        settle(30);
    }

private:
    static void settle(int milliseconds = 500) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    QTemporaryDir home_;
    std::unique_ptr<EditorScreen> screen_;
};

void editorStroke(benchmark::State& state) {
    const EditorRig rig(false, static_cast<int>(state.range(0)));
    rig.toolbox().set(&Grip::size, 3);
    rig.toolbox().choose(Terrain::Mountain);
    rig.mouse(QEvent::MouseButtonPress, {113, 122});
    for (int x = 114; [[maybe_unused]] auto step : state) {
        rig.time(state, [&] { rig.mouse(QEvent::MouseMove, {x++, 122}); });
    }
}

/// Each fill repaints nearly all of the 65,536 hexes.
void editorFill(benchmark::State& state) {
    const EditorRig rig(true, static_cast<int>(state.range(0)));
    rig.toolbox().set(&Grip::tool, ToolKind::Fill);
    for (int fills = 0; [[maybe_unused]] auto step : state) {
        rig.toolbox().choose(fills++ % 2 == 0 ? Terrain::Sea : Terrain::Forest);
        rig.mouse(QEvent::MouseMove, {128, 128});
        rig.time(state, [&] { rig.click({128, 128}); });
    }
}

void editorUndo(benchmark::State& state) {
    const EditorRig rig(true, static_cast<int>(state.range(0)));
    rig.toolbox().set(&Grip::tool, ToolKind::Fill);
    rig.click({128, 128});
    Document& document = rig.canvas().document();
    for ([[maybe_unused]] auto step : state) {
        rig.time(state, [&] { document.history().canUndo() ? document.undo() : document.redo(); });
    }
}

void inEditorWindow(benchmark::internal::Benchmark* job) {
    job->ArgName("radius")->Arg(0)->Arg(24)->Iterations(30)->UseManualTime();
    job->Unit(benchmark::kMillisecond);
}

BENCHMARK(editorStroke)->Name("editor_stroke/256x256")->Apply(inEditorWindow);
BENCHMARK(editorFill)->Name("editor_fill/256x256")->Apply(inEditorWindow);
BENCHMARK(editorUndo)->Name("editor_undo/256x256")->Apply(inEditorWindow);

mapping::Recipe squareRecipe(const benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    return {.width = side, .height = side, .players = static_cast<int>(state.range(1))};
}

void generateMap(benchmark::State& state) {
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(mapping::generate(squareRecipe(state)));
    }
}

void checkMap(benchmark::State& state) {
    const rules::Map map = *mapping::generate(squareRecipe(state));
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(mapping::check(map, io::standardRules()));
    }
}

void onSquareMaps(benchmark::internal::Benchmark* job) {
    job->ArgNames({"side", "players"})->Args({32, 2})->Args({256, 2})->Args({512, 7});
    job->Unit(benchmark::kMillisecond);
}

BENCHMARK(generateMap)->Name("generate")->Apply(onSquareMaps);
BENCHMARK(checkMap)->Name("check")->Apply(onSquareMaps);

void balanceHundredGames(benchmark::State& state) {
    BalanceTest test(io::standardRules(), nullptr);
    for ([[maybe_unused]] auto step : state) {
        test.start({*mapping::generate({.width = 30, .height = 20}), "captain", 100, 30});
        while (test.running()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    state.counters["games"] = static_cast<double>(test.tally().bouts().size());
}

BENCHMARK(balanceHundredGames)
    ->Name("balance_test/30x20")
    ->Iterations(1)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace hexmarch::editor
