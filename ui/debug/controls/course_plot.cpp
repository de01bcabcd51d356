#include "ui/debug/controls/course_plot.hpp"

#include "ui/kit/theme.hpp"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace hexmarch::debug {

CoursePlot::CoursePlot(QWidget* parent) : QChartView(new QChart, parent) {
    setObjectName("course");
    setAccessibleName(tr("Who was ahead"));
    setToolTip(tr("Who was ahead, day by day. Click to see the board as it was."));
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(kit::scaled(160), kit::scaled(80));
    chart()->legend()->hide();
    chart()->setBackgroundBrush(kit::colour::well);
    chart()->setBackgroundRoundness(0);
    chart()->setMargins({0, 0, 4, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

double CoursePlot::dayOf(std::size_t reading) const {
    return course_.front().day + static_cast<double>(reading);
}

void CoursePlot::plot(std::vector<ai::Reading> course, const QColor& ours, const QColor& theirs) {
    course_ = std::move(course);
    marks_.clear();
    chart()->removeAllSeries();
    qDeleteAll(chart()->axes());
    auto* days = new QValueAxis;
    days->setRange(dayOf(0), dayOf(std::max<std::size_t>(1, course_.size() - 1)));
    days->setLabelFormat("%d");
    days->setTickType(QValueAxis::TicksDynamic);
    days->setTickInterval(course_.size() <= 10 ? 1 : 5 * std::ceil(course_.size() / 40.0));
    auto* lead = new QCategoryAxis;
    lead->setRange(0, 1);
    lead->append(tr("Behind"), 0.5);
    lead->append(tr("Ahead"), 1);
    QFont small = font();
    small.setPixelSize(kit::scaled(11));
    for (QAbstractAxis* axis : std::initializer_list<QAbstractAxis*>{days, lead}) {
        axis->setLabelsColor(kit::colour::muted);
        axis->setLabelsFont(small);
        axis->setLinePenColor(kit::colour::line);
        axis->setGridLineColor(kit::colour::raised);
        axis->setTruncateLabels(false);
        chart()->addAxis(axis, axis == days ? Qt::AlignBottom : Qt::AlignLeft);
    }
    auto* curve = new QLineSeries;
    auto* area = new QAreaSeries;
    area->setUpperSeries(new QLineSeries(area));
    area->setLowerSeries(new QLineSeries(area));
    for (std::size_t reading = 0; reading < course_.size(); ++reading) {
        curve->append(dayOf(reading), course_[reading].prospects);
        area->upperSeries()->append(dayOf(reading), course_[reading].prospects);
        area->lowerSeries()->append(dayOf(reading), 0.5);
    }
    curve->setPen(QPen(kit::colour::text, 2));
    area->setPen(Qt::NoPen);
    // One fill that changes colour at the level line, wherever the plot's edges come to lie.
    const auto fill = [area, ours, theirs](const QRectF& plotted) {
        QLinearGradient gradient(plotted.topLeft(), plotted.bottomLeft());
        gradient.setStops({{0.499, ours}, {0.501, theirs}});
        area->setBrush(gradient);
    };
    connect(chart(), &QChart::plotAreaChanged, area, fill);
    fill(chart()->plotArea());
    for (QAbstractSeries* series : std::initializer_list<QAbstractSeries*>{area, curve}) {
        chart()->addSeries(series);
        series->attachAxis(days);
        series->attachAxis(lead);
    }
}

void CoursePlot::mark(std::vector<int> orders) {
    marks_ = std::move(orders);
    viewport()->update();
}

void CoursePlot::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    QFont small = kit::font(kit::Role::Strong);
    small.setPixelSize(kit::scaled(11));
    painter->setFont(small);
    painter->setPen(kit::colour::ink);
    painter->setBrush(kit::colour::accent);
    std::vector<QRectF> discs;
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        const auto after =
            std::ranges::upper_bound(course_, marks_[place], {}, &ai::Reading::orders);
        const ai::Reading& before = *std::prev(after);
        const double share =
            1.0 * (marks_[place] - before.orders) / (after->orders - before.orders);
        const QPointF centre =
            chart()->mapToPosition({dayOf(after - course_.begin() - 1) + share,
                                    std::lerp(before.prospects, after->prospects, share)});
        const double radius = kit::scaled(8);
        QRectF disc(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        while (std::ranges::any_of(discs,
                                   [&](const QRectF& other) { return other.intersects(disc); })) {
            disc.translate(0, before.prospects < 0.5 ? -radius : radius);
        }
        discs.push_back(disc);
        painter->drawEllipse(disc);
        painter->drawText(disc, Qt::AlignCenter, QString::number(place + 1));
    }
}

void CoursePlot::mousePressEvent(QMouseEvent* event) {
    if (!course_.empty()) {
        const int reading = qRound(chart()->mapToValue(event->position()).x() - dayOf(0));
        emit picked(course_[std::clamp(reading, 0, static_cast<int>(course_.size()) - 1)].orders);
    }
}

} // namespace hexmarch::debug
