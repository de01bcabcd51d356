#include "ui/editor/trial/balance_chart.hpp"

#include "ui/board/sides.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

namespace hexmarch::editor {
namespace {

constexpr int barThickness = 12;
constexpr int histogramHeight = 26;

} // namespace

void BalanceChart::setTally(const Tally& tally, const rules::Map& map) {
    bars_.clear();
    QStringList spoken;
    for (const mapping::Team& team : tally.teams()) {
        bars_.push_back(
            {board::emblemText(team[0]) + ' ' + kit::text(mapping::nameOfTeam(map, team)), team[0],
             tally.scoreOf(team)});
        spoken << QString("%1: %2").arg(bars_.back().name,
                                        QString::number(bars_.back().score.wins));
    }
    endings_.clear();
    for (const Bout& bout : tally.bouts()) {
        endings_.resize(std::max<std::size_t>(endings_.size(), bout.days + 1));
        endings_[bout.days] += 1;
    }
    setAccessibleName(tr("Wins by side"));
    setAccessibleDescription(spoken.join(", "));
    setFixedHeight((static_cast<int>(bars_.size()) * barPitch()) + histogramHeight +
                   fontMetrics().height() + 4);
    update();
}

void BalanceChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int top = 0;
    for (const Bar& bar : bars_) {
        paintBar(painter, bar, top);
        top += barPitch();
    }
    paintLengths(painter, top + 2);
}

int BalanceChart::barPitch() const {
    return fontMetrics().height() + barThickness + 6;
}

void BalanceChart::paintBar(QPainter& painter, const Bar& bar, int top) const {
    const QRect line(0, top, width(), fontMetrics().height());
    const QString figures = QString("%1% (%2–%3)")
                                .arg(qRound(bar.score.share * 100))
                                .arg(qRound(bar.score.low * 100))
                                .arg(qRound(bar.score.high * 100));
    painter.setPen(kit::colour::text);
    painter.drawText(line, Qt::AlignRight, figures);
    painter.setPen(board::sideTextColour(bar.colour));
    painter.drawText(
        line, Qt::AlignLeft,
        fontMetrics().elidedText(bar.name, Qt::ElideRight,
                                 width() - fontMetrics().horizontalAdvance(figures) - 8));

    const QRectF track(1, line.bottom() + 2, width() - 2, barThickness);
    const auto across = [&](double share) { return track.left() + (share * track.width()); };
    painter.fillRect(track, kit::colour::well);
    painter.fillRect(QRectF(track.topLeft(), QPointF(across(bar.score.share), track.bottom())),
                     board::sideColour(bar.colour));
    const double even = across(1 / static_cast<double>(bars_.size()));
    painter.setPen(QPen(kit::colour::accent, 1.5));
    painter.drawLine(QLineF(even, track.top() - 2, even, track.bottom() + 2));
    const double middle = track.center().y();
    const double low = across(bar.score.low);
    const double high = across(bar.score.high);
    const QList<QLineF> whisker{{low, middle, high, middle},
                                {low, middle - 3, low, middle + 3},
                                {high, middle - 3, high, middle + 3}};
    for (const QPen& pen : {QPen(kit::colour::well, 3.5), QPen(kit::colour::text, 1.5)}) {
        painter.setPen(pen);
        painter.drawLines(whisker);
    }
}

void BalanceChart::paintLengths(QPainter& painter, int top) const {
    if (endings_.empty()) {
        return;
    }
    const int lastDay = static_cast<int>(endings_.size()) - 1;
    const double pitch = static_cast<double>(width()) / lastDay;
    const int most = std::ranges::max(endings_);
    for (int day = 1; day <= lastDay; ++day) {
        const double height = std::max(1.0, 1.0 * histogramHeight * endings_[day] / most);
        painter.fillRect(
            QRectF((day - 1) * pitch, top + histogramHeight - height, pitch * 0.85, height),
            endings_[day] > 0 ? kit::colour::info : kit::colour::line);
    }
    const QRect line(0, top + histogramHeight + 1, width(), fontMetrics().height());
    painter.setPen(kit::colour::muted);
    painter.drawText(line, Qt::AlignLeft, tr("When games ended"));
    painter.drawText(line, Qt::AlignRight, tr("Day %1").arg(lastDay));
}

} // namespace hexmarch::editor
