#include "ui/shell/title/menu_entry.hpp"

#include "ui/board/camera.hpp"
#include "ui/kit/icons.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace hexmarch::shell {

MenuEntry::MenuEntry(const QString& iconName, const QString& title, const QString& detail)
    : litIcon_(kit::icon(iconName, kit::colour::ink)) {
    setIcon(kit::icon(iconName, kit::colour::accent));
    setText(title);
    setAccessibleName(title);
    setDetail(detail);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void MenuEntry::setDetail(const QString& detail) {
    setAccessibleDescription(detail);
    update();
}

QSize MenuEntry::sizeHint() const {
    return {kit::scaled(340), kit::scaled(58)};
}

QSize MenuEntry::minimumSizeHint() const {
    return {kit::scaled(240), kit::scaled(30)};
}

void MenuEntry::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = hasFocus();
    if (lit) {
        QLinearGradient glow(0, 0, width(), 0);
        glow.setColorAt(0, QColor(236, 180, 82, isDown() ? 130 : 84));
        glow.setColorAt(1, QColor(236, 180, 82, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawRoundedRect(rect(), 10, 10);
    }
    painter.setOpacity(isEnabled() ? 1 : 0.45);

    const double radius = height() * 0.39;
    const QPointF centre(radius + 10, height() / 2.0);
    painter.setPen(QPen(kit::colour::accent, 1.5));
    painter.setBrush(lit ? kit::colour::accent : QColor(22, 16, 30, 140));
    painter.drawPolygon(board::Camera{.radius = radius, .origin = centre}.outlineOf({}));
    QRect square(0, 0, qRound(radius * 1.05), qRound(radius * 1.05));
    square.moveCenter((centre - QPointF(0.5, 0.5)).toPoint());
    (lit ? litIcon_ : icon()).paint(&painter, square);

    // Where the window is too low for two lines, the name stands alone.
    const bool roomy = height() >= kit::scaled(44);
    const QRectF words = QRectF(rect()).adjusted(centre.x() + radius + 14, 0, 0, 0);
    QFont large = kit::font(kit::Role::Heading);
    large.setPixelSize(kit::scaled(19));
    painter.setFont(large);
    painter.setPen(lit ? Qt::white : kit::colour::text);
    painter.drawText(words.translated(0, roomy ? -kit::scaled(9) : 0), Qt::AlignVCenter, text());
    if (roomy) {
        painter.setFont(kit::font());
        painter.setPen(QColor(226, 208, 182));
        painter.drawText(words.translated(0, kit::scaled(12)), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight,
                                                          qRound(words.width())));
    }
}

void MenuEntry::enterEvent(QEnterEvent* /*event*/) {
    setFocus(Qt::MouseFocusReason);
}

void MenuEntry::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace hexmarch::shell
