#include "ui/editor/canvas/selector.hpp"

#include "core/mapping/edit/shapes.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/layers.hpp"
#include "ui/editor/canvas/overlays.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/theme.hpp"

namespace hexmarch::editor {
namespace {

std::vector<hex::Hex> footprintOf(const mapping::Patch& patch) {
    std::vector<hex::Hex> hexes = patch.cleared;
    for (const mapping::Posting& posting : patch.postings) {
        hexes.push_back(posting.unit.at);
    }
    return hexes;
}

} // namespace

void Selector::hover(std::optional<hex::Hex> at) {
    if (at && corner_) {
        std::vector<hex::Hex> hexes = mapping::boxBetween(document_.map().shape(), *corner_, *at);
        hexes.insert(hexes.end(), kept_.begin(), kept_.end());
        select(std::move(hexes));
    } else if (at && carrying()) {
        showPreview(board_, document_,
                    document_.reflect(mapping::moved(carried_, {.shift = *at - handle_})));
    } else {
        hidePreview(board_);
    }
}

bool Selector::press(const board::Pointer& pointer) {
    if (pointer.button != Qt::LeftButton) {
        return false;
    }
    if (carrying()) {
        return true;
    }
    const bool adding = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (!adding && pointer.onMap && !std::ranges::binary_search(selection_, pointer.at)) {
        // A unit or a building can be dragged without being selected first.
        const mapping::Patch here = mapping::copied(document_.map(), {&pointer.at, 1});
        if (!here.postings.empty() || rules::isProperty(here.plots[0].terrain)) {
            select({pointer.at});
        }
    }
    if (!adding && std::ranges::binary_search(selection_, pointer.at)) {
        carried_ = contents();
        handle_ = pointer.at;
        dragging_ = true;
    } else {
        kept_ = adding ? selection_ : std::vector<hex::Hex>{};
        corner_ = pointer.at;
        hover(pointer.at);
    }
    return true;
}

void Selector::drag(const board::Pointer& pointer) {
    hover(pointer.at);
}

void Selector::release(const board::Pointer& pointer) {
    corner_.reset();
    if (!carrying()) {
        return;
    }
    const mapping::Patch patch =
        mapping::moved(std::exchange(carried_, {}), {.shift = pointer.at - handle_});
    if (!std::exchange(dragging_, false)) {
        putDown(tr("Paste"), patch, false);
    } else if (pointer.onMap && patch != contents()) {
        const bool copying = pointer.modifiers.testFlag(Qt::ControlModifier);
        putDown(copying ? tr("Copy") : tr("Move"), patch, !copying);
    }
    hidePreview(board_);
    emit changed();
}

void Selector::click(const board::Pointer& pointer) {
    if (pointer.button == Qt::RightButton) {
        cancel();
    } else if (corner_ || carrying()) {
        // From the keyboard, one press starts what the mouse would drag, and the next ends it.
        release(pointer);
    } else {
        press(pointer);
    }
}

void Selector::select(std::vector<hex::Hex> hexes) {
    std::erase_if(hexes, [&](hex::Hex hex) { return !document_.map().terrain.contains(hex); });
    if (!std::ranges::is_sorted(hexes)) {
        std::ranges::sort(hexes);
    }
    hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
    selection_ = std::move(hexes);
    pivot_ = selection_.empty() ? hex::Hex{} : mapping::middleOf(selection_);
    board_.setLayer("selection",
                    board::regionLayer(selection_, {.wash = 0.3, .outline = Qt::DashLine}));
    emit changed();
}

mapping::Patch Selector::contents() const {
    mapping::Patch patch = mapping::copied(document_.map(), selection_);
    if (selection_.size() == 1 && !patch.postings.empty()) {
        return {.postings = std::move(patch.postings)};
    }
    return patch;
}

std::optional<mapping::Posting> Selector::unit() const {
    const mapping::Patch patch = selection_.size() == 1 ? contents() : mapping::Patch{};
    return patch.postings.empty() ? std::nullopt : std::optional(patch.postings[0]);
}

void Selector::restyle(const mapping::Posting& next) {
    mapping::Patch patch = contents();
    if (unit() && patch.postings[0] != next) {
        std::ranges::rotate(patch.postings, patch.postings.begin() + 1);
        patch.postings.back() = next;
        patch.cleared = selection_;
        document_.edit(tr("Change: %1").arg(unitTitle(next.unit.type, document_.rules())),
                       document_.reflect(patch), "unit " + hexTitle(next.unit.at));
    }
}

void Selector::erase(const QString& title) {
    document_.edit(title, document_.reflect(vacancy()));
}

void Selector::carry(mapping::Patch patch) {
    if (patch.empty()) {
        return;
    }
    corner_.reset();
    dragging_ = false;
    handle_ = mapping::middleOf(footprintOf(patch));
    carried_ = std::move(patch);
    select({});
    hover(board_.cursorHex());
}

bool Selector::reorient(const QString& title, const mapping::Isometry& turn) {
    if (carrying()) {
        carried_ = mapping::moved(std::move(carried_), turn.taking(handle_, handle_));
        hover(board_.cursorHex());
        return true;
    }
    if (selection_.empty()) {
        return false;
    }
    const hex::Hex pivot = pivot_;
    putDown(title, mapping::moved(contents(), turn.taking(pivot, pivot)), true);
    pivot_ = pivot;
    return true;
}

bool Selector::cancel() {
    const bool busy = carrying() || !selection_.empty();
    corner_.reset();
    dragging_ = false;
    hidePreview(board_);
    select(std::exchange(carried_, {}).empty() ? std::vector<hex::Hex>{} : selection_);
    return busy;
}

mapping::Patch Selector::vacancy() const {
    return unit() ? mapping::Patch{.cleared = selection_} : mapping::erased(selection_);
}

void Selector::putDown(const QString& title, const mapping::Patch& patch, bool vacate) {
    mapping::Patch all = document_.reflect(vacate ? vacancy() : mapping::Patch{});
    all.add(document_.reflect(patch));
    document_.edit(title, all);
    select(footprintOf(patch));
}

} // namespace hexmarch::editor
