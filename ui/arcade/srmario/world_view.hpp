#pragma once

#include "ui/arcade/srmario/sandbox.hpp"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

#include <optional>

namespace hexmarch::arcade::srmario {

/// The field, and the mouse and keys that edit it.
class WorldView : public QWidget {
    Q_OBJECT

public:
    struct Overlays {
        bool trail = true;
        bool loop = true;
        bool chickenMap = false;
    };

    explicit WorldView(Sandbox& sandbox);

    void setOverlays(Overlays overlays);
    /// Shows him going from there to where he is now.
    void glideFrom(Pose pose, int milliseconds);
    /// A speech bubble, for a few seconds.
    void speak(const QString& words);

    /// The mouse has hold of him.
    [[nodiscard]] bool carrying() const { return stroke_ == Stroke::Carry; }
    [[nodiscard]] QPoint centreOf(Cell cell) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Stroke { None, Draw, Erase, Carry };

    [[nodiscard]] int side() const;
    [[nodiscard]] QPoint origin() const;
    [[nodiscard]] Cell cellAt(QPoint point) const;
    void applyStroke(Cell cell);
    void paintBubble(QPainter& painter) const;

    Sandbox& sandbox_;
    Overlays overlays_;
    Stroke stroke_ = Stroke::None;
    Cell strokeAt_;
    bool strokeMoved_ = false;
    std::optional<Cell> cursor_;
    Pose glideStart_;
    QVariantAnimation glide_;
    QString speech_;
    QTimer speechTimer_;
};

} // namespace hexmarch::arcade::srmario
