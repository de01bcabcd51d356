#include "ui/arcade/srmario/world_view.hpp"

#include "ui/arcade/common/pictures.hpp"
#include "ui/arcade/srmario/world_painter.hpp"
#include "ui/audio/audio.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/theme.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace hexmarch::arcade::srmario {
namespace {

// In the order of the headings.
const std::array<kit::Binding, 4> cursorKeys{
    {{"sr-mario/up", phrase("SR Mario"), phrase("Cursor up"), "Up"},
     {"sr-mario/right", phrase("SR Mario"), phrase("Cursor right"), "Right"},
     {"sr-mario/down", phrase("SR Mario"), phrase("Cursor down"), "Down"},
     {"sr-mario/left", phrase("SR Mario"), phrase("Cursor left"), "Left"}}};
const kit::Binding wallKey{"sr-mario/wall", phrase("SR Mario"),
                           phrase("Draw or erase a wall at the cursor"), "Return; Enter; W"};
const kit::Binding placeKey{"sr-mario/place", phrase("SR Mario"), phrase("Put him at the cursor"),
                            "M"};

constexpr int speechMilliseconds = 6000;

} // namespace

WorldView::WorldView(Sandbox& sandbox) : sandbox_(sandbox) {
    setAccessibleName(tr("SR Mario's field"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(300, 300);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&sandbox, &Sandbox::changed, this, [this] {
        glide_.stop();
        update();
    });
    speechTimer_.setSingleShot(true);
    connect(&speechTimer_, &QTimer::timeout, this, [this] { update(); });
}

void WorldView::setOverlays(Overlays overlays) {
    overlays_ = overlays;
    update();
}

void WorldView::glideFrom(Pose pose, int milliseconds) {
    glideStart_ = pose;
    glide_.setDuration(milliseconds);
    glide_.start();
}

void WorldView::speak(const QString& words) {
    speech_ = words;
    setAccessibleDescription(words);
    speechTimer_.start(speechMilliseconds);
    update();
}

int WorldView::side() const {
    return (std::min(width(), height()) - 28) / (fieldSide + 2);
}

QPoint WorldView::origin() const {
    return QPoint(width() - (fieldSide * side()), height() - (fieldSide * side())) / 2;
}

QPoint WorldView::centreOf(Cell cell) const {
    return origin() + ((pointOf(cell) + QPointF(0.5, 0.5)) * side()).toPoint();
}

Cell WorldView::cellAt(QPoint point) const {
    const QPointF cells = QPointF(point - origin()) / side();
    return {static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y()))};
}

void WorldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), kit::colour::well);
    const World& world = sandbox_.world();
    const WorldPainter art(painter, origin(), side());
    art.ground(world);
    const int whole = (fieldSide + 2) * side();
    drawRim(painter, QRect(origin() - QPoint(side(), side()), QSize(whole, whole)), 7);
    if (overlays_.trail) {
        art.trail(sandbox_.trail());
    }
    if (overlays_.loop) {
        art.loop(sandbox_.destiny());
    }
    if (overlays_.chickenMap) {
        art.chickenMap(chickenMap(world, sandbox_.setup().table));
    }
    art.senses(world);
    const bool gliding = glide_.state() == QAbstractAnimation::Running;
    art.mario(gliding ? glideStart_ : world.mario(), world.mario(), glide_.currentValue().toReal(),
              sandbox_.chicken());
    if (cursor_) {
        art.cursor(*cursor_);
    }
    if (speechTimer_.isActive()) {
        paintBubble(painter);
    }
}

void WorldView::paintBubble(QPainter& painter) const {
    painter.setFont(kit::font(kit::Role::Strong));
    const QPoint speaker = centreOf(sandbox_.world().mario().at);
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRect words = painter.boundingRect(QRect(0, 0, kit::scaled(260), 0), flags, speech_);
    // It opens toward the middle of the field, where there is room.
    const int away = speaker.y() > height() / 2 ? -1 : 1;
    words.moveCenter(speaker + QPoint(0, away * ((side() * 7 / 4) + (words.height() / 2))));
    words.moveLeft(std::max(16, std::min(words.left(), width() - words.width() - 16)));
    QPainterPath bubble;
    bubble.addRoundedRect(words.adjusted(-12, -9, 12, 9), 10, 10);
    QPainterPath tail;
    tail.addPolygon(QPolygon{speaker + QPoint(0, away * side() / 2),
                             QPoint(speaker.x() - 12, words.center().y()),
                             QPoint(speaker.x() + 12, words.center().y())});
    painter.setPen(QPen(kit::colour::ink, 2));
    painter.setBrush(kit::colour::parchment);
    painter.drawPath(bubble.united(tail));
    painter.drawText(words, flags, speech_);
}

void WorldView::applyStroke(Cell cell) {
    const World before = sandbox_.world();
    if (stroke_ == Stroke::Carry) {
        sandbox_.place({cell, before.mario().heading});
    } else {
        sandbox_.setWall(cell, stroke_ == Stroke::Draw);
    }
    if (sandbox_.world() != before) {
        audio::play(stroke_ == Stroke::Erase ? "erase" : "place");
    }
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->pos());
    if (stroke_ != Stroke::None || !cell.within(fieldSide, fieldSide)) {
        return;
    }
    const bool erasing = event->button() == Qt::RightButton || sandbox_.world().wall(cell);
    stroke_ = cell == sandbox_.world().mario().at ? Stroke::Carry
              : erasing                           ? Stroke::Erase
                                                  : Stroke::Draw;
    strokeAt_ = cell;
    strokeMoved_ = false;
    sandbox_.checkpoint();
    applyStroke(cell);
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->pos());
    // A dialog may have taken the release.
    if (event->buttons() == Qt::NoButton) {
        stroke_ = Stroke::None;
    }
    // A quick hand skips cells, and the stroke fills them in.
    while (stroke_ != Stroke::None && strokeAt_ != cell) {
        strokeAt_ = strokeAt_ + Cell{signOf(cell.x - strokeAt_.x), signOf(cell.y - strokeAt_.y)};
        strokeMoved_ = true;
        applyStroke(strokeAt_);
    }
    setCursor(carrying()                            ? Qt::ClosedHandCursor
              : cell == sandbox_.world().mario().at ? Qt::OpenHandCursor
                                                    : Qt::ArrowCursor);
    const auto hovered = cell.within(fieldSide, fieldSide) ? std::optional(cell) : std::nullopt;
    if (std::exchange(cursor_, hovered) != hovered) {
        update();
    }
}

void WorldView::mouseReleaseEvent(QMouseEvent* event) {
    if (carrying() && !strokeMoved_) {
        sandbox_.turn(event->button() == Qt::RightButton ? -1 : 1);
        audio::play("mario_turn");
    }
    stroke_ = Stroke::None;
}

void WorldView::leaveEvent(QEvent* /*event*/) {
    cursor_.reset();
    update();
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    const Cell cell = cursor_.value_or(sandbox_.world().mario().at);
    for (const Heading heading : allHeadings) {
        if (cursorKeys[static_cast<int>(heading)].matches(*event)) {
            const Cell next = cell + stepOf(heading);
            cursor_ = next.within(fieldSide, fieldSide) ? next : cell;
            update();
            return;
        }
    }
    if (stroke_ != Stroke::None || !(wallKey.matches(*event) || placeKey.matches(*event))) {
        QWidget::keyPressEvent(event);
        return;
    }
    sandbox_.checkpoint();
    stroke_ = placeKey.matches(*event)      ? Stroke::Carry
              : sandbox_.world().wall(cell) ? Stroke::Erase
                                            : Stroke::Draw;
    applyStroke(cell);
    stroke_ = Stroke::None;
}

} // namespace hexmarch::arcade::srmario
