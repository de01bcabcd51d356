#include "ui/battle/sheets/plot.hpp"

#include "ui/board/sides.hpp"
#include "ui/kit/theme.hpp"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace hexmarch::battle {
namespace {

/// Its ticks fall on whole, round numbers.
QValueAxis* plotAxis(int from, int to, int mostTicks) {
    double step = 1;
    for (int i = 0; (to - from) / step > mostTicks; ++i) {
        step *= i % 3 == 1 ? 2.5 : 2;
    }
    auto* axis = new QValueAxis;
    axis->setRange(from, to);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0);
    axis->setTickInterval(step);
    axis->setLabelFormat("%.0f");
    axis->setTruncateLabels(false);
    QFont small = kit::font(kit::Role::Caption);
    small.setBold(false);
    axis->setLabelsFont(small);
    axis->setTitleFont(small);
    axis->setLabelsColor(kit::colour::muted);
    axis->setTitleBrush(kit::colour::muted);
    axis->setLinePenColor(kit::colour::line);
    axis->setGridLineColor(kit::colour::panel);
    return axis;
}

} // namespace

QWidget* plotOf(const std::vector<std::vector<rules::Standing>>& days,
                int rules::Standing::* figure, const QString& title, const QString& dayTitle) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    auto* chart = new QChart;
    chart->setTitle(title);
    chart->setTitleFont(kit::font(kit::Role::Strong));
    chart->setTitleBrush(kit::colour::text);
    chart->setBackgroundBrush(kit::colour::well);
    chart->setBackgroundRoundness(8);
    chart->setMargins({6, 6, 10, 2});
    chart->setLocalizeNumbers(true);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->hide();

    int highest = 1;
    for (int player = 0; player < std::ssize(days.front()); ++player) {
        QList<QPointF> points;
        for (int day = 1; const std::vector<rules::Standing>& standings : days) {
            points << QPointF(day++, standings[player].*figure);
            highest = std::max(highest, standings[player].*figure);
        }
        auto* line = new QLineSeries;
        line->replace(points);
        chart->addSeries(line);
        line->setPen(QPen(board::sideTextColour(player), 2.5, dashes[player % dashes.size()],
                          Qt::RoundCap, Qt::RoundJoin));
    }
    QValueAxis* across = plotAxis(1, std::max(2, static_cast<int>(days.size())), 6);
    QValueAxis* up = plotAxis(0, highest + 1 + (highest / 20), 5);
    across->setTitleText(dayTitle);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    for (QAbstractSeries* line : chart->series()) {
        line->attachAxis(across);
        line->attachAxis(up);
    }

    auto* view = new QChartView(chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(kit::colour::panel);
    view->setFocusPolicy(Qt::NoFocus);
    view->setAccessibleName(title);
    view->setMinimumHeight(kit::scaled(150));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return view;
}

} // namespace hexmarch::battle
