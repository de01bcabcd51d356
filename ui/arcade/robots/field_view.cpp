#include "ui/arcade/robots/field_view.hpp"

#include "ui/arcade/robots/field_painter.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace hexmarch::arcade::robots {
namespace {

constexpr int beatMilliseconds = 95;
/// A long wait is shown faster, so that it takes no more than this.
constexpr int longestTurnMilliseconds = 1200;
constexpr int flashMilliseconds = 450;
constexpr int fieldMargin = 14;

} // namespace

FieldView::FieldView() {
    setAccessibleName(tr("Robots field"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(500, 220);
    clock_.start();
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &FieldView::advance);
}

void FieldView::present(const Field& field, Beats beats) {
    if (beats.empty() || beats.front().teleported) {
        std::erase_if(flashes_, [](const Flash& each) { return each.beacon; });
        flash(field.player, true);
    }
    field_ = field;
    beats_ = std::move(beats);
    beatsShown_ = 0;
    beatsStart_ = clock_.elapsed();
    const int count = std::max(1, static_cast<int>(beats_.size()));
    const int length = std::min(count * beatMilliseconds, longestTurnMilliseconds);
    beatLength_ =
        kit::settings()->reducedMotion ? 0 : qreal(kit::settings().duration(length)) / count;
    route_.clear();
    frames_.start();
    advance();
}

void FieldView::setSkin(bool glyphs, bool safeCells) {
    glyphs_ = glyphs;
    safeCells_ = safeCells;
    update();
}

void FieldView::setRoute(std::vector<Cell> steps) {
    route_ = std::move(steps);
    update();
}

void FieldView::flash(Cell at, bool beacon) {
    if (!kit::settings()->reducedMotion) {
        flashes_.push_back({at, clock_.elapsed(), beacon});
    }
}

void FieldView::advance() {
    const qint64 now = clock_.elapsed();
    std::erase_if(flashes_,
                  [now](const Flash& each) { return now - each.start > flashMilliseconds; });
    bool crash = false;
    for (; beatsShown_ < beats_.size() && now - beatsStart_ >= beatLength_ * (beatsShown_ + 1);
         ++beatsShown_) {
        for (const Motion& motion : beats_[beatsShown_].motions) {
            if (motion.wrecked) {
                flash(motion.to, false);
                crash = true;
            }
        }
    }
    const bool ended = animating() && beatsShown_ == beats_.size();
    if (ended) {
        beats_.clear();
    }
    if (!animating() && flashes_.empty()) {
        frames_.stop();
    }
    update();
    if (crash) {
        emit crashed();
    }
    if (ended) {
        emit settled();
    }
}

QSize FieldView::cellSize() const {
    // Cells are taller than wide, as on a terminal: a field is three times as wide as it is high.
    const int tallest = (height() - (2 * fieldMargin)) / field_.height;
    const int wide = std::min((width() - (2 * fieldMargin)) / field_.width, tallest * 5 / 6);
    return {wide, std::min(tallest, wide * 3 / 2)};
}

QPoint FieldView::origin() const {
    return {(width() - (cellSize().width() * field_.width)) / 2,
            (height() - (cellSize().height() * field_.height)) / 2};
}

QPoint FieldView::centreOf(Cell cell) const {
    const QSize size = cellSize();
    return origin() +
           QPoint(((2 * cell.x) + 1) * size.width() / 2, ((2 * cell.y) + 1) * size.height() / 2);
}

Cell FieldView::stepToward(QPoint point) const {
    const QPointF offset = point - centreOf(field_.player);
    const Cell cells{qRound(offset.x() / cellSize().width()),
                     qRound(offset.y() / cellSize().height())};
    // An axis counts unless the other is more than twice as long.
    return {2 * std::abs(cells.x) >= std::abs(cells.y) ? signOf(cells.x) : 0,
            2 * std::abs(cells.y) >= std::abs(cells.x) ? signOf(cells.y) : 0};
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), kit::colour::well);
    const FieldPainter art(painter, origin(), cellSize(), glyphs_);
    art.floor(field_);
    painter.setClipRect(QRect(origin(), QSize(cellSize().width() * field_.width,
                                              cellSize().height() * field_.height))
                            .adjusted(-7, -7, 7, 7));
    const qint64 now = clock_.elapsed();
    if (animating()) {
        const qreal progress = ((now - beatsStart_) / beatLength_) - beatsShown_;
        art.moving(beats_[beatsShown_], std::clamp(progress, 0.0, 1.0));
    } else {
        art.still(field_);
    }
    if (!animating() && !field_.caught && !field_.cleared()) {
        if (mouse_ && !field_.obstacle(stepToward(*mouse_))) {
            art.target(field_.player + stepToward(*mouse_));
        }
        if (safeCells_) {
            art.safeCells(field_);
        }
        art.route(field_.player, route_);
    }
    for (const Flash& each : flashes_) {
        const qreal age = std::min(1.0, qreal(now - each.start) / flashMilliseconds);
        each.beacon ? art.beacon(each.at, age) : art.sparks(each.at, age);
    }
}

void FieldView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit stepClicked(stepToward(event->pos()));
    } else if (event->button() == Qt::RightButton) {
        emit teleportClicked();
    }
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    if (!mouse_ || stepToward(*mouse_) != stepToward(event->pos())) {
        update();
    }
    mouse_ = event->pos();
}

void FieldView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
}

} // namespace hexmarch::arcade::robots
