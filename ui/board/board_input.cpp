#include "ui/board/board_input.hpp"

#include "ui/kit/keys.hpp"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace hexmarch::board {
namespace {

const kit::Binding panLeftKey{"board/pan-left", phrase("Map view"), phrase("Pan left"), "Left"};
const kit::Binding panRightKey{"board/pan-right", phrase("Map view"), phrase("Pan right"), "Right"};
const kit::Binding panUpKey{"board/pan-up", phrase("Map view"), phrase("Pan up"), "Up"};
const kit::Binding panDownKey{"board/pan-down", phrase("Map view"), phrase("Pan down"), "Down"};
const kit::Binding zoomInKey{"board/zoom-in", phrase("Map view"), phrase("Zoom in"), "+; ="};
const kit::Binding zoomOutKey{"board/zoom-out", phrase("Map view"), phrase("Zoom out"), "-"};
const kit::Binding fitKey{"board/fit", phrase("Map view"), phrase("Show the whole map"), "0"};

} // namespace

bool BoardView::Input::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::KeyPress:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::Leave:
        if (mouseHasCursor_) {
            hoveredPixel_.reset();
            setCursor({});
        }
        return false;
    default:
        return false;
    }
}

void BoardView::Input::setTool(Tool* tool) {
    if (tool != tool_ && gesture_ == Gesture::Stroke) {
        gesture_ = Gesture::Dropped;
    }
    tool_ = tool;
}

void BoardView::Input::setCursor(std::optional<Hex> at, bool byMouse) {
    if (at && !board_.scene().shape().contains(*at)) {
        at.reset();
    }
    if (at == cursor_) {
        return;
    }
    cursor_ = at;
    mouseHasCursor_ = byMouse;
    board_.update();
    if (tool_) {
        tool_->hover(at);
    }
    emit board_.hovered(at);
}

void BoardView::Input::click(const Pointer& pointer) {
    if (tool_) {
        tool_->click(pointer);
    }
    emit board_.clicked(pointer);
}

Pointer BoardView::Input::pointerOf(const QMouseEvent& event) const {
    const Hex at = board_.camera().hexAt(event.position());
    return {at, board_.scene().shape().contains(at), button_, event.modifiers()};
}

void BoardView::Input::hover(QPointF pixel) {
    hoveredPixel_ = pixel;
    setCursor(board_.camera().hexAt(pixel), true);
}

void BoardView::Input::press(const QMouseEvent& event) {
    // A second button waits its turn, unless a menu has swallowed the release of the first.
    if (gesture_ != Gesture::None && event.button() != button_ &&
        event.buttons().testFlag(button_)) {
        return;
    }
    button_ = event.button();
    lastPixel_ = event.position();
    hover(lastPixel_);
    const Pointer pointer = pointerOf(event);
    lastHex_ = pointer.at;
    if (button_ != Qt::LeftButton && button_ != Qt::RightButton) {
        gesture_ = Gesture::Pan;
        return;
    }
    gesture_ = Gesture::Stroke;
    if (!tool_ || !tool_->press(pointer)) {
        gesture_ = Gesture::Click;
    }
}

void BoardView::Input::move(const QMouseEvent& event) {
    const QPointF travel = event.position() - lastPixel_;
    if (gesture_ == Gesture::Click &&
        travel.manhattanLength() >= QApplication::startDragDistance()) {
        gesture_ = Gesture::Pan;
    }
    if (gesture_ == Gesture::Pan) {
        board_.QWidget::setCursor(Qt::ClosedHandCursor);
        lastPixel_ = event.position();
        board_.panBy(travel);
        return;
    }
    // A menu that closes reports a mouse that has not moved; the keyboard keeps its cursor.
    if (event.position() != hoveredPixel_) {
        hover(event.position());
    }
    if (const Pointer pointer = pointerOf(event);
        gesture_ == Gesture::Stroke && pointer.at != lastHex_) {
        lastHex_ = pointer.at;
        tool_->drag(pointer);
    }
}

void BoardView::Input::release(const QMouseEvent& event) {
    if (event.button() != button_) {
        return;
    }
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Pan) {
        board_.unsetCursor();
        hover(event.position());
    } else if (ended == Gesture::Stroke) {
        tool_->release(pointerOf(event));
    } else if (ended == Gesture::Click) {
        click(pointerOf(event));
    }
}

void BoardView::Input::wheel(const QWheelEvent& event) {
    constexpr double notch = 120;
    if (event.angleDelta().y() != 0) {
        board_.zoomAt(board_.camera().radius * std::pow(zoomStep, event.angleDelta().y() / notch),
                      event.position());
    } else {
        board_.panBy(QPointF(event.angleDelta()) / 2);
    }
    if (gesture_ == Gesture::None) {
        hover(event.position());
    }
}

bool BoardView::Input::key(const QKeyEvent& event) {
    if (tool_ && tool_->key(event)) {
        return true;
    }
    constexpr double stride = 64;
    const std::array<std::pair<const kit::Binding*, std::function<void()>>, 7> commands{{
        {&panLeftKey, [&] { board_.panBy({stride, 0}); }},
        {&panRightKey, [&] { board_.panBy({-stride, 0}); }},
        {&panUpKey, [&] { board_.panBy({0, stride}); }},
        {&panDownKey, [&] { board_.panBy({0, -stride}); }},
        {&zoomInKey, [&] { board_.zoomIn(); }},
        {&zoomOutKey, [&] { board_.zoomOut(); }},
        {&fitKey, [&] { board_.fitToWindow(); }},
    }};
    for (const auto& [binding, command] : commands) {
        if (binding->matches(event)) {
            command();
            return true;
        }
    }
    return false;
}

} // namespace hexmarch::board
