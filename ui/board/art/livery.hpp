#pragma once

#include <QByteArray>
#include <QColor>

namespace hexmarch::board {

inline constexpr int noSide = -1;

/// How one side is told from the others.
struct Livery {
    QRgb colour;
    /// Readable on a dark panel.
    QRgb text;
    /// Its file in art/emblems.
    const char* emblem;
    const char* character;
};

/// Grey, with no emblem, for anything but a player.
const Livery& liveryOf(int side);

/// The art is drawn for the first side. This gives an SVG another's six tones and its emblem.
/// With no side, elements of the class "owned" are hidden.
QByteArray inLivery(QByteArray svg, int side);

/// `amount` of the way, from 0 to 1, from one colour to another.
QColor blend(const QColor& from, const QColor& to, double amount);

} // namespace hexmarch::board
