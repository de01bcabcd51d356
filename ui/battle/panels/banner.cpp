#include "ui/battle/panels/banner.hpp"

#include "ui/battle/panels/pinning.hpp"
#include "ui/board/pictures.hpp"
#include "ui/board/sides.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

namespace hexmarch::battle {

Banner::Banner(QWidget* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    pin(this, Qt::AlignTop);
    hide();
    stay_.setSingleShot(true);
    stay_.setInterval(1300);
    fade_.setStartValue(1.0);
    fade_.setEndValue(0.0);
    connect(&stay_, &QTimer::timeout, this, [this] {
        fade_.setDuration(kit::settings()->reducedMotion ? 0 : kit::settings().duration(300));
        fade_.start();
    });
    connect(&fade_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&fade_, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Banner::announce(int player, const QString& day, const QString& words) {
    player_ = player;
    day_ = day;
    words_ = words;
    setAccessibleName(words);
    fade_.stop();
    stay_.start();
    // Showing it afresh fits it to the new words.
    hide();
    show();
}

QSize Banner::sizeHint() const {
    return {QFontMetrics(kit::font(kit::Role::Title)).horizontalAdvance(words_) + kit::scaled(170),
            kit::scaled(70)};
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (fade_.state() == QAbstractAnimation::Running) {
        painter.setOpacity(fade_.currentValue().toDouble());
    }
    // A long hex, edged in the side's colour.
    const QRectF box = QRectF(rect()).adjusted(2, 2, -2, -2);
    const double tip = box.height() * 0.29;
    QLinearGradient face(box.topLeft(), box.bottomLeft());
    face.setColorAt(0, kit::colour::raised);
    face.setColorAt(1, kit::colour::well);
    painter.setBrush(face);
    painter.setPen(QPen(board::sideTextColour(player_), 2.5));
    painter.drawPolygon(QPolygonF({{box.left(), box.center().y()},
                                   {box.left() + tip, box.top()},
                                   {box.right() - tip, box.top()},
                                   {box.right(), box.center().y()},
                                   {box.right() - tip, box.bottom()},
                                   {box.left() + tip, box.bottom()}}));
    const int emblem = kit::scaled(42);
    board::emblemIcon(player_).paint(
        &painter, QRect(kit::scaled(32), (height() - emblem) / 2, emblem, emblem));

    const QRectF words = box.adjusted(kit::scaled(74), kit::scaled(7), -tip, -kit::scaled(6));
    painter.setPen(kit::colour::accent);
    painter.setFont(kit::font(kit::Role::Caption));
    painter.drawText(words, Qt::AlignHCenter | Qt::AlignTop, day_);
    painter.setPen(kit::colour::text);
    painter.setFont(kit::font(kit::Role::Title));
    painter.drawText(words, Qt::AlignHCenter | Qt::AlignBottom, words_);
}

} // namespace hexmarch::battle
