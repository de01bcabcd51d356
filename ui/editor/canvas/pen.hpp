#pragma once

#include "core/mapping/edit/patch.hpp"
#include "ui/board/tool.hpp"

#include <QCoreApplication>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::editor {

class Document;
class Toolbox;

/// Every tool that draws: brush, line, road, fill, picker and eraser. The right button picks.
class Pen : public board::Tool {
    Q_DECLARE_TR_FUNCTIONS(Pen)

public:
    Pen(board::BoardView& board, Document& document, Toolbox& toolbox)
        : board_(board), document_(document), toolbox_(toolbox) {}

    void hover(std::optional<hex::Hex> at) override;
    bool press(const board::Pointer& pointer) override;
    void drag(const board::Pointer& pointer) override;
    void release(const board::Pointer& pointer) override;
    void click(const board::Pointer& pointer) override;

    /// Takes back the stroke under way. False if there is none.
    bool cancel();
    /// Ends the stroke under way where it is, as when the tool changes.
    void lift();

private:
    /// Whether the tool waits for the end of the stroke before it draws.
    [[nodiscard]] bool stretches() const;
    [[nodiscard]] mapping::Patch patchAlong(hex::Hex from, hex::Hex to) const;
    [[nodiscard]] mapping::Patch filledFrom(hex::Hex start) const;
    [[nodiscard]] QString title() const;

    board::BoardView& board_;
    Document& document_;
    Toolbox& toolbox_;
    /// Where the stroke under way was last drawn, or for a line where it began.
    std::optional<hex::Hex> anchor_;
    /// Where the last stroke ended, for Shift and a click.
    std::optional<hex::Hex> lastEnd_;
    /// An eraser that starts on a unit leaves the ground alone.
    bool unitsOnly_ = false;
};

} // namespace hexmarch::editor
