#pragma once

#include "ui/editor/trial/tally.hpp"

#include <QWidget>

namespace hexmarch::editor {

/// Each team's wins as a bar with its margin of error, over how long the games lasted.
class BalanceChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTally(const Tally& tally, const rules::Map& map);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString name;
        rules::PlayerId colour = 0;
        Tally::Score score;
    };

    [[nodiscard]] int barPitch() const;
    void paintBar(QPainter& painter, const Bar& bar, int top) const;
    void paintLengths(QPainter& painter, int top) const;

    std::vector<Bar> bars_;
    /// How many games ended on each day.
    std::vector<int> endings_;
};

} // namespace hexmarch::editor
