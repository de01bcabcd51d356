// What the player waits for outside a battle's own orders, in the whole window at 1920x1080. Each
// step is a counter, in milliseconds of processor time. STEP is the longest that the window's
// thread was held up, painting included; STEP.all is the work of every thread until the result.
// A map file named by HEXMARCH_BENCH_MAP takes the place of the generated terrain of its size.

#include "core/io/autosave.hpp"
#include "core/io/pack_file.hpp"
#include "core/io/save_file.hpp"
#include "core/mapping/generate.hpp"
#include "tests/bench/long_match.hpp"
#include "tests/bench/thread_clock.hpp"
#include "ui/board/board_view.hpp"
#include "ui/debug/dock.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/pages/page.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/editor/recipe_form.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"
#include "ui/shell/launcher.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/shell/skirmish/map_list.hpp"
#include "ui/shell/skirmish/skirmish_screen.hpp"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QThread>
#include <benchmark/benchmark.h>

namespace hexmarch::shell {
namespace {

/// The game's window, with saves and settings of its own, and a stopwatch.
class Waiting {
public:
    explicit Waiting(benchmark::State& state) : state_(state) {
        qputenv("XDG_DATA_HOME", home_.path().toUtf8());
        QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, home_.path());
        kit::settings().set({.animationSpeed = 0, .muted = true});
        kit::applyTheme();
        window.emplace();
        launcher = new Launcher(*window);
        window->resize(1920, 1080);
        window->show();
        rest();
    }

    /// Until no job is left.
    void time(const std::string& step, const std::function<void()>& act) {
        const std::clock_t start = std::clock();
        const double before = threadMilliseconds();
        act();
        QApplication::sendPostedEvents();
        const double held = threadMilliseconds() - before;
        state_.counters[step] = std::max(held, rest());
        state_.counters[step + ".all"] =
            1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

    /// Runs the event loop until nothing is going on, and gives its longest turn.
    double rest() const {
        double longest = 0;
        for (int quiet = 0; quiet < 40; ++quiet) {
            const double before = threadMilliseconds();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const double turn = threadMilliseconds() - before;
            longest = std::max(longest, turn);
            quiet = turn > 3 || window->findChild<kit::Job*>() ? 0 : quiet;
            if (const auto* box = window->findChild<QDialog*>("message")) {
                throw std::runtime_error(box->windowTitle().toStdString());
            }
            QThread::msleep(4);
        }
        return longest;
    }

    template <class Part>
    [[nodiscard]] Part& the(const QString& name = {}) const {
        Part* part = window->top()->findChild<Part*>(name);
        return part ? *part : throw std::runtime_error("No " + name.toStdString());
    }
    void trigger(const QString& action) const { the<QAction>(action).trigger(); }
    void choose(TitleScreen::Choice choice) const {
        emit qobject_cast<TitleScreen*>(window->top())->chosen(choice);
    }
    void leave() const { emit window->top()->finished(); }
    [[nodiscard]] QString file(const QString& name) const { return home_.filePath(name); }

    /// Times `act` from the moment that `answer` deals with the dialog that it opens.
    void timeDialog(const std::string& step, const std::function<void()>& act,
                    const std::function<void(QDialog&)>& answer) {
        bool answered = false;
        double before = 0;
        std::clock_t start = 0;
        QTimer watcher;
        QObject::connect(&watcher, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                watcher.stop();
                answered = true;
                before = threadMilliseconds();
                start = std::clock();
                answer(*dialog);
            }
        });
        watcher.start(400);
        act();
        while (!answered) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        const double held = threadMilliseconds() - before;
        state_.counters[step] = std::max(held, rest());
        state_.counters[step + ".all"] =
            1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

    void timeExport(const std::string& step, const QString& name, QAction& action) {
        timeDialog(
            step, [&] { action.trigger(); },
            [&](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file(name));
                dialog.accept();
            });
        if (!QFile::exists(file(name))) {
            state_.SkipWithError("An export was not written.");
        }
    }

private:
    benchmark::State& state_;
    QTemporaryDir home_;

public:
    std::optional<MainWindow> window;
    Launcher* launcher = nullptr;
};

mapping::Recipe recipeOf(const benchmark::State& state) {
    return {.width = static_cast<int>(state.range(0)),
            .height = static_cast<int>(state.range(1)),
            .seed = 11};
}

/// Each side has a unit for every 40 hexes, up to nearly the limit, on the plains round the middle.
rules::Map armedMap(const benchmark::State& state) {
    rules::Map map = mapping::generate(recipeOf(state)).value();
    if (const auto given = io::readMap(qgetenv("HEXMARCH_BENCH_MAP").toStdString());
        given && given->shape() == map.shape()) {
        map.terrain = given->terrain;
        map.players = {{}, {}};
    }
    const hex::Hex middle{map.shape().width() / 2, map.shape().height() / 2};
    std::vector<hex::Hex> room;
    map.shape().forEach([&](hex::Hex at) {
        if (map.terrain[at] == rules::Terrain::Plains && at.y % 2 == 0) {
            room.push_back(at);
        }
    });
    std::ranges::stable_sort(room, {}, [&](hex::Hex at) { return hex::distance(at, middle); });
    for (rules::Side& side : map.players) {
        side.units.clear();
    }
    const auto most = static_cast<std::size_t>(std::min(240, map.shape().cellCount() / 40));
    for (const hex::Hex at : room) {
        if (auto& units = map.players[at.x < middle.x ? 0 : 1].units; units.size() < most) {
            units.push_back({units.size() % 2 == 0 ? "infantry" : "tank", at});
        }
    }
    return map;
}

/// Two days between captains, and then a person to move.
ai::Match armedMatch(const benchmark::State& state) {
    ai::Match match(rules::Game::start(armedMap(state), io::standardRules()).value(),
                    {"captain", "captain"}, 1);
    const std::unique_ptr<ai::Player> captain = debug::coach().make().value();
    while (match.state().day() <= 2 && match.play(match.question().askOf(*captain))) {
    }
    return match;
}

template <class Value>
void require(const Result<Value>& result) {
    if (!result) {
        throw std::runtime_error(result.error().text());
    }
}

void timeMenus(benchmark::State& state) {
    using enum TitleScreen::Choice;
    for ([[maybe_unused]] auto once : state) {
        Waiting wait(state);
        for (const auto& [step, choice] :
             {std::pair("quick_battle", QuickBattle), std::pair("campaign", Campaign),
              std::pair("skirmish", Skirmish), std::pair("editor", Editor)}) {
            wait.time(step, [&, chosen = choice] { wait.choose(chosen); });
            if (choice == Campaign) {
                wait.time("briefing", [&] { wait.trigger("campaign/previous"); });
            }
            wait.leave();
            wait.rest();
        }
        wait.time("settings", [&] { wait.window->showSettings(); });
        wait.time("volume", [] { kit::settings().set(&kit::Preferences::musicVolume, 10); });
        wait.time("text_size", [] { kit::settings().set(&kit::Preferences::textSize, 115); });
    }
}

void timeSkirmish(benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) {
        Waiting wait(state);
        const QString map = wait.file("map.hexmap");
        require(io::writeMap(io::toPath(map), armedMap(state)));
        require(io::writePack(io::toPath(wait.file("maps.hexpack")),
                              io::packOf("Maps", {io::toPath(map)}).value()));
        wait.choose(TitleScreen::Choice::Skirmish);
        wait.rest();
        wait.the<MapList>().select({});
        wait.rest();
        wait.time("generate", [&] { wait.the<editor::RecipeForm>().setRecipe(recipeOf(state)); });
        wait.time("open_pack", [&] { wait.launcher->open(wait.file("maps.hexpack")); });
        wait.time("open_map", [&] { wait.window->top()->open(map); });
        wait.time("option", [&] {
            for (QComboBox* box : wait.window->top()->findChildren<QComboBox*>()) {
                if (box->accessibleName() == "Goal") {
                    box->setCurrentIndex(1);
                }
            }
        });
        wait.time("start", [&] { qobject_cast<SkirmishScreen*>(wait.window->top())->start(); });
        wait.time("leave", [&] { wait.leave(); });
    }
}

void timeEditor(benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) {
        Waiting wait(state);
        const QString map = wait.file("map.hexmap");
        require(io::writeMap(io::toPath(map), armedMap(state)));
        wait.choose(TitleScreen::Choice::Editor);
        wait.rest();
        const editor::Desk& desk = wait.the<editor::Desk>();
        const auto timeKey = [&](const char* step, const char* action) {
            wait.time(step, [&] { wait.trigger(QString("editor/") + action); });
        };
        wait.time("open", [&] { wait.window->top()->open(map); });
        desk.canvas().setCursorHex(hex::Hex{desk.document().map().shape().width() / 2, 3});
        timeKey("edit_and_check", "act");
        timeKey("save", "save");
        timeKey("races", "races");
        wait.trigger("editor/races");
        timeKey("symmetry", "symmetry");
        wait.time("flip", [&] {
            wait.trigger("editor/flip_across");
            // A flip can add a row, for which the largest map has no room.
            if (QWidget* refusal = QApplication::activeModalWidget()) {
                refusal->close();
            }
        });
        timeKey("undo", "undo");
        timeKey("select_all", "select_all");
        timeKey("copy", "copy");
        timeKey("paste", "paste");
        wait.trigger("editor/cancel");
        wait.timeDialog(
            "resize", [&] { wait.trigger("editor/resize"); },
            [](QDialog& dialog) {
                dialog.findChild<QSpinBox*>()->setValue(-2);
                dialog.accept();
            });
        wait.trigger("editor/undo");
        wait.rest();
        wait.timeExport("export_png", "map.png", wait.the<QAction>("editor/image"));
        wait.timeExport("export_tiled", "map.tmx", wait.the<QAction>("editor/export"));
        timeKey("playtest", "playtest");
        wait.leave();
        wait.rest();
        wait.time("import_tiled", [&] { wait.window->top()->open(wait.file("map.tmx")); });
        if (QWidget* report = QApplication::activeModalWidget()) {
            report->close();
        }
        wait.timeDialog(
            "cancel_generator", [&] { wait.trigger("editor/generate"); },
            [&](QDialog& dialog) {
                dialog.findChild<editor::RecipeForm*>()->setRecipe(recipeOf(state));
                dialog.reject();
            });
    }
}

void timeGame(Waiting& wait, ai::Match match) {
    const int last = match.game().orderCount() - 20;
    match.setSeat(match.state().toMove(), std::string(ai::humanSeat));
    require(io::writeSave(io::toPath(wait.file("game.hexsave")), match));
    wait.time("open_save", [&] { wait.launcher->open(wait.file("game.hexsave")); });
    wait.time("leave", [&] { wait.leave(); });
    wait.time("continue", [&] { wait.choose(TitleScreen::Choice::Continue); });
    wait.time("hint", [&] { wait.trigger("battle/hint"); });
    wait.time("open_panel", [&] { wait.trigger("battle/debug"); });

    auto& inspector = wait.the<debug::Inspector>();
    int order = std::max(last, match.game().orderCount() * 3 / 4);
    while (!match.game().history()[order].order.movesUnit()) {
        --order;
    }
    wait.time("select", [&] { inspector.select(order); });
    for (const auto& [step, text] :
         {std::pair("filter", "e"), std::pair("filter_again", "e 1"), std::pair("unfilter", "")}) {
        wait.time(step, [&, typed = text] { wait.the<QLineEdit>("textFilter").setText(typed); });
    }
    const auto overlay = [&](const QString& title) {
        auto& menu = wait.the<QMenu>("overlayMenu");
        emit menu.aboutToShow();
        const QList<QAction*> entries = menu.actions();
        (*std::ranges::find(entries, title, &QAction::text))->trigger();
    };
    wait.time("threat", [&] { overlay("Threat"); });
    wait.time("races", [&] { overlay("First to each town"); });
    overlay("First to each town");
    overlay("Distance");
    wait.timeExport("export_trace", "trace.json", *wait.the<QMenu>("exportMenu").actions()[1]);
    wait.timeExport("export_png", "board.png", *wait.the<QMenu>("exportMenu").actions()[3]);

    auto& tabs = wait.the<QTabWidget>("pages");
    const auto turnTo = [&](int page) -> debug::Page& {
        tabs.setCurrentIndex(page);
        return *qobject_cast<debug::Page*>(tabs.currentWidget());
    };
    const hex::Hex target = match.game().history()[order].order.to;
    wait.time("why_not", [&] { turnTo(1).click(target); });
    wait.time("search", [&] { turnTo(3); });
    wait.time("branch", [&] { turnTo(2).click({0, 1}); });
    // A whole review takes minutes on the larger games, with a bar and a Cancel button.
    wait.time("start_review", [&] {
        auto* review = turnTo(4).findChild<kit::Job*>();
        QObject::connect(review, &kit::Job::progressed, review, &kit::Job::cancel);
    });
}

void timeArmedGame(benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) {
        Waiting wait(state);
        timeGame(wait, armedMatch(state));
    }
}

void timeLongGame(benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) {
        Waiting wait(state);
        timeGame(wait, bench::longMatch(static_cast<int>(state.range())));
    }
}

void once(benchmark::internal::Benchmark* job) {
    job->Iterations(1)->Unit(benchmark::kSecond);
}

void onEachSize(benchmark::internal::Benchmark* job) {
    job->Args({16, 12})->Args({40, 30})->Args({128, 96})->Args({400, 200})->Apply(once);
}

BENCHMARK(timeMenus)->Name("wait/menus")->Apply(once);
BENCHMARK(timeSkirmish)->Name("wait/skirmish")->Apply(onEachSize)->Args({512, 512});
BENCHMARK(timeEditor)->Name("wait/editor")->Apply(onEachSize)->Args({512, 512});
BENCHMARK(timeArmedGame)->Name("wait/game")->Apply(onEachSize);
BENCHMARK(timeLongGame)->Name("wait/long_game")->Arg(135'000)->Apply(once);

} // namespace
} // namespace hexmarch::shell
