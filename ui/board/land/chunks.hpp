#pragma once

#include "ui/board/land/landscape.hpp"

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
    void setStyle(LandStyle style);

    /// Whether all that is in view is up to date.
    [[nodiscard]] bool sharp() const { return !nextDue(inView()).has_value(); }
    /// Whether nothing has been painted since it was made or cleared.
    [[nodiscard]] bool blank() const { return blank_; }
    /// From a zoom until the view is sharp again.
    [[nodiscard]] bool zooming() const { return zooming_; }

    /// Paints one square that is due in view. False if there is none.
    bool refineOne(const Tiles& tiles);
    /// The same, just outside the view, to be ready for a pan.
    bool prepareOne(const Tiles& tiles);

    void paint(QPainter& painter, const Tiles& tiles) const;

private:
    using Key = std::pair<int, int>;
    struct Chunk {
        QImage image;
        /// In pixels from the centre of hex 0,0.
        QRect stale;
    };
    struct Sheet {
        double radius = 0;
        std::map<Key, Chunk> chunks;
    };

    [[nodiscard]] QRect inView() const;
    [[nodiscard]] std::optional<Key> nextDue(const QRect& range) const;
    [[nodiscard]] Camera cameraOn(const QRect& area) const;
    bool paintNext(const Tiles& tiles, const QRect& range);
    void paintStandIn(QImage& target, const Tiles& tiles, const QRect& area) const;

    Camera camera_;
    LandStyle style_;
    Sprites sprites_;
    Sheet now_;
    /// The last zoom that was seen sharp.
    Sheet before_;
    bool blank_ = true;
    bool zooming_ = false;
};

} // namespace hexmarch::board
