#pragma once

#include "core/hex/hex.hpp"

#include <Qt>

#include <optional>

class QKeyEvent;

namespace hexmarch::board {

/// The mouse over a hex.
struct Pointer {
    hex::Hex at;
    /// False where `at` lies beyond the map's edge.
    bool onMap = true;
    /// The one that was pressed.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// What the mouse and the keys do on a board. The wheel and the middle button stay the board's.
class Tool {
public:
    virtual ~Tool() = default;

    /// The mouse or the keyboard's cursor has come to another hex, or has left the map.
    virtual void hover(std::optional<hex::Hex> /*at*/) {}

    /// True takes the stroke, and `drag` and `release` follow. False leaves it to the board: it
    /// pans if the mouse moves, and is a `click` if not.
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    /// Once for each new hex under the mouse. A quick stroke skips hexes.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}

    /// With the left or the right button. `BoardView::actAtCursor` is a left click too.
    virtual void click(const Pointer& /*pointer*/) {}

    /// True if it used the key; the board gets the rest.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
};

} // namespace hexmarch::board
