#pragma once

#include <QColor>
#include <QWidget>

namespace hexmarch::battle {

/// Covers a screen, docks and all, and takes its mouse and keys until it is deleted.
class Sheet : public QWidget {
    Q_OBJECT

public:
    Sheet(QWidget* screen, QColor backdrop);

    /// Shows it, with the keyboard on this control.
    void present(QWidget* first);

signals:
    void escaped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QColor backdrop_;
};

} // namespace hexmarch::battle
