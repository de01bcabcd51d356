#include "ui/editor/canvas/overlays.hpp"

#include "ui/board/board_view.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/sides.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

namespace hexmarch::editor {
namespace {

/// Past this many hexes a preview is an outline alone, which is quicker and hides less.
constexpr std::size_t mostPreviewedHexes = 600;

bool isDrawable(const mapping::Posting& posting, const rules::Map& map) {
    return map.terrain.contains(posting.unit.at) && posting.player >= 0 &&
           posting.player < std::ssize(map.players);
}

void paintAxes(QPainter& painter, const board::Camera& camera, const mapping::Kaleidoscope& glass) {
    using enum mapping::Symmetry;
    const hex::Hex middle{camera.shape.width() / 2, camera.shape.height() / 2};
    QPointF centre;
    for (const mapping::Isometry& copy : glass.copies()) {
        centre += camera.centreOf(copy(middle)) / static_cast<double>(glass.copies().size());
    }
    const QRectF extent = board::extentOf(camera.shape);
    const QRectF frame(camera.place({extent.left(), extent.top()}),
                       camera.place({extent.right(), extent.bottom()}));
    const mapping::Symmetry symmetry = glass.symmetry();
    QList<QLineF> lines;
    if (symmetry == Across || symmetry == Quarters) {
        lines << QLineF(centre.x(), frame.top(), centre.x(), frame.bottom());
    }
    if (symmetry == Down || symmetry == Quarters) {
        lines << QLineF(frame.left(), centre.y(), frame.right(), centre.y());
    }
    const int spokes = mapping::copiesIn(symmetry);
    for (int spoke = 0; spoke < spokes && (symmetry == Threefold || symmetry == Sixfold); ++spoke) {
        lines << QLineF::fromPolar(std::min(frame.width(), frame.height()) / 2,
                                   90 + (360.0 * spoke / spokes))
                     .translated(centre);
    }
    painter.setClipRect(frame);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 70), 3), QPen(QColor(255, 255, 255, 190), 1.4)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
        if (symmetry == Point) {
            painter.drawEllipse(centre, 5, 5);
        }
    }
}

} // namespace

void showPreview(board::BoardView& board, const Document& document, const mapping::Patch& patch) {
    const rules::Map& map = document.map();
    std::vector<hex::Hex> touched = patch.cleared;
    std::vector<std::pair<hex::Hex, board::Tile>> tiles;
    for (const mapping::Plot& plot : patch.plots) {
        touched.push_back(plot.at);
        if (patch.plots.size() <= mostPreviewedHexes && map.terrain.contains(plot.at)) {
            const int owner = plot.owner.value_or(board::Tile::nobody);
            tiles.emplace_back(plot.at, board::Tile{plot.terrain, static_cast<std::int8_t>(owner)});
        }
    }
    std::vector<board::Piece> ghosts;
    std::vector<board::Marker> refusals;
    for (const mapping::Posting& posting : patch.postings) {
        const std::optional<rules::TypeId> type = document.rules().typeNamed(posting.unit.type);
        if (!type || !isDrawable(posting, map)) {
            continue;
        }
        touched.push_back(posting.unit.at);
        ghosts.push_back(board::pieceOf(posting.unit, posting.player, document.rules()));
        if (patch.plots.empty() &&
            !document.rules().movementOf(*type).cost[map.terrain[posting.unit.at]]) {
            refusals.push_back({posting.unit.at, board::Mark::Cross, kit::colour::bad});
        }
    }
    const double wash = tiles.empty() ? 0.22 : 0;
    board.setLayer("preview/ground", board::previewLayer(std::move(tiles)));
    board.setLayer("preview/outline", board::regionLayer(std::move(touched), {.wash = wash}));
    board.setLayer("preview/units", board::ghostLayer(std::move(ghosts), 0.75));
    board.setLayer("preview/refusals", board::markerLayer(std::move(refusals)));
}

void hidePreview(board::BoardView& board) {
    board.removeLayers("preview/");
}

void showPlans(board::BoardView& board, const Document& document) {
    const rules::Map& map = document.map();
    std::vector<board::Piece> ghosts;
    std::vector<board::Marker> marks;
    for (const mapping::Posting& posting : mapping::postingsOf(map)) {
        if (posting.day && isDrawable(posting, map)) {
            ghosts.push_back(board::pieceOf(posting.unit, posting.player, document.rules()));
            marks.push_back({posting.unit.at, board::Mark::Outline,
                             board::sideColour(posting.player),
                             kit::text(phrase("Day %1").with(*posting.day))});
        }
    }
    if (map.goal.capture) {
        marks.push_back({*map.goal.capture, board::Mark::Target, kit::colour::accent,
                         kit::text(phrase("Take"))});
    }
    if (map.goal.keep) {
        marks.push_back(
            {*map.goal.keep, board::Mark::Ring, kit::colour::accent, kit::text(phrase("Keep"))});
    }
    for (const rules::Message& message : map.messages) {
        if (message.at) {
            marks.push_back({*message.at, board::Mark::Dot, kit::colour::info});
        }
    }
    board.setLayer("plans/waves", board::ghostLayer(std::move(ghosts)));
    board.setLayer("plans/marks", board::markerLayer(std::move(marks)));
}

void showSymmetry(board::BoardView& board, const Document& document) {
    const rules::Map& map = document.map();
    const mapping::Kaleidoscope glass(document.symmetry(), map.shape());
    std::vector<hex::Hex> lonely;
    map.shape().forEach([&](hex::Hex hex) {
        if (map.terrain[hex] != rules::Terrain::Void && !glass.covers(hex)) {
            lonely.push_back(hex);
        }
    });
    board.setLayer("symmetry/lonely",
                   board::regionLayer(std::move(lonely), {.colour = kit::colour::well,
                                                          .hatch = board::Hatch::Stripes,
                                                          .outline = Qt::NoPen}));
    board.setLayer("symmetry/axes",
                   {board::Level::Path, [glass](QPainter& painter, const board::Camera& camera) {
                        paintAxes(painter, camera, glass);
                    }});
}

void showProblems(board::BoardView& board, const Document& document) {
    std::vector<board::Marker> marks;
    for (const mapping::Problem& problem : document.problems()) {
        if (problem.at && document.map().terrain.contains(*problem.at)) {
            marks.push_back({*problem.at, board::Mark::Warning,
                             problem.severity == mapping::Severity::Error ? kit::colour::bad
                                                                          : kit::colour::accent});
        }
    }
    board.setLayer("problems", board::markerLayer(std::move(marks)));
}

void showRaces(board::BoardView& board, const Document& document, bool shown) {
    std::vector<board::Marker> marks;
    for (const mapping::Race& race : document.fairness().races) {
        if (!shown || race.owner || !document.map().terrain.contains(race.at)) {
            continue;
        }
        const std::vector<rules::PlayerId> leaders = race.leaders();
        const QString day = race.day() ? QString::number(*race.day()) : QString();
        if (leaders.size() == 1) {
            marks.push_back({race.at, board::Mark::Ring, board::sideColour(leaders[0]),
                             board::emblemText(leaders[0]) + day});
        } else {
            marks.push_back({race.at, board::Mark::Ring, leaders.empty() ? Qt::gray : Qt::white,
                             leaders.empty() ? QString("–") : "=" + day});
        }
    }
    board.setLayer("races", board::markerLayer(std::move(marks)));
}

} // namespace hexmarch::editor
