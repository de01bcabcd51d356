#include "ui/board/layers/stamp.hpp"

#include "ui/kit/theme.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QtMath>

namespace hexmarch::board {
namespace {

QFont boldFont(int pixelSize) {
    QFont font = kit::font();
    font.setBold(true);
    font.setPixelSize(pixelSize);
    return font;
}

} // namespace

QPixmap stamp(const Camera& camera, const QString& key, QSizeF size,
              const std::function<void(QPainter&)>& draw) {
    const double ratio = camera.pixelRatio;
    const QSize half(qCeil(size.width() * ratio / 2), qCeil(size.height() * ratio / 2));
    const QString fullKey =
        QString("stamp/%1/%2/%3/").arg(size.width()).arg(size.height()).arg(ratio) + key;
    QPixmap pixmap;
    if (!QPixmapCache::find(fullKey, &pixmap)) {
        pixmap = QPixmap(half * 2);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(half.width() / ratio, half.height() / ratio);
        draw(painter);
        painter.end();
        QPixmapCache::insert(fullKey, pixmap);
    }
    return pixmap;
}

void put(QPainter& painter, const QPixmap& stamp, QPointF centre) {
    const double ratio = stamp.devicePixelRatio();
    const QPoint corner = (centre * ratio).toPoint() - QPoint(stamp.width(), stamp.height()) / 2;
    painter.drawPixmap(QPointF(corner) / ratio, stamp);
}

QPixmap outlinedText(const Camera& camera, const QString& text, const QColor& colour,
                     int pixelSize) {
    const QSizeF size(pixelSize * (text.size() + 0.5), pixelSize * 1.6);
    return stamp(camera, "text/" + colour.name() + text, size, [&](QPainter& painter) {
        const QFont font = boldFont(pixelSize);
        const QFontMetricsF metrics(font);
        QPainterPath path;
        path.addText(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2, font, text);
        painter.strokePath(path, QPen(edgeInk, std::max(2.6, pixelSize / 4.5), Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(path, colour);
    });
}

QPixmap pill(const Camera& camera, const QString& text, const QColor& colour) {
    const int pixelSize = kit::scaled(std::clamp(qRound(camera.radius * 0.42), 11, 17));
    const QFont font = boldFont(pixelSize);
    const double height = pixelSize + 7;
    const double width = std::max(height, QFontMetricsF(font).horizontalAdvance(text) + 11);
    return stamp(camera, "pill/" + colour.name() + text, {width + 2, height + 2},
                 [&](QPainter& painter) {
                     const QRectF box(-width / 2, -height / 2, width, height);
                     painter.setPen(QPen(colour, 1.5));
                     painter.setBrush(kit::colour::window);
                     painter.drawRoundedRect(box, height / 2, height / 2);
                     painter.setFont(font);
                     painter.setPen(kit::colour::text);
                     painter.drawText(box, Qt::AlignCenter, text);
                 });
}

} // namespace hexmarch::board
