#include "ui/battle/sheets/sheet.hpp"

#include "ui/battle/panels/pinning.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace hexmarch::battle {

Sheet::Sheet(QWidget* screen, QColor backdrop) : QWidget(screen), backdrop_(backdrop) {
    pin(this);
    setFocusPolicy(Qt::ClickFocus);
}

void Sheet::present(QWidget* first) {
    setFocusProxy(first);
    first->installEventFilter(this);
    show();
    raise();
    first->setFocus();
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), backdrop_);
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && button &&
               !event->isAutoRepeat() && !(event->modifiers() & Qt::ControlModifier)) {
        button->click();
    }
}

bool Sheet::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Space is also Skip, and one press too many must not leave the result or lift the cover.
    return event->type() == QEvent::KeyPress &&
           static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
}

bool Sheet::focusNextPrevChild(bool next) {
    // Whoever moves the focus has seen the sheet.
    focusProxy()->removeEventFilter(this);
    const QList<QPushButton*> buttons = findChildren<QPushButton*>();
    qsizetype at = buttons.indexOf(focusWidget());
    for (qsizetype tried = 0; tried < buttons.size(); ++tried) {
        at = (at + buttons.size() + (next ? 1 : -1)) % buttons.size();
        if (buttons[at]->isVisible() && buttons[at]->isEnabled()) {
            buttons[at]->setFocus(Qt::TabFocusReason);
            break;
        }
    }
    return true;
}

bool Sheet::event(QEvent* event) {
    // The screen's own one-letter keys stay silent behind it; the window's function keys do not.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        event->setAccepted(press->key() < Qt::Key_Escape && press->modifiers() == Qt::NoModifier);
        return true;
    }
    return QWidget::event(event);
}

} // namespace hexmarch::battle
