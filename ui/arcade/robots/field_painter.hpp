#pragma once

#include "core/arcade/robots/game.hpp"

#include <QRectF>

class QPainter;

namespace hexmarch::arcade::robots {

enum class Piece { Player, Robot, FastRobot, Scrap, Caught };

/// Draws a field in either skin: pictures on a tiled floor, or glyphs as on a terminal.
class FieldPainter {
public:
    FieldPainter(QPainter& painter, QPoint origin, QSize cell, bool glyphs);

    void floor(const Field& field) const;
    /// Everything on the field, at rest.
    void still(const Field& field) const;
    /// Everything on the field, `progress` of the way through a beat.
    void moving(const Beat& beat, qreal progress) const;
    void piece(Piece kind, QPointF cell) const;

    void safeCells(const Field& field) const;
    /// The cell that a click would step to.
    void target(Cell cell) const;
    void route(Cell from, const std::vector<Cell>& steps) const;
    /// `age` runs from 0 to 1.
    void sparks(Cell cell, qreal age) const;
    /// A ring that closes in on a cell, so that the eye finds it.
    void beacon(Cell cell, qreal age) const;

private:
    [[nodiscard]] QRectF rectOf(QPointF cell) const;
    void glow(Piece kind, QPointF cell) const;

    QPainter& painter_;
    QPoint origin_;
    QSize cell_;
    bool glyphs_;
};

} // namespace hexmarch::arcade::robots
