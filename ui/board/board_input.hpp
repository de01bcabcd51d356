#pragma once

#include "ui/board/board_view.hpp"

class QMouseEvent;
class QWheelEvent;

namespace hexmarch::board {

/// Turns the mouse and the keys into pans, zooms and calls to the tool.
class BoardView::Input {
public:
    explicit Input(BoardView& board) : board_(board) {}

    /// True if the event is used up.
    bool handle(QEvent& event);

    /// A stroke under way is dropped, not handed to the new tool.
    void setTool(Tool* tool);
    [[nodiscard]] Tool* tool() const { return tool_; }
    [[nodiscard]] std::optional<Hex> cursor() const { return cursor_; }
    void setCursor(std::optional<Hex> at, bool byMouse = false);
    void click(const Pointer& pointer);

private:
    enum class Gesture : std::uint8_t { None, Click, Pan, Stroke, Dropped };

    [[nodiscard]] Pointer pointerOf(const QMouseEvent& event) const;
    void hover(QPointF pixel);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    bool key(const QKeyEvent& event);

    BoardView& board_;
    Tool* tool_ = nullptr;
    std::optional<Hex> cursor_;
    /// Whether the mouse put the cursor where it is, and so takes it away on leaving.
    bool mouseHasCursor_ = false;
    std::optional<QPointF> hoveredPixel_;
    Gesture gesture_ = Gesture::None;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF lastPixel_;
    Hex lastHex_;
};

} // namespace hexmarch::board
