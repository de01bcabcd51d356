#include "ui/battle/show/landmarks.hpp"

#include "core/rules/legal.hpp"
#include "core/rules/standing.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/sides.hpp"
#include "ui/kit/theme.hpp"

namespace hexmarch::battle {
namespace {

bool isToCome(const rules::Wave& wave, const rules::State& state) {
    return std::pair(wave.day, wave.player) > std::pair(state.day(), state.toMove()) &&
           state.alive(wave.player);
}

} // namespace

std::optional<int> nextWaveDay(const rules::State& state) {
    std::optional<int> day;
    for (const rules::Wave& wave : state.field().map().waves) {
        if (isToCome(wave, state)) {
            day = std::min(day.value_or(wave.day), wave.day);
        }
    }
    return day;
}

void Landmarks::clear() {
    board_.removeLayers("battle/marks/");
}

void Landmarks::show(const rules::PlayerView& view,
                     const std::map<rules::UnitId, hex::Hex>& destinations, bool danger) {
    clear();
    showTerritories(view.known());
    if (danger) {
        showDanger(view);
    }
    showLastSeen(view);
    showWave(view.known());
    showGoals(view);
    std::vector<board::Marker> goals;
    for (const auto& [id, goal] : destinations) {
        if (const rules::Unit* unit = view.known().unit(id); unit && unit->owner == view.player()) {
            goals.push_back({goal, board::Mark::Dot, board::sideTextColour(unit->owner)});
        }
    }
    if (!goals.empty()) {
        board_.setLayer("battle/marks/marches", board::markerLayer(std::move(goals)));
    }
}

void Landmarks::showGoals(const rules::PlayerView& view) {
    const rules::Battlefield& field = view.field();
    const rules::Goal& goal = field.map().goal;
    std::vector<board::Marker> markers;
    const auto mark = [&](hex::Hex at, bool take) {
        markers.push_back(
            {at, board::Mark::Ring, kit::colour::accent, take ? tr("Take") : tr("Hold")});
    };
    if (goal.capture) {
        mark(*goal.capture, rules::winsByCapture(field, view.player()));
    }
    if (goal.keep) {
        mark(*goal.keep, view.isEnemy(rules::keeperOf(field.map())));
    }
    if (!markers.empty()) {
        board_.setLayer("battle/marks/goals", board::markerLayer(std::move(markers)));
    }
}

void Landmarks::showWave(const rules::State& known) {
    constexpr int daysOfWarning = 2;
    const std::optional<int> day = nextWaveDay(known);
    if (!day || *day > known.day() + daysOfWarning) {
        return;
    }
    std::vector<board::Piece> ghosts;
    std::vector<board::Marker> markers;
    for (const rules::Wave& wave : known.field().map().waves) {
        if (wave.day != *day || !isToCome(wave, known)) {
            continue;
        }
        for (const rules::Placement& unit : wave.units) {
            if (!known.unitAt(unit.at)) {
                ghosts.push_back(board::pieceOf(unit, wave.player, known.rules()));
            }
            markers.push_back({unit.at, board::Mark::Outline, board::sideTextColour(wave.player)});
        }
    }
    // One label serves a group, and goes where it hides nobody.
    std::vector<hex::Hex> labelled;
    for (board::Marker& marker : markers) {
        const hex::Hex above = marker.at + hex::directions[0];
        const bool covers = std::ranges::count(markers, above, &board::Marker::at) > 0 ||
                            (known.field().shape().contains(above) && known.unitAt(above));
        if (!covers && std::ranges::none_of(labelled, [&](hex::Hex other) {
                return hex::distance(other, marker.at) <= 3;
            })) {
            marker.label = tr("Day %1").arg(*day);
            labelled.push_back(marker.at);
        }
    }
    board_.setLayer("battle/marks/wave", board::ghostLayer(std::move(ghosts), 0.5));
    board_.setLayer("battle/marks/wave day", board::markerLayer(std::move(markers)));
}

void Landmarks::showTerritories(const rules::State& known) {
    std::map<rules::PlayerId, std::vector<hex::Hex>> held;
    for (const rules::Unit& unit : known.units()) {
        if (unit.territory && !unit.aboard()) {
            std::vector<hex::Hex>& hexes = held[unit.owner];
            known.field().shape().forEachWithin(unit.at, *unit.territory,
                                                [&](hex::Hex at) { hexes.push_back(at); });
        }
    }
    for (auto& [owner, hexes] : held) {
        board_.setLayer(QString("battle/marks/territory %1").arg(owner),
                        board::regionLayer(std::move(hexes), {.colour = board::sideColour(owner),
                                                              .wash = 0.08,
                                                              .outline = Qt::DashDotLine}));
    }
}

void Landmarks::showLastSeen(const rules::PlayerView& view) {
    std::vector<board::Piece> ghosts;
    for (const rules::Sighting& sighting : view.lastSeen()) {
        const rules::Unit& unit = sighting.unit;
        if (sighting.day + 1 >= view.known().day() && !view.sight().covers(unit.at)) {
            ghosts.push_back(
                {.look = view.known().typeOf(unit).look, .owner = unit.owner, .at = unit.at});
        }
    }
    if (!ghosts.empty()) {
        board_.setLayer("battle/marks/last seen", board::ghostLayer(std::move(ghosts), 0.3));
    }
}

void Landmarks::showDanger(const rules::PlayerView& view) {
    const hex::Grid<int> danger = rules::dangerTo(view);
    std::vector<hex::Hex> hexes;
    danger.shape().forEach([&](hex::Hex at) {
        if (danger[at] > 0) {
            hexes.push_back(at);
        }
    });
    board_.setLayer("battle/marks/danger",
                    board::regionLayer(std::move(hexes), board::dangerStyle()));
}

} // namespace hexmarch::battle
