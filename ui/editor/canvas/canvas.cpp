#include "ui/editor/canvas/canvas.hpp"

#include "core/mapping/edit/reshape.hpp"
#include "ui/board/layers.hpp"
#include "ui/editor/canvas/overlays.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

namespace hexmarch::editor {

Canvas::Canvas(rules::Map map, const rules::Ruleset& rules, Toolbox& toolbox, QWidget* parent)
    : BoardView(parent), toolbox_(toolbox), document_(std::move(map), rules) {
    setAccessibleName(tr("Map"));
    setStrongGrid(true);
    showMap();
    showSymmetry(*this, document_);
    fitToWindow();
    takeUpTool();
    connect(&document_, &Document::changed, this, &Canvas::showMap);
    connect(&document_, &Document::reviewed, this, &Canvas::showReview);
    connect(&document_, &Document::symmetryChanged, this, &Canvas::showReview);
    connect(&toolbox, &Toolbox::changed, this, &Canvas::takeUpTool);
}

Canvas::~Canvas() {
    setTool(nullptr);
}

void Canvas::setRacesShown(bool shown) {
    racesShown_ = shown;
    showRaces(*this, document_, shown);
}

void Canvas::pointAt(hex::Hex hex) {
    if (document_.map().terrain.contains(hex)) {
        constexpr double legibleRadius = 14;
        if (camera().radius < legibleRadius) {
            zoomTo(2 * legibleRadius);
            centreOn(hex);
        }
        setCursorHex(hex);
        hidePreview(*this);
        setLayer("pointer", board::markerLayer({{hex, board::Mark::Pointer, kit::colour::accent}}));
    }
}

void Canvas::reorient(const QString& title, const mapping::Isometry& turn) {
    if (selector_.reorient(title, turn)) {
        return;
    }
    if (Result<rules::Map> next = mapping::reoriented(document_.map(), turn)) {
        document_.replace(title, std::move(*next));
        kit::toast(this, tr("Nothing was selected, so that applied to the whole map."));
    } else {
        kit::showError(this, tr("The map cannot be turned"), kit::text(next.error()));
    }
}

void Canvas::cancel() {
    removeLayer("pointer");
    if (!pen_.cancel()) {
        selector_.cancel();
    }
}

QString Canvas::describe(hex::Hex hex) const {
    const rules::Map& map = document_.map();
    const mapping::Patch here = mapping::copied(map, {&hex, 1});
    QStringList parts{hexTitle(hex)};
    for (const mapping::Plot& plot : here.plots) {
        parts << (plot.owner
                      ? tr("%1 (%2)").arg(terrainTitle(plot.terrain), sideTitle(map, *plot.owner))
                      : terrainTitle(plot.terrain));
    }
    for (const mapping::Posting& posting : here.postings) {
        parts << tr("%1 (%2)").arg(unitTitle(posting.unit.type, document_.rules()),
                                   sideTitle(map, posting.player));
    }
    const std::vector<mapping::Race>& races = document_.fairness().races;
    if (const auto race = std::ranges::find(races, hex, &mapping::Race::at); race != races.end()) {
        for (rules::PlayerId player = 0; player < rules::maxPlayers; ++player) {
            if (race->days[player] && race->owner != player) {
                parts << tr("%1 arrives on day %2")
                             .arg(sideTitle(map, player), QString::number(*race->days[player]));
            }
        }
    }
    return parts.join("  ·  ");
}

void Canvas::showMap() {
    const bool reshaped = scene().shape() != document_.map().shape();
    setScene(board::sceneOf(document_.map(), document_.rules()));
    showPlans(*this, document_);
    removeLayer("pointer");
    if (reshaped) {
        selector_.select({});
        hidePreview(*this);
        showReview();
    }
}

void Canvas::showReview() {
    showSymmetry(*this, document_);
    showProblems(*this, document_);
    showRaces(*this, document_, racesShown_);
}

void Canvas::takeUpTool() {
    pen_.lift();
    if (toolbox_->tool == ToolKind::Select) {
        setTool(&selector_);
    } else {
        while (selector_.cancel()) {
        }
        setTool(&pen_);
    }
    tool()->hover(underMouse() || hasFocus() ? cursorHex() : std::nullopt);
}

} // namespace hexmarch::editor
