#pragma once

#include "core/io/campaign/mission.hpp"

#include <QColor>
#include <QCoreApplication>

class QPainter;

namespace hexmarch::shell {

/// Medals in words and in pictures. They differ by their number of stars as well as by colour.
class Medals {
    Q_DECLARE_TR_FUNCTIONS(Medals)

public:
    static QString nameOf(io::Medal medal);
    static QColor colourOf(io::Medal medal);
    /// "Gold medal: win by day 8."
    static QString termsOf(const io::Mission& mission, io::Medal medal);
    /// A row of three stars, lit as far as the medal goes.
    static void paintStars(QPainter& painter, QPointF centre, int starSize, io::Medal medal);
};

} // namespace hexmarch::shell
