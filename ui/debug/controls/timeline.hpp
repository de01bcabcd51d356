#pragma once

#include <QAbstractSlider>

namespace hexmarch::debug {

class Inspector;

/// The listed orders from left to right, coloured by side and marked by day. A click, a drag or
/// the arrow keys pin one.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    Timeline(Inspector& inspector, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QRect track() const;
    [[nodiscard]] int placeAt(double x) const;

    Inspector& inspector_;
};

} // namespace hexmarch::debug
