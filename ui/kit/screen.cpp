#include "ui/kit/screen.hpp"

#include <QSettings>

namespace hexmarch::kit {

Screen::Screen(const QString& name, QWidget* parent) : QMainWindow(parent) {
    setObjectName(name);
    // A QMainWindow makes itself a window even when it has a parent.
    setWindowFlags(Qt::Widget);
}

void Screen::leave() {
    if (mayLeave()) {
        emit finished();
    }
}

void Screen::restoreLayout() {
    restoreState(QSettings().value("layout/" + objectName()).toByteArray());
}

void Screen::saveLayout() const {
    QSettings().setValue("layout/" + objectName(), saveState());
}

} // namespace hexmarch::kit
