#pragma once

#include "core/mapping/edit/patch.hpp"
#include "ui/board/tool.hpp"

#include <QObject>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::editor {

class Document;

/// The select tool: marks out hexes, drags them elsewhere, and carries a paste to its place.
class Selector : public QObject, public board::Tool {
    Q_OBJECT

public:
    Selector(board::BoardView& board, Document& document) : board_(board), document_(document) {}

    void hover(std::optional<hex::Hex> at) override;
    bool press(const board::Pointer& pointer) override;
    void drag(const board::Pointer& pointer) override;
    void release(const board::Pointer& pointer) override;
    void click(const board::Pointer& pointer) override;

    /// In order, and all on the map.
    [[nodiscard]] const std::vector<hex::Hex>& selection() const { return selection_; }
    void select(std::vector<hex::Hex> hexes);
    /// What is selected. Of a single hex with a unit, that is the unit without its ground.
    [[nodiscard]] mapping::Patch contents() const;
    /// The unit, where one alone is selected, to be changed by `restyle`.
    [[nodiscard]] std::optional<mapping::Posting> unit() const;
    void restyle(const mapping::Posting& next);

    void erase(const QString& title);
    /// The patch follows the cursor until a click puts it down.
    void carry(mapping::Patch patch);
    [[nodiscard]] bool carrying() const { return !carried_.empty(); }
    /// Flips or turns what is carried, or else what is selected. False if there is neither.
    bool reorient(const QString& title, const mapping::Isometry& turn);
    /// Drops what is carried, or else the selection. False if there is neither.
    bool cancel();

signals:
    void changed();

private:
    /// What takes the selection off the map.
    [[nodiscard]] mapping::Patch vacancy() const;
    void putDown(const QString& title, const mapping::Patch& patch, bool vacate);

    board::BoardView& board_;
    Document& document_;
    std::vector<hex::Hex> selection_;
    /// Kept through flips and turns, so that they come back to where they began.
    hex::Hex pivot_;

    /// While a box is dragged out: its first corner, and the selection that it adds to.
    std::optional<hex::Hex> corner_;
    std::vector<hex::Hex> kept_;

    mapping::Patch carried_;
    /// The hex of `carried_` that is under the cursor.
    hex::Hex handle_;
    /// Whether `carried_` is the selection being dragged, and not a paste.
    bool dragging_ = false;
};

} // namespace hexmarch::editor
