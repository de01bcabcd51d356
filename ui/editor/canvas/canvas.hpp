#pragma once

#include "ui/board/board_view.hpp"
#include "ui/editor/canvas/pen.hpp"
#include "ui/editor/canvas/selector.hpp"
#include "ui/editor/document/document.hpp"

namespace hexmarch::editor {

/// One tab: a document on the game's own board, with the tools that draw on it.
class Canvas : public board::BoardView {
    Q_OBJECT

public:
    Canvas(rules::Map map, const rules::Ruleset& rules, Toolbox& toolbox,
           QWidget* parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Selector& selector() { return selector_; }

    void setRacesShown(bool shown);
    /// Brings a hex into view and points at it, until the next edit.
    void pointAt(hex::Hex hex);
    /// Flips or turns the selection, or with none the whole map.
    void reorient(const QString& title, const mapping::Isometry& turn);
    /// Steps back from whatever is under way.
    void cancel();

    /// One line on a hex: where it is, what is on it, and who gets there when.
    [[nodiscard]] QString describe(hex::Hex hex) const;

private:
    void showMap();
    void showReview();
    void takeUpTool();

    Toolbox& toolbox_;
    Document document_;
    Pen pen_{*this, document_, toolbox_};
    Selector selector_{*this, document_};
    bool racesShown_ = false;
};

} // namespace hexmarch::editor
