#pragma once

#include <QPointer>
#include <QWidget>

namespace hexmarch::board {

class BoardView;

/// The whole of a board's scene, with a frame round what is in view. A click or a drag pans there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(BoardView* board, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPointer<BoardView> board_;
    /// Null once the scene has changed.
    QImage picture_;
};

} // namespace hexmarch::board
