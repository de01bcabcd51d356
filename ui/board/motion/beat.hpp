#pragma once

#include "ui/board/stage.hpp"

namespace hexmarch::board {

/// How one event is shown.
struct Beat {
    /// At the usual speed.
    int milliseconds = 0;
    /// What the camera should have in view.
    std::vector<Hex> focus;
    /// The unit that moves, flashes or fades; 0 for none.
    rules::UnitId actor = 0;
    /// Whether the actor turns to the left or to the right.
    std::optional<bool> turnsLeft;
    /// Whether the board shows the event's result from the start, as when a unit fades in.
    bool resultFirst = false;
    /// Changes the actor's resting pose at `t`, from 0 to 1.
    std::function<void(Pose&, double t)> pose;
    std::function<void(QPainter&, const Camera&, double t)> effect;
    /// Floats up from the first hex of the focus.
    QString text;
    QColor textColour = Qt::white;

    /// With reduced motion, all that is left is the text, standing still.
    [[nodiscard]] Frame frameAt(double t, const Stage& stage, bool reducedMotion) const;
};

/// Nothing for an event with nothing to see. `state` is the position before it.
std::optional<Beat> beatOf(const rules::Event& event, const rules::State& state);

} // namespace hexmarch::board
