#include "ui/debug/draw/overlays.hpp"

#include "core/mapping/race.hpp"
#include "ui/board/sides.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"

#include <map>

namespace hexmarch::debug {

namespace {

constexpr QColor unseenInk{0x1c, 0x18, 0x38};
constexpr QColor believedInk{0xe3, 0xa6, 0xff};

/// What an overlay says of each hex.
class Readings {
public:
    void add(Hex at, const QString& words) { words_[at] << words; }
    QString operator()(Hex at) const {
        const auto found = words_.find(at);
        return found != words_.end() ? found->second.join(" · ") : QString();
    }

private:
    std::map<Hex, QStringList> words_;
};

} // namespace

Overlay raceOverlay(const Sources& sources) {
    const rules::Battlefield& field = sources.shown.field();
    Overlay overlay{kit::text(phrase("First to each town")),
                    kit::text(phrase("Who can walk there first, and on which day"))};
    Readings readings;
    for (const mapping::Race& race : mapping::racesOf(sources.shown.known())) {
        const std::vector<rules::PlayerId> leaders = race.leaders();
        if (leaders.empty() || (leaders.size() == 1 && leaders.front() == race.owner)) {
            continue;
        }
        QString emblems;
        for (const rules::PlayerId leader : leaders) {
            emblems += board::emblemText(leader);
        }
        overlay.sketch.markers.push_back(
            {race.at, board::Mark::Outline,
             leaders.size() == 1 ? board::sideTextColour(leaders.front()) : plainInk,
             emblems + QString::number(*race.day())});
        for (rules::PlayerId side = 0; side < field.playerCount(); ++side) {
            if (const std::optional<int> day = race.days[side]) {
                readings.add(
                    race.at,
                    kit::text(
                        phrase("%1 on day %2").with(rules::nameOfSide(field.map(), side), *day)));
            }
        }
    }
    for (rules::PlayerId side = 0; side < field.playerCount(); ++side) {
        overlay.keys.push_back({board::sideTextColour(side), sideText(field, side)});
    }
    overlay.keys.push_back({plainInk, kit::text(phrase("Same day"))});
    overlay.read = std::move(readings);
    return overlay;
}

Overlay assignmentOverlay(const Sources& sources) {
    Overlay overlay{kit::text(phrase("Assignments"))};
    if (!sources.study || sources.study->insight.assignments.empty()) {
        overlay.note = kit::text(phrase("None were made for this decision."));
        return overlay;
    }
    const rules::State& state = sources.subject->state();
    const QColor ink = board::sideTextColour(sources.subject->player());
    Readings readings;
    for (const ai::Assignment& errand : sources.study->insight.assignments) {
        if (errand.from != errand.goal) {
            overlay.sketch.arrows.push_back({errand.from, {errand.goal}, ink, true, 0.5});
        }
        overlay.sketch.markers.push_back({errand.goal, board::Mark::Dot, ink});
        if (const rules::Unit* unit = state.unit(errand.unit)) {
            const QString words = kit::text(
                phrase("%1 is sent to %2").with(rules::labelOf(*unit, state.rules()), errand.goal));
            readings.add(errand.goal, words);
            if (errand.from != errand.goal) {
                readings.add(errand.from, words);
            }
        }
    }
    overlay.keys.push_back({ink, kit::text(phrase("From each unit to its goal"))});
    overlay.read = std::move(readings);
    return overlay;
}

Overlay territoryOverlay(const Sources& sources) {
    const rules::State& state = sources.shown.known();
    Overlay overlay{kit::text(phrase("Guards' territories"))};
    std::map<rules::PlayerId, std::vector<Hex>> territories;
    Readings readings;
    for (const rules::Unit& guard : state.units()) {
        if (!guard.territory) {
            continue;
        }
        const QString words = kit::text(rules::labelOf(guard, state.rules()));
        state.field().shape().forEachWithin(guard.at, *guard.territory, [&](Hex at) {
            territories[guard.owner].push_back(at);
            readings.add(at, words);
        });
    }
    for (auto& [side, hexes] : territories) {
        const QColor ink = board::sideTextColour(side);
        overlay.layers.push_back(board::regionLayer(
            std::move(hexes), {ink, 0.18, board::Hatch::BackStripes, Qt::DashDotLine}));
        overlay.keys.push_back({ink, sideText(state.field(), side)});
    }
    if (territories.empty()) {
        overlay.note = kit::text(phrase("No unit in sight stands guard."));
    }
    overlay.read = [readings = std::move(readings)](Hex at) {
        const QString guards = readings(at);
        return guards.isEmpty()
                   ? guards
                   : kit::text(phrase("Entering rouses %1").with(guards.toStdString()));
    };
    return overlay;
}

Overlay sightOverlay(const Sources& sources) {
    const rules::PlayerView view = sources.subject ? sources.subject->view() : sources.shown;
    const rules::Battlefield& field = view.field();
    Overlay overlay{kit::text(
        phrase("What %1 sees and believes").with(rules::nameOfSide(field.map(), view.player())))};
    if (!view.fogged()) {
        overlay.note = kit::text(field.map().fog ? phrase("Select a decision.")
                                                 : phrase("There is no fog: it sees everything."));
        return overlay;
    }
    std::vector<Hex> unseen;
    field.shape().forEach([&](Hex at) {
        if (!view.sight().covers(at)) {
            unseen.push_back(at);
        }
    });
    overlay.layers.push_back(
        board::regionLayer(std::move(unseen), {unseenInk, 0.45, board::Hatch::Cross}));
    Readings readings;
    const auto suppose = [&](const rules::Unit& unit, const QColor& ink, const Phrase& words) {
        overlay.sketch.ghosts.push_back(board::pieceOf(unit, field.rules()));
        overlay.sketch.markers.push_back({unit.at, board::Mark::Ring, ink, QStringLiteral("?")});
        readings.add(unit.at, kit::text(words));
    };
    const auto typeOf = [&](const rules::Unit& unit) {
        return rules::labelOf(field.rules().units[unit.type]);
    };
    for (const rules::Sighting& seen : view.lastSeen()) {
        suppose(seen.unit, plainInk,
                phrase("%1, last seen on day %2").with(typeOf(seen.unit), seen.day));
    }
    if (sources.study) {
        for (const rules::Unit& unit : sources.study->insight.believed) {
            suppose(unit, believedInk, phrase("%1, believed to be here").with(typeOf(unit)));
        }
    }
    overlay.keys = {{unseenInk, kit::text(phrase("Out of sight"))},
                    {plainInk, kit::text(phrase("Last seen"))},
                    {believedInk, kit::text(phrase("Believed"))}};
    overlay.read = [readings = std::move(readings), sight = view.sight()](Hex at) {
        const QString words = readings(at);
        return words.isEmpty()
                   ? kit::text(sight.covers(at) ? phrase("In sight") : phrase("Out of sight"))
                   : words;
    };
    return overlay;
}

} // namespace hexmarch::debug
