#include "ui/shell/title/backdrop.hpp"

#include "ui/board/pictures.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>
#include <QSvgRenderer>

namespace hexmarch::shell {
namespace {

/// A unit standing in the landscape, in the drawing's own coordinates.
struct Extra {
    const char* look;
    rules::PlayerId owner;
    QPoint feet;
    int size;
};

constexpr std::array<Extra, 9> extras{{{"gunship", 0, {905, 470}, 96},
                                       {"artillery", 1, {1370, 528}, 80},
                                       {"tank", 1, {1290, 606}, 88},
                                       {"infantry", 1, {1290, 664}, 72},
                                       {"tank", 0, {1040, 636}, 94},
                                       {"infantry", 0, {1036, 692}, 76},
                                       {"bazooka", 0, {950, 722}, 76},
                                       {"recon", 0, {790, 716}, 82},
                                       {"destroyer", 0, {590, 850}, 130}}};

} // namespace

QPixmap paintBackdrop(QSize size, double pixelRatio) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);

    static QSvgRenderer landscape(QString(":/art/title/landscape.svg"));
    const QSizeF drawing = landscape.viewBoxF().size();
    const double zoom = std::max(size.width() / drawing.width(), size.height() / drawing.height());
    const QSizeF spare = size - (drawing * zoom);
    const QPointF corner(spare.width() * 0.3, spare.height() * 0.7);
    painter.fillRect(QRect({}, size), Qt::black);
    landscape.render(&painter, QRectF(corner, drawing * zoom));

    for (const Extra& extra : extras) {
        const int side = qRound(extra.size * zoom);
        painter.save();
        painter.translate((corner + (QPointF(extra.feet) * zoom)).toPoint());
        painter.scale(extra.owner == 0 ? 1 : -1, 1);
        painter.drawPixmap(
            -side / 2, -side * 4 / 5,
            board::unitIcon(extra.look, extra.owner).pixmap(QSize(side, side), pixelRatio));
        painter.restore();
    }

    QLinearGradient shade(0, 0, std::max(size.width() * 0.45, kit::scaled(560) * 1.0), 0);
    shade.setColorAt(0, QColor(22, 16, 30, 200));
    shade.setColorAt(0.55, QColor(22, 16, 30, 150));
    shade.setColorAt(1, QColor(22, 16, 30, 0));
    painter.fillRect(QRect({}, size), shade);
    return picture;
}

} // namespace hexmarch::shell
