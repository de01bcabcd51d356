#include "ui/editor/canvas/pen.hpp"

#include "core/mapping/edit/shapes.hpp"
#include "ui/audio/audio.hpp"
#include "ui/editor/canvas/overlays.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/editor/words.hpp"

namespace hexmarch::editor {

void Pen::hover(std::optional<hex::Hex> at) {
    if (at && !anchor_) {
        unitsOnly_ = !mapping::copied(document_.map(), {&*at, 1}).postings.empty();
    }
    if (at && toolbox_->tool != ToolKind::Picker) {
        showPreview(board_, document_, patchAlong(stretches() ? anchor_.value_or(*at) : *at, *at));
    } else {
        hidePreview(board_);
    }
}

bool Pen::press(const board::Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || !pointer.onMap) {
        return false;
    }
    if (toolbox_->tool == ToolKind::Picker || pointer.modifiers.testFlag(Qt::AltModifier)) {
        toolbox_.pick(document_.map(), pointer.at);
        return true;
    }
    unitsOnly_ = !mapping::copied(document_.map(), {&pointer.at, 1}).postings.empty();
    const bool goesOn = pointer.modifiers.testFlag(Qt::ShiftModifier) && lastEnd_;
    anchor_ = goesOn ? *lastEnd_ : pointer.at;
    audio::play(toolbox_->tool == ToolKind::Eraser ? "erase" : "place");
    drag(pointer);
    if (toolbox_->tool == ToolKind::Fill) {
        lift();
    }
    return true;
}

void Pen::drag(const board::Pointer& pointer) {
    if (!anchor_) {
        return;
    }
    if (stretches()) {
        hover(pointer.at);
        return;
    }
    hidePreview(board_);
    document_.stroke(title(), patchAlong(std::exchange(*anchor_, pointer.at), pointer.at));
}

void Pen::release(const board::Pointer& pointer) {
    if (anchor_ && stretches()) {
        document_.stroke(title(), patchAlong(*anchor_, pointer.at));
    }
    lastEnd_ = pointer.at;
    lift();
}

void Pen::click(const board::Pointer& pointer) {
    if (pointer.button == Qt::RightButton) {
        if (!cancel() && pointer.onMap) {
            toolbox_.pick(document_.map(), pointer.at);
        }
        return;
    }
    // From the keyboard, a line takes one press for each end.
    if (anchor_ || (press(pointer) && !stretches())) {
        release(pointer);
    }
}

bool Pen::cancel() {
    const bool drawing = anchor_.has_value();
    document_.cancelStroke();
    lift();
    return drawing;
}

void Pen::lift() {
    anchor_.reset();
    document_.finishStroke();
    hidePreview(board_);
}

bool Pen::stretches() const {
    return toolbox_->tool == ToolKind::Line || toolbox_->tool == ToolKind::Road;
}

mapping::Patch Pen::patchAlong(hex::Hex from, hex::Hex to) const {
    const rules::Map& map = document_.map();
    const std::vector<hex::Hex> hexes =
        mapping::widened(mapping::lineBetween(from, to), toolbox_.radius());
    switch (toolbox_->tool) {
    case ToolKind::Road:
        return mapping::bridged(
            document_.reflect(mapping::painted(
                mapping::roadBetween(map, from, to, {document_.symmetry(), map.shape()}),
                rules::Terrain::Road)),
            map);
    case ToolKind::Eraser:
        return document_.reflect(unitsOnly_ ? mapping::Patch{.cleared = hexes}
                                            : mapping::erased(hexes));
    case ToolKind::Fill:
        return filledFrom(to);
    default:
        return document_.reflect(toolbox_.daub(hexes));
    }
}

mapping::Patch Pen::filledFrom(hex::Hex start) const {
    if (!toolbox_->terrain) {
        return document_.reflect(toolbox_.daub({&start, 1}));
    }
    const std::vector<hex::Hex> expanse = mapping::expanseAt(document_.map(), start);
    mapping::Patch patch = toolbox_.daub(expanse);
    // A sea or a plain that is its own twin may be most of the map, and needs no copies.
    const mapping::Kaleidoscope glass(document_.symmetry(), document_.map().shape());
    if (!rules::isProperty(*toolbox_->terrain) && glass.keeps(expanse)) {
        return patch;
    }
    return document_.reflect(std::move(patch));
}

QString Pen::title() const {
    const QString paint = toolbox_->terrain ? terrainTitle(*toolbox_->terrain)
                                            : unitTitle(toolbox_->unit.type, document_.rules());
    switch (toolbox_->tool) {
    case ToolKind::Road:
        return tr("Road");
    case ToolKind::Eraser:
        return tr("Erase");
    case ToolKind::Fill:
        return tr("Fill: %1").arg(paint);
    case ToolKind::Line:
        return tr("Line: %1").arg(paint);
    default:
        return tr("Brush: %1").arg(paint);
    }
}

} // namespace hexmarch::editor
