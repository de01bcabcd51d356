#include "ui/board/minimap.hpp"

#include "ui/board/art/figures.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/land/landscape.hpp"
#include "ui/kit/theme.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace hexmarch::board {
namespace {

Camera minimapCamera(const QWidget& minimap, const Scene& scene) {
    return fitted(
        {.shape = scene.shape(), .size = minimap.size(), .pixelRatio = minimap.devicePixelRatioF()},
        largestRadius);
}

/// Properties are squares and units are discs, large enough to see on any map.
void paintHoldings(QPainter& painter, const Scene& scene, const Camera& camera) {
    const double half = std::max(camera.radius * 0.72, 1.5);
    painter.setRenderHint(QPainter::Antialiasing, camera.radius > 2);
    painter.setPen(QPen(QColor(0x1d1622), camera.radius > 2 ? 1 : 0));
    const auto cells = scene.tiles.cells();
    for (hex::Cell cell = 0; cell < std::ssize(cells); ++cell) {
        const Tile tile = cells[cell];
        if (tile.owner != Tile::nobody || (camera.radius > 2 && rules::isProperty(tile.terrain))) {
            painter.setBrush(QColor(liveryOf(tile.owner).colour));
            painter.drawRect(
                QRectF(camera.centreOf(scene.shape().hexOf(cell)) - QPointF(half, half),
                       QSizeF(2 * half, 2 * half)));
        }
    }
    painter.setPen(QPen(Qt::white, camera.radius > 2 ? 1 : 0));
    for (const Piece& piece : scene.pieces) {
        painter.setBrush(QColor(liveryOf(piece.owner).colour));
        painter.drawEllipse(camera.centreOf(piece.at), half, half);
    }
}

} // namespace

Minimap::Minimap(BoardView* board, QWidget* parent) : QWidget(parent), board_(board) {
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(96, 72);
    connect(board, &BoardView::cameraMoved, this, qOverload<>(&QWidget::update));
    connect(board, &BoardView::sceneChanged, this, [this] {
        picture_ = {};
        update();
    });
}

QSize Minimap::sizeHint() const {
    return {220, 150};
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (!board_) {
        return;
    }
    const Scene& scene = board_->scene();
    const Camera camera = minimapCamera(*this, scene);
    const Camera device = inDevicePixels(camera);
    if (picture_.size() != device.size.toSize()) {
        picture_ = paintChart(scene.tiles, device);
        picture_.setDevicePixelRatio(camera.pixelRatio);
        QPainter painter(&picture_);
        paintHoldings(painter, scene, camera);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kit::colour::well);
    painter.drawRoundedRect(rect(), 5, 5);
    painter.drawImage(0, 0, picture_);

    const Camera& view = board_->camera();
    const QRectF seen(camera.place(view.pointAt({0, 0})),
                      camera.place(view.pointAt(board_->rect().bottomRight())));
    // On a vast map it would be too small to find.
    QRectF least(0, 0, 16, 12);
    least.moveCenter(seen.center());
    const QRectF frame = (seen | least) & QRectF(rect()).adjusted(1, 1, -1, -1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 210), 4.5));
    painter.drawRoundedRect(frame, 3, 3);
    painter.setPen(QPen(kit::colour::parchment, 1.5));
    painter.drawRoundedRect(frame, 3, 3);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (board_ && event->buttons().testFlag(Qt::LeftButton)) {
        board_->centreOn(minimapCamera(*this, board_->scene()).pointAt(event->position()));
    }
}

} // namespace hexmarch::board
