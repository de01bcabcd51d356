#include "ui/kit/icons.hpp"

#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace hexmarch::kit {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor tint) : name_(std::move(name)), tint_(tint) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        const QSize pixels = square.size() * painter->device()->devicePixelRatio();
        painter->drawPixmap(square, pixmap(pixels, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor shade = mode == QIcon::Disabled                       ? colour::disabled
                             : state == QIcon::On && tint_ == colour::text ? colour::accent
                                                                           : tint_;
        const int side = std::min(size.width(), size.height());
        QPixmap& drawn = drawn_[{side, shade.rgba()}];
        if (drawn.isNull() && side > 0) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(":/art/icons/" + name_ + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), shade);
        }
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, tint_); }

private:
    QString name_;
    QColor tint_;
    QHash<std::pair<int, QRgb>, QPixmap> drawn_;
};

} // namespace

QIcon icon(const QString& name, QColor tint) {
    return QIcon(new TintedIcon(name, tint));
}

} // namespace hexmarch::kit
