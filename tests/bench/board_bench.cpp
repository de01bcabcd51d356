// Frames of the board, with fog, units and the layers of a selected unit. Names read
// JOB/MAP_SIDE/HEX_RADIUS/PIXEL_RATIO: a radius of 0 shows the whole map, and a ratio of 2 is 4K.

#include "core/base/random.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/land/noise.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/stage.hpp"

#include <QElapsedTimer>
#include <QPainter>
#include <benchmark/benchmark.h>

#include <ctime>

namespace hexmarch::board {
namespace {

using rules::Terrain;

Terrain terrainFor(Hex at, Random& random) {
    const float height = noiseAt(0.37F * at.x, 0.41F * at.y).patch;
    if (height < -0.3F) {
        return height < -0.35F ? Terrain::Sea : Terrain::Shoal;
    }
    if (at.x % 9 == 4) {
        return at.y % 8 == 3 ? Terrain::Bridge : Terrain::River;
    }
    if (at.y % 8 == 3) {
        return Terrain::Road;
    }
    if (random.chance(9)) {
        return random.chance(70) ? Terrain::Town : Terrain::Factory;
    }
    if (height > 0.35F) {
        return height > 0.5F ? Terrain::Mountain : Terrain::Hills;
    }
    return random.chance(30) ? Terrain::Forest : Terrain::Plains;
}

/// One hex in twelve has a unit, up to the most that a game allows.
Scene crowdedScene(int side) {
    constexpr std::array looks{"infantry", "bazooka", "tank", "artillery", "gunship", "recon"};
    const int sides = side > 64 ? rules::maxPlayers : 2;
    const int oneIn = std::max(12, side * side / (sides * rules::maxUnitsPerPlayer));
    Random random(1);
    Scene scene{hex::Grid<Tile>({side, side}), {}};
    scene.shape().forEach([&](Hex at) {
        const Terrain terrain = terrainFor(at, random);
        const int owner = rules::isProperty(terrain) ? random.between(-1, sides - 1) : -1;
        scene.tiles[at] = {terrain, static_cast<std::int8_t>(owner),
                           (at.x / 7 + at.y / 6) % 2 == 0};
        if (random.below(oneIn) == 0) {
            scene.pieces.push_back({.look = random.pick(looks),
                                    .owner = random.below(sides),
                                    .at = at,
                                    .hp = std::min(random.between(1, 200), rules::fullHealth)});
        }
    });
    return scene;
}

/// A stage, and a screen to paint it on.
struct Rig {
    explicit Rig(const benchmark::State& state) {
        const auto side = static_cast<int>(state.range(0));
        const auto ratio = static_cast<int>(state.range(2));
        screen = QImage(QSize(1920, 1080) * ratio, QImage::Format_RGB32);
        screen.setDevicePixelRatio(ratio);
        stage.setScene(crowdedScene(side));
        home = fitted({.shape = {side, side}, .size = {1920, 1080}, .pixelRatio = 1.0 * ratio}, 64);
        if (state.range(1) > 0) {
            home = keptOnMap(zoomed(home, static_cast<double>(state.range(1)), {960, 540}));
        }
        stage.setCamera(home);

        middle = {side / 2, side / 2};
        std::vector<Hex> reach;
        hex::forEachWithin(middle, 4, [&](Hex at) { reach.push_back(at); });
        const Hex next = middle + hex::directions[1];
        stage.setLayer("reach", regionLayer(reach, reachStyle()));
        stage.setLayer("route", arrowLayer({{middle, {next, next + hex::directions[2]}}}));
        stage.refine(std::chrono::hours(1));
        paint();
    }

    void paint() {
        QPainter painter(&screen);
        stage.paint(painter, middle);
    }

    /// What the widget does while it is idle.
    void settle() {
        while (!stage.sharp() || stage.prepare()) {
            stage.refine(Stage::Budget(100));
        }
    }

    Stage stage;
    QImage screen;
    Camera home;
    Hex middle;
};

double processorSeconds(const std::function<void(int)>& work, int index) {
    const std::clock_t start = std::clock();
    work(index);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Takes each frame's processor time, and reports the 99th percentile beside the mean. `between` is
/// not part of a frame; its own mean is `idle_ms`. Several cores may share a frame, so its mean by
/// the clock is given too.
void timeFrames(benchmark::State& state, const std::function<void(int)>& frame,
                const std::function<void(int)>& between) {
    std::vector<double> seconds;
    double idle = 0;
    double byClock = 0;
    while (state.KeepRunning()) {
        const auto index = static_cast<int>(seconds.size());
        QElapsedTimer clock;
        clock.start();
        seconds.push_back(processorSeconds(frame, index));
        byClock += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        state.SetIterationTime(seconds.back());
        idle += 1000 * processorSeconds(between, index);
    }
    std::ranges::sort(seconds);
    state.counters["p99_ms"] = 1000 * seconds[(seconds.size() - 1) * 99 / 100];
    state.counters["clock_ms"] = byClock / static_cast<double>(seconds.size());
    state.counters["idle_ms"] = idle / static_cast<double>(seconds.size());
}

/// At about 1,000 logical pixels a second.
void panWith(benchmark::State& state, Rig& rig) {
    rig.settle();
    timeFrames(
        state,
        [&](int frame) {
            Camera camera = rig.home;
            camera.origin += QPointF(15, 7) * (std::abs(((frame + 25) % 100) - 50) - 25);
            rig.stage.setCamera(camera);
            rig.paint();
        },
        [&](int) { rig.settle(); });
}

void panFrames(benchmark::State& state) {
    Rig rig(state);
    panWith(state, rig);
}

/// With the danger overlay on half of the map.
void dangerFrames(benchmark::State& state) {
    Rig rig(state);
    std::vector<Hex> danger;
    rig.home.shape.forEach([&](Hex at) {
        if (rig.stage.scene().tiles[at].fogged) {
            danger.push_back(at);
        }
    });
    rig.stage.setLayer("danger", regionLayer(danger, dangerStyle()));
    panWith(state, rig);
}

/// With a heat map and a number on every hex, as in the debug panel.
void heatFrames(benchmark::State& state) {
    Rig rig(state);
    Values values(rig.home.shape);
    values.shape().forEach([&](Hex at) { values[at] = distance(at, rig.middle); });
    rig.stage.setLayer("heat", heatLayer(values, Ramp::spanning(values)));
    rig.stage.setLayer("numbers", numberLayer(values));
    panWith(state, rig);
}

/// Four notches in, eight out and four back, with a rest after every seventh.
void zoomFrames(benchmark::State& state) {
    Rig rig(state);
    const double least = fitted(rig.home, largestRadius).radius;
    timeFrames(
        state,
        [&](int frame) {
            const int notch = std::abs(((frame + 13) % 16) - 8) - 4;
            const double radius = rig.home.radius * std::pow(1.2, notch);
            rig.stage.setCamera(
                keptOnMap(zoomed(rig.home, std::clamp(radius, least, largestRadius), {900, 500})));
            rig.paint();
        },
        [&](int frame) {
            if (frame % 7 == 6) {
                rig.settle();
            }
        });
}

/// The first frame with nothing cached. `idle_ms` is the rest of the way to a sharp picture.
void firstFrames(benchmark::State& state) {
    Rig rig(state);
    rig.stage.release();
    timeFrames(
        state, [&](int) { rig.paint(); },
        [&](int) {
            rig.stage.refine(std::chrono::hours(1));
            rig.stage.release();
        });
}

/// All that is in fog comes into sight, and the other way round.
void fogFrames(benchmark::State& state) {
    Rig rig(state);
    Scene next = rig.stage.scene();
    timeFrames(
        state,
        [&](int) {
            rig.stage.setScene(std::move(next));
            rig.paint();
        },
        [&](int) {
            next = rig.stage.scene();
            next.shape().forEach([&](Hex at) { next.tiles[at].fogged = !next.tiles[at].fogged; });
        });
}

/// From a change of seven hexes to a sharp picture of it.
void strokeFrames(benchmark::State& state) {
    Rig rig(state);
    timeFrames(
        state,
        [&](int frame) {
            Scene scene = rig.stage.scene();
            hex::forEachWithin(rig.middle + hex::Axial{frame % 5, 0}, 1, [&](Hex at) {
                scene.tiles[at] = {frame % 2 == 0 ? Terrain::Forest : Terrain::Sea};
            });
            rig.stage.setScene(std::move(scene));
            rig.stage.refine(Stage::Budget(1000));
            rig.paint();
        },
        [](int) {});
}

void framesAt(benchmark::internal::Benchmark* job, int frames,
              const std::vector<std::pair<int, int>>& views) {
    job->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(frames);
    for (const int ratio : {1, 2}) {
        for (const auto& [side, radius] : views) {
            job->Args({side, radius, ratio});
        }
    }
}

void everyView(benchmark::internal::Benchmark* job) {
    framesAt(job, 200, {{30, 0}, {30, 48}, {160, 7}, {160, 14}, {512, 0}, {512, 32}, {512, 96}});
}

BENCHMARK(panFrames)->Name("board_pan")->Apply(everyView);
BENCHMARK(dangerFrames)->Name("board_pan_danger")->Apply(everyView);
BENCHMARK(heatFrames)->Name("board_pan_heat")->Apply(everyView);
BENCHMARK(zoomFrames)->Name("board_zoom")->Apply(everyView);
BENCHMARK(fogFrames)->Name("board_fog")->Apply([](auto* job) {
    framesAt(job, 20, {{30, 0}, {30, 48}, {160, 7}, {512, 0}});
});
BENCHMARK(firstFrames)->Name("board_first_frame")->Apply([](auto* job) {
    framesAt(job, 4, {{30, 0}, {30, 48}, {160, 7}, {512, 0}});
});
BENCHMARK(strokeFrames)->Name("board_stroke")->Apply([](auto* job) {
    framesAt(job, 100, {{256, 0}, {256, 12}, {256, 32}});
});

} // namespace
} // namespace hexmarch::board
