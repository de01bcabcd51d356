#pragma once

#include "ui/board/land/landscape.hpp"

#include <QDeadlineTimer>

#include <map>

namespace hexmarch::board {

/// The landscape round the view, kept in squares at the exact zoom, so that a frame only copies
/// pixels. After a zoom the old squares stand in, stretched, until the new ones are painted.
/// Cameras here are in device pixels.
class Chunks {
public:
    /// Drops what is far from the view.
    void look(const Camera& camera);
    /// Notes what must be painted again. The two have one shape.
    void change(const Tiles& before, const Tiles& after);
    void clear();
    void setStrongGrid(bool strong);

    /// Whether all that is in view is up to date.
    [[nodiscard]] bool sharp() const { return dueIn(inView()).empty(); }
    /// From a zoom until the view is sharp again.
    [[nodiscard]] bool zooming() const { return !before_.chunks.empty(); }

    /// Paints the squares that are due in view: one at least, and more until the deadline.
    void refine(const Tiles& tiles, QDeadlineTimer deadline);
    /// Paints a little just outside the view, to be ready for a pan. False if nothing is due there.
    bool prepare(const Tiles& tiles);

    /// The fog that it shows is always that of `tiles`.
    void paint(QPainter& painter, const Tiles& tiles);

private:
    using Key = std::pair<int, int>;
    struct Chunk {
        /// From `paintLand`. It is kept so that a change of fog need not paint it again.
        QImage land;
        /// From `finishLand`; null until the square is first painted.
        QImage image;
        /// The part of `land` to paint again, in pixels from the centre of hex 0,0.
        QRect stale;
        bool fogMoved = false;
    };
    struct Sheet {
        double radius = 0;
        std::map<Key, Chunk> chunks;
    };

    /// In pixels from the centre of hex 0,0.
    [[nodiscard]] QRect viewArea() const;
    /// In columns and rows of squares.
    [[nodiscard]] QRect inView() const;
    /// From the middle outwards.
    [[nodiscard]] std::vector<Key> dueIn(const QRect& range) const;
    [[nodiscard]] Camera cameraOn(const QRect& area) const;
    void paintDue(const Tiles& tiles, const std::vector<Key>& keys, QDeadlineTimer deadline);
    void repaintLand(const Tiles& tiles, Key key, Chunk& chunk);
    void finish(const Tiles& tiles, Key key, Chunk& chunk);
    void catchUpWithFog(const Tiles& tiles);

    Camera camera_;
    bool strongGrid_ = false;
    Sprites sprites_;
    Sheet now_;
    /// The zoom that stands in until this one is sharp.
    Sheet before_;
};

} // namespace hexmarch::board
