#pragma once

// Units with their bases and badges. The painter and the camera are in device pixels.

#include "ui/board/art/sprites.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"

namespace hexmarch::board {

/// How a piece stands at one instant.
struct Pose {
    hex::Point at;
    bool facesLeft = false;
    /// Of the body above its base, in radii.
    double lift = 0;
    double opacity = 1;
    /// From 0 to 1: how white it is.
    double flash = 0;
    bool wrecked = false;
};

/// On its hex, facing the middle of the map.
Pose restingPose(const Piece& piece, const hex::Shape& shape);

/// A piece and how it stands.
struct Figure {
    const Piece* piece;
    Pose pose;
    /// It stands still on a property.
    bool housed = false;
};
/// Those of the pieces that are in view.
std::vector<Figure> restingFigures(std::span<const Piece> pieces, const Camera& camera,
                                   double opacity = 1);
/// Notes which of them stand on a property.
void house(std::span<Figure> figures, const hex::Grid<Tile>& tiles);
/// Back to front.
void paintBodies(QPainter& painter, Sprites& sprites, const Camera& camera,
                 std::vector<Figure> figures);
/// Emblem, health, cargo, capture, supplies and guard.
void paintBadges(QPainter& painter, Sprites& sprites, const Camera& camera,
                 std::span<const Figure> figures);
/// Bodies, and then badges.
void paintFigures(QPainter& painter, Sprites& sprites, const Camera& camera,
                  const std::vector<Figure>& figures);

/// How a unit that can still act is drawn on hexes of this size.
Finish readyFinish(double radius);

} // namespace hexmarch::board
