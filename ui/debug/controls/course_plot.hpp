#pragma once

#include "core/ai/review.hpp"

#include <QChartView>

namespace hexmarch::debug {

/// Who was ahead, day by day, with the costliest orders marked.
class CoursePlot : public QChartView {
    Q_OBJECT

public:
    explicit CoursePlot(QWidget* parent);

    void plot(std::vector<ai::Reading> course, const QColor& ours, const QColor& theirs);
    /// Numbers these indexes of the history on the curve.
    void mark(std::vector<int> orders);

signals:
    /// A click, as an index of the history.
    void picked(int order);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// In days, with a fraction for how far through its day an order came.
    [[nodiscard]] double dayOf(std::size_t reading) const;

    std::vector<ai::Reading> course_;
    std::vector<int> marks_;
};

} // namespace hexmarch::debug
