#pragma once

#include "core/arcade/robots/game.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace hexmarch::arcade::robots {

/// Shows a field that has already been resolved, catching up with it through the beats that led
/// there. A new field cuts the old animation short, so nothing ever waits for one.
class FieldView : public QWidget {
    Q_OBJECT

public:
    FieldView();

    /// With no beats, it is a new level.
    void present(const Field& field, Beats beats = {});
    void setSkin(bool glyphs, bool safeCells);
    void setRoute(std::vector<Cell> steps);

    [[nodiscard]] bool animating() const { return !beats_.empty(); }
    [[nodiscard]] QPoint centreOf(Cell cell) const;

signals:
    void stepClicked(hexmarch::arcade::Cell step);
    void teleportClicked();
    void crashed();
    /// The last beat has been shown.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Flash {
        Cell at;
        qint64 start;
        bool beacon;
    };

    [[nodiscard]] QSize cellSize() const;
    [[nodiscard]] QPoint origin() const;
    [[nodiscard]] Cell stepToward(QPoint point) const;
    void flash(Cell at, bool beacon);
    void advance();

    Field field_{.width = 1, .height = 1};
    Beats beats_;
    std::size_t beatsShown_ = 0;
    qint64 beatsStart_ = 0;
    qreal beatLength_ = 0;
    std::vector<Flash> flashes_;
    std::vector<Cell> route_;
    std::optional<QPoint> mouse_;
    bool glyphs_ = false;
    bool safeCells_ = false;
    QElapsedTimer clock_;
    QTimer frames_;
};

} // namespace hexmarch::arcade::robots
