#pragma once

#include "core/arcade/srmario/agent.hpp"

#include <QRectF>

#include <deque>

class QPainter;

namespace hexmarch::arcade::srmario {

/// Draws the field and what can be known about it. `origin` is the corner of cell 0,0.
class WorldPainter {
public:
    WorldPainter(QPainter& painter, QPoint origin, int side);

    /// The floor, the walls and the ring round them.
    void ground(const World& world) const;
    /// Where he has been, oldest first.
    void trail(const std::deque<Cell>& cells) const;
    /// The way to where he repeats himself, and what he does there.
    void loop(const Destiny& destiny) const;
    void chickenMap(const std::vector<Pose>& poses) const;
    void senses(const World& world) const;
    void mario(Pose from, Pose to, qreal progress, bool chicken) const;
    void cursor(Cell cell) const;

private:
    [[nodiscard]] QRectF rectOf(Cell cell) const;
    /// A triangle that points along `heading`.
    void arrowhead(QPointF centre, Heading heading, qreal size) const;

    QPainter& painter_;
    QPoint origin_;
    int side_;
};

} // namespace hexmarch::arcade::srmario
