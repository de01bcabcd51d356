#include "ui/arcade/common/pictures.hpp"

#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hexmarch::arcade {

void drawPicture(QPainter& painter, const QString& name, const QRectF& where) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (where.size() * ratio).toSize().expandedTo({1, 1});
    const QString key =
        QString("arcade/%1/%2x%3").arg(name).arg(pixels.width()).arg(pixels.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        QSvgRenderer(":/arcade/" + name + ".svg").render(&onPicture);
        onPicture.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(where, picture, picture.rect());
}

void drawRim(QPainter& painter, const QRectF& field, qreal thickness) {
    const QRectF outer = field.adjusted(-thickness, -thickness, thickness, thickness);
    QLinearGradient wood(outer.topLeft(), outer.bottomRight());
    wood.setColorAt(0, QColor(0x9a6b3c));
    wood.setColorAt(1, QColor(0x5d3d22));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(wood, thickness, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    const qreal half = thickness / 2;
    painter.drawRect(field.adjusted(-half, -half, half, half));
    painter.setPen(QPen(QColor(0x2b1e10), 1));
    painter.drawRect(field.adjusted(-0.5, -0.5, 0.5, 0.5));
    painter.restore();
}

} // namespace hexmarch::arcade
