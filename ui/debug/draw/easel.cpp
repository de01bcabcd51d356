#include "ui/debug/draw/easel.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/debug/draw/legend.hpp"
#include "ui/debug/inspector.hpp"

namespace hexmarch::debug {

namespace {

constexpr int waveBeat = 160;
/// On a large map the wave takes several costs at a beat, to be done in this many.
constexpr int mostWaveBeats = 40;

} // namespace

void drawOn(board::BoardView& view, const QString& prefix, const Sketch& sketch) {
    view.setLayer(prefix + "arrows", board::arrowLayer(sketch.arrows));
    view.setLayer(prefix + "ghosts", board::ghostLayer(sketch.ghosts));
    view.setLayer(prefix + "markers", board::markerLayer(sketch.markers));
    view.setLayer(prefix + "labels", board::labelLayer(sketch.labels));
}

Easel::Easel(Inspector& inspector, QObject* parent) : QObject(parent), inspector_(inspector) {
    connect(&inspector, &Inspector::subjectChanged, this, &Easel::onSubjectChanged);
    connect(&inspector, &Inspector::studyChanged, this, &Easel::redraw);
    connect(&inspector, &Inspector::boardChanged, this, &Easel::redraw);
    connect(&inspector.conductor(), &battle::Conductor::statusChanged, this, &Easel::redraw);
    connect(&inspector.screen(), &battle::BattleScreen::hexHovered, this,
            [this](std::optional<Hex> at) {
                hovered_ = at;
                drawLegend();
            });
    connect(&waveTimer_, &QTimer::timeout, this, &Easel::advanceWave);
}

board::BoardView& Easel::view() const {
    return inspector_.screen().board();
}

Sources Easel::sources() const {
    // A person who is playing keeps a clear board, and so does a game that is running.
    const Subject* subject = inspector_.subject();
    const battle::Conductor& game = inspector_.conductor();
    const bool drawn =
        subject && (inspector_.isPinned() || subject->origin == Subject::Origin::Hint ||
                    (game.isPaused() && !game.awaitsOrder()));
    return {inspector_.screen().shownView(), drawn ? subject : nullptr,
            drawn ? inspector_.study().get() : nullptr};
}

void Easel::choose(OverlayChoice choice) {
    choice_ = std::move(choice);
    wave_.reset();
    redraw();
}

void Easel::setSketch(Sketch sketch, bool alone) {
    pageSketch_ = std::move(sketch);
    std::exchange(alone_, alone) != alone ? redraw() : drawSketch();
}

void Easel::onSubjectChanged() {
    pageSketch_ = {};
    alone_ = false;
    wave_.reset();
    redraw();
    if (const Subject* subject = sources().subject) {
        const std::vector<Hex> hexes = hexesOf(subject->decision, subject->state());
        if (!hexes.empty()) {
            view().ensureVisible(hexes);
        }
    }
}

void Easel::playWave() {
    choice_.field = distanceField;
    wave_ = 0;
    waveTimer_.start(waveBeat);
    redraw();
}

void Easel::advanceWave() {
    const Field field = fieldOf(distanceField, sources());
    const int furthest = field.isEmpty() ? 0 : board::Ramp::spanning(field.values).high;
    if (wave_ && *wave_ < furthest) {
        *wave_ += 1 + (furthest / mostWaveBeats);
    } else {
        wave_.reset();
        waveTimer_.stop();
    }
    redraw();
}

void Easel::redraw() {
    view().removeLayers("debug/");
    overlays_.clear();
    drawn_ = {};
    if (!inspector_.isActive()) {
        return;
    }
    const Sources from = sources();
    if (choice_.field == distanceField) {
        if (const Field field = fieldOf(distanceField, from); !alone_ && !field.isEmpty()) {
            overlays_.push_back(fieldOverlay(field, wave_));
        }
    } else if (!choice_.field.empty()) {
        overlays_.push_back(fieldOverlay(fieldOf(choice_.field, from)));
    }
    for (const auto& [on, make] :
         {std::pair(choice_.race, &raceOverlay), std::pair(choice_.assignments, &assignmentOverlay),
          std::pair(choice_.territories, &territoryOverlay),
          std::pair(choice_.sight, &sightOverlay)}) {
        if (on) {
            overlays_.push_back(make(from));
        }
    }
    int count = 0;
    for (const Overlay& overlay : overlays_) {
        for (const board::Layer& layer : overlay.layers) {
            view().setLayer("debug/overlay" + QString::number(count++), layer);
        }
    }
    drawSketch();
}

void Easel::drawSketch() {
    if (!inspector_.isActive()) {
        return;
    }
    drawn_ = {};
    for (const Overlay& overlay : overlays_) {
        drawn_.add(overlay.sketch);
    }
    drawn_.add(pageSketch_);
    if (const Subject* subject = sources().subject; subject && choice_.routes && !alone_) {
        // Where a rival order goes the same way, its wider arrow shows from under this one.
        Sketch given;
        given.addGoals(inspector_.candidates());
        given.addDecision(subject->decision, subject->state(), chosenInk);
        for (board::Arrow& arrow : given.arrows) {
            arrow.width *= arrow.dashed || pageSketch_.arrows.empty() ? 1 : 0.7;
        }
        if (const rules::Unit* unit = subject->unit();
            unit && unit->at != subject->decision.order.to) {
            given.markers.push_back({unit->at, board::Mark::Outline, chosenInk});
        }
        drawn_.add(given);
        if (subject->decision.order.action < rules::Action::End) {
            const bool branched = subject->origin == Subject::Origin::Branch;
            drawn_.keys.insert(drawn_.keys.begin(),
                               {chosenInk, branched ? tr("In the branch") : tr("Chosen")});
        }
    }
    drawOn(view(), "debug/", drawn_);
    drawLegend();
}

void Easel::drawLegend() {
    if (!overlays_.empty() || !drawn_.keys.empty() || view().hasLayer("debug/legend")) {
        const bool onMap = hovered_ && view().scene().shape().contains(*hovered_);
        view().setLayer("debug/legend",
                        legendLayer(overlays_, drawn_.keys, onMap ? hovered_ : std::nullopt));
    }
}

} // namespace hexmarch::debug
