#pragma once

#include "ui/board/art/livery.hpp"

#include <QImage>

#include <string_view>
#include <unordered_map>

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
};

/// As vectors and with no finish: for what is drawn once, or changes size with every frame.
void drawArt(QPainter& painter, const Art& art, QPointF centre, double radius);

/// Its `offset` is from the hex's centre to its top left.
QImage rasterise(const Art& art, double radius);

/// Art rendered once at the exact size of the hexes, for painters that work in device pixels.
class Sprites {
public:
    /// After a zoom, lazy sprites are stretched from their old size until `refineOne` gets to them.
    enum class Mode : std::uint8_t { Exact, Lazy };

    explicit Sprites(Mode mode = Mode::Exact) : mode_(mode) {}

    void draw(QPainter& painter, const Art& art, QPointF centre, double radius);
    /// Always exact. It lasts until the next call.
    const QImage& image(const Art& art, double radius);
    /// Renders one sprite that was drawn stretched. False if there is none.
    bool refineOne();
    [[nodiscard]] bool sharp() const { return stretched_.empty(); }

private:
    struct Entry {
        QImage image;
        double radius = 0;
    };
    struct Wanted {
        std::string folder;
        std::string name;
        Art art;
        double radius;
    };

    const Entry& render(std::uint64_t key, const Art& art, double radius);

    Mode mode_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::unordered_map<std::uint64_t, Wanted> stretched_;
    qsizetype bytes_ = 0;
};

} // namespace hexmarch::board
