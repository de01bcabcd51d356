#include "ui/debug/controls/timeline.hpp"

#include "ui/board/sides.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/kit/theme.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace hexmarch::debug {

Timeline::Timeline(Inspector& inspector, QWidget* parent)
    : QAbstractSlider(parent), inspector_(inspector) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Every order so far, by day. Click or drag to go back to one."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&inspector.journal(), &Journal::listed, this, &Timeline::refresh);
    connect(&inspector, &Inspector::subjectChanged, this, &Timeline::refresh);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int place) { inspector_.select(inspector_.journal().orders()[place]); });
    refresh();
}

QSize Timeline::sizeHint() const {
    return {kit::scaled(240), kit::scaled(30)};
}

QSize Timeline::minimumSizeHint() const {
    return {kit::scaled(80), kit::scaled(30)};
}

void Timeline::refresh() {
    const QSignalBlocker quiet(this);
    const std::vector<int>& orders = inspector_.journal().orders();
    setRange(0, std::max(0, static_cast<int>(orders.size()) - 1));
    setValue(
        static_cast<int>(std::ranges::lower_bound(orders, inspector_.place()) - orders.begin()));
    update();
}

QRect Timeline::track() const {
    return {6, height() - kit::scaled(12), width() - 12, kit::scaled(8)};
}

int Timeline::placeAt(double x) const {
    const double share = (x - track().left()) / track().width();
    return std::clamp(static_cast<int>(share * (maximum() + 1)), 0, maximum());
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect bar = track();
    painter.fillRect(bar, kit::colour::well);
    const std::vector<int>& orders = inspector_.journal().orders();
    if (orders.empty()) {
        return;
    }
    QFont small = font();
    small.setPixelSize(kit::scaled(11));
    painter.setFont(small);
    painter.setPen(kit::colour::muted);
    const std::span<const rules::Entry> history = inspector_.match().game().history();
    int day = 0;
    int freeFrom = 0;
    for (int x = bar.left(); x <= bar.right(); ++x) {
        const rules::Entry& entry = history[orders[placeAt(x)]];
        painter.fillRect(x, bar.top(), 1, bar.height(), board::sideColour(entry.player));
        if (std::exchange(day, entry.day) != entry.day && x >= freeFrom) {
            const QString name = x == bar.left() ? tr("Day %1").arg(day) : QString::number(day);
            freeFrom = x + painter.fontMetrics().horizontalAdvance(name) + kit::scaled(12);
            painter.drawLine(x, bar.top() - kit::scaled(10), x, bar.top() - 1);
            if (freeFrom - kit::scaled(8) < width()) {
                painter.drawText(x + 3, bar.top() - 3, name);
            }
        }
    }
    const double x = bar.left() + ((value() + 0.5) * bar.width() / (maximum() + 1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(kit::colour::ink, 1.5));
    painter.setBrush(hasFocus() ? kit::colour::accent : kit::colour::text);
    painter.drawRoundedRect(QRectF(x - 3.5, bar.top() - 4, 7, bar.height() + 7), 2.5, 2.5);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const std::vector<int>& orders = inspector_.journal().orders();
    if (event->button() == Qt::LeftButton && !orders.empty()) {
        inspector_.select(orders[placeAt(event->position().x())]);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        setValue(placeAt(event->position().x()));
    }
}

} // namespace hexmarch::debug
