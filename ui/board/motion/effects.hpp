#pragma once

// Shots, blasts, flags and floating words. Each is drawn at `t`, from 0 to 1 of its life.

#include "ui/board/camera.hpp"

#include <QColor>

#include <string_view>

class QPainter;

namespace hexmarch::board {

enum class Weapon : std::uint8_t { Bullets, Shell, Lobbed, Missile, Bomb };

/// By `UnitType::look`.
Weapon weaponOf(std::string_view look);

void paintShot(QPainter& painter, const Camera& camera, Weapon weapon, Hex from, Hex to, double t);
void paintSparks(QPainter& painter, const Camera& camera, Hex at, double t);
/// A fireball, and then flames and smoke that die away.
void paintBlaze(QPainter& painter, const Camera& camera, Hex at, double t);
/// `height` is how far up its pole the flag is, from 0 to 1.
void paintFlag(QPainter& painter, const Camera& camera, Hex at, int side, double height, double t);
/// A ring that spreads over the ground.
void paintRipple(QPainter& painter, const Camera& camera, Hex at, const QColor& colour, double t);
void paintFloatingText(QPainter& painter, const Camera& camera, Hex at, const QString& text,
                       const QColor& colour, double t);

} // namespace hexmarch::board
