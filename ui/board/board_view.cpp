#include "ui/board/board_view.hpp"

#include "ui/board/board_input.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/memory.hpp"
#include "ui/board/stage.hpp"
#include "ui/kit/settings.hpp"

#include <QPainter>
#include <QTimer>
#include <QVariantAnimation>

namespace hexmarch::board {
namespace {

/// Fitting a small map stops here, and fitting a large one to play on here.
constexpr double largestFittedRadius = 64;
constexpr double leastPlayableRadius = 15;
constexpr double homeRadius = 30;
/// How long the wheel must rest before the land is painted at the new zoom.
constexpr std::chrono::milliseconds zoomRest(50);

} // namespace

struct BoardView::Parts {
    explicit Parts(BoardView& board) : input(board) {}

    Stage stage;
    Input input;
    /// Set while the camera is still as a fit left it, so that a resize fits again.
    bool fitting = true;
    std::optional<Hex> home;
    QVariantAnimation glide;
    QTimer idle;
};

BoardView::BoardView(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(*this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 80);
    setAccessibleName(tr("Map"));
    parts_->idle.setSingleShot(true);
    connect(&parts_->idle, &QTimer::timeout, this, &BoardView::useIdleTime);
    parts_->glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&parts_->glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& origin) {
        if (gliding()) {
            Camera next = camera();
            next.origin = origin.toPointF();
            moveCamera(next);
        }
    });
    reframe();
}

BoardView::~BoardView() = default;

void BoardView::setScene(Scene scene) {
    const bool resized = scene.shape() != this->scene().shape();
    parts_->stage.setScene(std::move(scene));
    if (resized) {
        fitToWindow();
        parts_->input.setCursor(cursorHex());
    }
    update();
    emit sceneChanged();
}

const Scene& BoardView::scene() const {
    return parts_->stage.scene();
}

void BoardView::setLayer(const QString& name, Layer layer) {
    parts_->stage.setLayer(name, std::move(layer));
    update();
}

void BoardView::removeLayer(const QString& name) {
    if (parts_->stage.removeLayersIf([&](const QString& other) { return other == name; })) {
        update();
    }
}

void BoardView::removeLayers(const QString& prefix) {
    if (parts_->stage.removeLayersIf(
            [&](const QString& name) { return name.startsWith(prefix); })) {
        update();
    }
}

bool BoardView::hasLayer(const QString& name) const {
    return parts_->stage.hasLayer(name);
}

void BoardView::setTool(Tool* tool) {
    parts_->input.setTool(tool);
}

Tool* BoardView::tool() const {
    return parts_->input.tool();
}

std::optional<Hex> BoardView::cursorHex() const {
    return parts_->input.cursor();
}

void BoardView::setCursorHex(std::optional<Hex> at) {
    parts_->input.setCursor(at);
    if (const std::optional<Hex> now = cursorHex()) {
        ensureVisible(*now);
    }
}

void BoardView::moveCursor(int direction) {
    const hex::Shape& shape = scene().shape();
    if (const std::optional<Hex> at = cursorHex()) {
        if (const Hex next = *at + hex::directions[direction]; shape.contains(next)) {
            setCursorHex(next);
        }
    } else if (shape.width() > 0) {
        const Hex middle = camera().hexAt(rect().center());
        setCursorHex(Hex{std::clamp(middle.x, 0, shape.width() - 1),
                         std::clamp(middle.y, 0, shape.height() - 1)});
    }
}

void BoardView::actAtCursor() {
    if (const std::optional<Hex> at = cursorHex()) {
        parts_->input.click({.at = *at, .button = Qt::LeftButton});
    }
}

const Camera& BoardView::camera() const {
    return parts_->stage.camera();
}

void BoardView::fitToWindow() {
    parts_->fitting = true;
    parts_->home.reset();
    reframe();
}

void BoardView::fitOrCentreOn(Hex home) {
    parts_->fitting = true;
    parts_->home = home;
    reframe();
}

void BoardView::zoomIn() {
    zoomTo(camera().radius * zoomStep);
}

void BoardView::zoomOut() {
    zoomTo(camera().radius / zoomStep);
}

void BoardView::zoomTo(double radius) {
    zoomAt(radius, QRectF(rect()).center());
}

void BoardView::zoomAt(double radius, QPointF anchor) {
    const double least = std::min(fitted(camera(), largestRadius).radius, leastPlayableRadius);
    parts_->fitting = false;
    parts_->glide.stop();
    moveCamera(zoomed(camera(), std::clamp(radius, least, largestRadius), anchor));
}

void BoardView::panBy(QPointF pixels) {
    parts_->fitting = false;
    parts_->glide.stop();
    Camera next = camera();
    next.origin += pixels;
    moveCamera(next);
}

void BoardView::centreOn(hex::Point point) {
    panBy(centred(camera(), point).origin - camera().origin);
}

void BoardView::ensureVisible(std::span<const Hex> hexes) {
    Camera from = camera();
    if (gliding()) {
        from.origin = parts_->glide.endValue().toPointF();
    }
    if (const Camera to = showing(from, hexes); to != from) {
        glide(to);
    }
}

void BoardView::glideTo(hex::Point point) {
    if (!parts_->fitting) {
        glide(centred(camera(), point));
    }
}

void BoardView::glide(const Camera& to) {
    const int duration = kit::settings()->reducedMotion ? 0 : kit::settings().duration(260);
    if (duration == 0 || !isVisible()) {
        panBy(to.origin - camera().origin);
        return;
    }
    parts_->fitting = false;
    parts_->glide.stop();
    parts_->glide.setStartValue(camera().origin);
    parts_->glide.setEndValue(to.origin);
    parts_->glide.setDuration(duration);
    parts_->glide.start();
}

bool BoardView::gliding() const {
    return parts_->glide.state() == QAbstractAnimation::Running;
}

void BoardView::moveCamera(const Camera& camera) {
    const Camera next = keptOnMap(camera);
    if (next == this->camera()) {
        return;
    }
    if (next.radius != this->camera().radius) {
        parts_->idle.start(zoomRest);
    }
    parts_->stage.setCamera(next);
    update();
    emit cameraMoved();
}

void BoardView::reframe() {
    parts_->glide.stop();
    Camera next = camera();
    const hex::Point middle = next.pointAt(QRectF({}, next.size).center());
    next.size = size();
    next.pixelRatio = devicePixelRatioF();
    if (!parts_->fitting) {
        moveCamera(centred(next, middle));
        return;
    }
    next = fitted(next, largestFittedRadius);
    if (parts_->home && next.radius < leastPlayableRadius) {
        next.radius = homeRadius;
        next = keptWithinMap(centred(next, hex::centreOf(*parts_->home)));
    }
    moveCamera(next);
}

void BoardView::setStrongGrid(bool strong) {
    parts_->stage.setStrongGrid(strong);
    update();
}

QImage BoardView::picture() {
    if (camera().size != QSizeF(size())) {
        reframe();
    }
    QImage image(inDevicePixels(camera()).size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.setDevicePixelRatio(camera().pixelRatio);
    QPainter painter(&image);
    painter.setFont(font());
    // Painting is what finds the sprites that are the wrong size.
    parts_->stage.paint(painter, {});
    if (!parts_->stage.sharp()) {
        parts_->stage.refine(std::chrono::hours(1));
        parts_->stage.paint(painter, {});
        update();
    }
    painter.end();
    return image;
}

Stage& BoardView::stage() const {
    return parts_->stage;
}

QSize BoardView::sizeHint() const {
    return {640, 480};
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        reframe();
    } else if (event->type() == QEvent::Hide) {
        parts_->idle.stop();
        parts_->stage.release();
        returnFreeMemorySoon();
    }
    return (isEnabled() && parts_->input.handle(*event)) || QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    // The window may have moved to another screen.
    if (camera().pixelRatio != devicePixelRatioF()) {
        reframe();
    }
    // Once the whole map has been seen, a dock that opens must not send the view home.
    if (camera().radius != homeRadius) {
        parts_->home.reset();
    }
    QPainter painter(this);
    parts_->stage.paint(painter, cursorHex());
    if (!parts_->idle.isActive() && isVisible()) {
        parts_->idle.start(0);
    }
}

void BoardView::useIdleTime() {
    Stage& stage = parts_->stage;
    if (!isVisible()) {
        return;
    }
    if (!stage.sharp()) {
        stage.refine(Stage::Budget(8));
        update();
    } else if (stage.prepare()) {
        parts_->idle.start(0);
    }
}

} // namespace hexmarch::board
