#pragma once

// The stock layers. Each keeps a copy of its data.

#include "ui/board/layer.hpp"
#include "ui/board/scene.hpp"

#include <QColor>
#include <QString>

namespace hexmarch::board {

enum class Hatch : std::uint8_t { None, Stripes, BackStripes, Cross, Dots };

struct RegionStyle {
    QColor colour = Qt::white;
    /// The opacity of the wash inside, from 0 to 1.
    double wash = 0.25;
    Hatch hatch = Hatch::None;
    Qt::PenStyle outline = Qt::SolidLine;
};

// These differ by pattern as well as by hue.

/// Where a unit can move: a light wash in a solid line.
RegionStyle reachStyle();
/// Where an enemy can strike: red stripes in a dashed line.
RegionStyle dangerStyle();
/// Where one's own unit can fire: amber dots in a dotted line.
RegionStyle rangeStyle();

/// Any set of hexes, outlined as one. Repeats and hexes off the map do no harm.
Layer regionLayer(std::vector<Hex> hexes, const RegionStyle& style);

struct Arrow {
    Hex from;
    /// The hexes entered. They need not be neighbours, so one far hex makes a straight arrow.
    std::vector<Hex> route;
    QColor colour = QColor(255, 244, 214);
    bool dashed = false;
    /// Times the usual width.
    double width = 1;
    /// Shown at the head: the cost.
    QString label;
};
Layer arrowLayer(std::vector<Arrow> arrows);

using Values = hex::Grid<std::optional<int>>;

/// A number on each hex that has one; thinned out where the hexes are too small for it.
Layer numberLayer(Values values, const QColor& colour = Qt::white);

/// Colours for values from `low` to `high`, safe for the colour-blind.
struct Ramp {
    int low = 0;
    int high = 1;
    /// Blue below 0, clear at 0 and orange above, in place of one run from dark to bright.
    bool diverging = false;

    /// From the least of the values to the greatest.
    static Ramp spanning(const Values& values, bool diverging = false);
    [[nodiscard]] QColor colourOf(int value) const;
};
Layer heatLayer(const Values& values, const Ramp& ramp);
/// Each hex washed in a colour of its own, alpha included; 0 leaves it clear.
Layer tintLayer(hex::Grid<QRgb> colours);

enum class Mark : std::uint8_t {
    Ring,
    /// The hex's own outline: a selection.
    Outline,
    /// Cross-hairs.
    Target,
    Cross,
    Dot,
    /// A fat arrow from above: "look here".
    Pointer,
    /// A triangle with an exclamation mark.
    Warning,
};
struct Marker {
    Hex at;
    Mark mark = Mark::Ring;
    QColor colour = Qt::white;
    /// A few characters: "6", "#2". It is left out where an earlier one is in the way.
    QString label;
};
Layer markerLayer(std::vector<Marker> markers);

struct Label {
    Hex at;
    /// Plain text; it may have several lines, and long ones wrap.
    QString text;
    /// Of the border.
    QColor colour = Qt::white;
    /// Under its hex rather than over it, where there is room.
    bool below = false;
};
/// Bubbles that float over their hexes and stay inside the view: a forecast, a hint.
Layer labelLayer(std::vector<Label> labels);

/// Translucent units: a planned move, a wave to come, an enemy last seen.
Layer ghostLayer(std::vector<Piece> pieces, double opacity = 0.6);

/// Translucent pictures of terrain: what a brush or a paste would leave.
Layer previewLayer(std::vector<std::pair<Hex, Tile>> tiles);

} // namespace hexmarch::board
