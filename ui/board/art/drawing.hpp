#pragma once

// From an SVG to pixels, on any thread.

#include "ui/board/art/livery.hpp"

#include <QImage>

#include <string_view>

class QPainter;

namespace hexmarch::board {

enum class Finish : std::uint8_t {
    Plain,
    /// With a dark line round its silhouette.
    Outlined,
    /// With a light line round the dark one, so that it stands out on any ground.
    Haloed,
    /// Outlined, and drained of light: a unit that has acted.
    Spent,
    /// A white silhouette: a hit.
    Flash,
    /// A burnt silhouette: a wreck.
    Charred,
};

/// One of the SVGs in resources/art. In each, 0,0 is the centre of a hex of radius 50.
struct Art {
    std::string_view folder;
    std::string_view name;
    int side = noSide;
    bool mirrored = false;
    Finish finish = Finish::Plain;

    /// Tells apart the files, in each side's colours.
    [[nodiscard]] std::uint64_t fileKey() const;
};

/// As vectors and with no finish: for what is drawn once, or changes size with every frame.
void drawArt(QPainter& painter, const Art& art, QPointF centre, double radius);

/// Its `offset` is from the hex's centre to its top left.
QImage rasterise(const Art& art, double radius);

/// How many bytes of SVG are kept in parsed form, and the most that ever are.
qsizetype parsedArtSize();
inline constexpr qsizetype parsedArtBudget = 512 << 10;

} // namespace hexmarch::board
