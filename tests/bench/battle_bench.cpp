// What the player waits for in a battle on a 400x200 map under fog, with 250 units a side: from
// the mouse event to the end of the frame that shows its result, in a 1920x1080 window.

#include "core/base/random.hpp"
#include "core/io/rules_file.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"

#include <QMouseEvent>
#include <benchmark/benchmark.h>

namespace hexmarch::battle {
namespace {

using hex::Hex;

constexpr Hex pickedTank{200, 100};

ai::Match vastMatch() {
    using rules::Terrain;
    constexpr std::array kinds{Terrain::Plains, Terrain::Plains, Terrain::Road, Terrain::Forest,
                               Terrain::Hills};
    Random random(1);
    rules::Map map{.terrain = {{400, 200}, Terrain::Plains, Terrain::Void}, .fog = true};
    map.shape().forEach(
        [&](Hex at) { map.terrain[at] = random.chance(2) ? Terrain::Town : random.pick(kinds); });
    map.players.resize(2);
    for (int i = 0; i < rules::maxUnitsPerPlayer; ++i) {
        const int y = pickedTank.y + (3 * (i % 25));
        map.players[0].units.push_back({"tank", {pickedTank.x - (3 * (i / 25)), y}});
        map.players[1].units.push_back({"tank", {pickedTank.x + 3 + (3 * (i / 25)), y}});
    }
    return {*rules::Game::start(std::move(map), io::standardRules()), {"human", "idle"}, 1};
}

class VastBattle {
public:
    VastBattle() {
        kit::applyTheme();
        screen_.emplace(vastMatch(), Options{.autosave = false});
        screen_->resize(1920, 1080);
        screen_->show();
        QCoreApplication::processEvents();
        screen_->board().zoomTo(32);
        screen_->board().centreOn(pickedTank);
        screen_->board().picture();
        QCoreApplication::processEvents();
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
    [[nodiscard]] BattleScreen& screen() { return *screen_; }

private:
    void send(QEvent::Type type, Hex at, Qt::MouseButton button) {
        const QPointF place = screen_->board().centreOf(at);
        QMouseEvent event(type, place, place, button, button, {});
        QCoreApplication::sendEvent(&screen_->board(), &event);
    }

    std::optional<BattleScreen> screen_;
};

/// Sweeps across the unit's reach, its target, and the far hexes beyond.
void battleHover(benchmark::State& state) {
    VastBattle battle;
    battle.click(pickedTank);
    for (int step = 0; [[maybe_unused]] const auto iteration : state) {
        battle.hover({pickedTank.x - 10 + (step++ % 20), pickedTank.y});
        VastBattle::frame();
    }
}

void battleSelect(benchmark::State& state) {
    VastBattle battle;
    for ([[maybe_unused]] const auto iteration : state) {
        battle.click(pickedTank, Qt::RightButton);
        battle.click(pickedTank);
        VastBattle::frame();
    }
}

void battleOrder(benchmark::State& state) {
    VastBattle battle;
    const Hex behind{pickedTank.x - 1, pickedTank.y};
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        battle.screen().conductor().rematch();
        battle.click(pickedTank);
        VastBattle::frame();
        state.ResumeTiming();
        battle.click(behind);
        VastBattle::frame();
    }
    if (!battle.screen().match().state().unitAt(behind)) {
        state.SkipWithError("the click gave no order");
    }
}

BENCHMARK(battleHover)->Name("battle/hover/400x200")->Unit(benchmark::kMillisecond);
BENCHMARK(battleSelect)->Name("battle/select/400x200")->Unit(benchmark::kMillisecond);
BENCHMARK(battleOrder)->Name("battle/order/400x200")->Unit(benchmark::kMillisecond)->Iterations(20);

} // namespace
} // namespace hexmarch::battle
