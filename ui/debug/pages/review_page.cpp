#include "ui/debug/pages/review_page.hpp"

#include "ui/battle/conductor.hpp"
#include "ui/board/sides.hpp"
#include "ui/debug/controls/course_plot.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

namespace {

constexpr QColor betterInk{0x8d, 0xf0, 0x9a};

QString betterText(const ai::Mistake& mistake, const Subject& played) {
    if (mistake.better.order.action != rules::Action::End) {
        return orderText(mistake.better.order, played.state());
    }
    return played.unit() ? ReviewPage::tr("Leave it where it stands")
                         : ReviewPage::tr("Keep the money");
}

/// The one enemy's colour, or grey for several.
QColor enemyColourOf(const rules::Battlefield& field, rules::PlayerId side) {
    return board::sideColour(field.playerCount() == 2 ? std::optional(1 - side) : std::nullopt);
}

} // namespace

ReviewPage::ReviewPage(Inspector& inspector, Easel& easel)
    : Page(inspector, easel), side_(new QComboBox(body())),
      status_(kit::paragraph({}, kit::Role::Muted, body())), progress_(new QProgressBar(body())),
      startOrStop_(kit::button({}, {}, kit::Role::Flat, body())),
      table_("mistakes", tr("The orders that cost most"), body()),
      reason_(kit::paragraph({}, kit::Role::Plain, body())) {
    reason_->setObjectName("better");
    side_->setObjectName("reviewSide");
    side_->setAccessibleName(tr("Side to review"));
    const ai::Match& match = inspector.match();
    for (rules::PlayerId player = 0; player < std::ssize(match.seats()); ++player) {
        side_->addItem(sideText(match.game().field(), player));
    }
    const auto person = std::ranges::find(match.seats(), ai::humanSeat);
    side_->setCurrentIndex(inspector.conductor().seat().value_or(
        person != match.seats().end() ? person - match.seats().begin() : 0));
    status_->setObjectName("reviewStatus");
    progress_->setAccessibleName(tr("Progress of the review"));
    auto* top = new QHBoxLayout;
    top->addWidget(side_);
    top->addWidget(status_, 1);
    top->addWidget(progress_, 1);
    top->addWidget(startOrStop_);
    auto* right = new QVBoxLayout;
    right->setSpacing(4);
    right->addLayout(top);
    right->addWidget(table_.view, 1);
    right->addWidget(reason_);
    panes()->addLayout(right, 5);

    connect(side_, &QComboBox::activated, this, &ReviewPage::start);
    connect(startOrStop_, &QPushButton::clicked, this, [this] { job_ ? stop() : start(); });
    const auto showMistake = [this](const QModelIndex& index) {
        if (index.isValid()) {
            this->inspector().select(mistakes_[index.row()].index);
        }
    };
    connect(table_.view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            showMistake);
    connect(table_.view, &QTableView::clicked, this, showMistake);
    connect(&inspector, &Inspector::invalidated, this, [this] {
        stop();
        reviewed_.reset();
    });
    stop();
}

rules::PlayerId ReviewPage::side() const {
    return side_->currentIndex();
}

void ReviewPage::enter() {
    if (reviewed_ != inspector().horizon()) {
        reviewed_.reset();
        refresh();
    }
}

void ReviewPage::refresh() {
    if (inspector().isFogged()) {
        setNotice(tr("The review would tell what the fog hides. It opens when the game is over."),
                  true);
    } else if (inspector().horizon() == 0) {
        setNotice(tr("There is nothing to review until an order has been given."));
    } else {
        setNotice({});
        reviewed_ ? draw() : start();
    }
}

void ReviewPage::stop() {
    if (job_) {
        job_->cancel();
    }
    job_.clear();
    table_.setColumns({"#", tr("Day"), tr("Played"), tr("Better"), tr("Cost")});
    table_.model->horizontalHeaderItem(4)->setToolTip(
        tr("How far the order lowered the side's prospects, out of 100"));
    table_.view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_.view->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    table_.view->horizontalHeader()->setSectionResizeMode(3, QHeaderView::Stretch);
    mistakes_.clear();
    reason_->hide();
    progress_->hide();
    status_->clear();
    status_->show();
    startOrStop_->setText(tr("Review again"));
}

void ReviewPage::start() {
    stop();
    reviewed_ = inspector().horizon();
    if (!plot_) {
        plot_ = new CoursePlot(body());
        panes()->insertWidget(0, plot_, 3);
        connect(plot_, &CoursePlot::picked, this, [this](int order) {
            inspector().select(std::min(order, inspector().horizon() - 1));
        });
    }
    const auto plot = [this](const std::vector<ai::Reading>& course) {
        plot_->plot(course, board::sideColour(side()),
                    enemyColourOf(inspector().match().game().field(), side()));
    };

    job_ = kit::Job::run(
        this,
        [match = inspector().match(), player = side(), plot](const kit::Job::Control& control) {
            control.post([plot, course = ai::courseOf(match.game(), player)] { plot(course); });
            return coach().make().map([&](const std::unique_ptr<ai::Player>& judge) {
                return ai::mistakesOf(
                    match.game(), player, *judge,
                    {.seed = match.seed(),
                     .onProgress = [&](int done, int total) { control.report(done, total); },
                     .stop = control.stop()});
            });
        },
        [this](const Result<std::vector<ai::Mistake>>& mistakes) { present(mistakes); });
    connect(job_, &kit::Job::progressed, this, [this](int done, int total) {
        progress_->setRange(0, total);
        progress_->setValue(done);
    });
    progress_->reset();
    progress_->show();
    status_->hide();
    startOrStop_->setText(tr("Cancel"));
}

void ReviewPage::present(const Result<std::vector<ai::Mistake>>& mistakes) {
    job_.clear();
    stop();
    if (!mistakes) {
        status_->setText(kit::text(mistakes.error()));
        return;
    }
    mistakes_ = *mistakes;
    const QString judge = kit::text(coach().title());
    status_->setText(mistakes_.empty() ? tr("%1 finds no order to improve on.").arg(judge)
                                       : tr("As %1 judges it").arg(judge));
    std::vector<int> marks;
    for (const ai::Mistake& mistake : mistakes_) {
        const Subject played = playedAt(inspector().match(), mistake.index);
        marks.push_back(mistake.index);
        QStandardItem* given = textCell(orderText(played.decision.order, played.state()));
        QStandardItem* better = textCell(betterText(mistake, played));
        given->setForeground(kit::colour::bad);
        better->setForeground(betterInk);
        better->setToolTip(kit::plainTip(kit::text(mistake.better.why)));
        table_.model->appendRow({numberCell(std::ssize(marks)), numberCell(played.state().day()),
                                 given, better,
                                 barCell(QLocale().toString(100 * mistake.cost, 'f', 1),
                                         -mistake.cost, mistakes_.front().cost)});
    }
    plot_->mark(std::move(marks));
    if (!mistakes_.empty() && isVisible()) {
        table_.view->selectRow(0);
    }
}

void ReviewPage::draw() {
    const Subject* subject = inspector().isPinned() ? inspector().subject() : nullptr;
    const auto mistake = subject && subject->origin == Subject::Origin::Played
                             ? std::ranges::find(mistakes_, subject->index, &ai::Mistake::index)
                             : mistakes_.end();
    reason_->setVisible(mistake != mistakes_.end());
    if (mistake == mistakes_.end()) {
        return;
    }
    Sketch sketch;
    sketch.addOrder(subject->decision.order, subject->state(), forbiddenInk, true);
    sketch.addDecision(mistake->better, subject->state(), betterInk);
    sketch.keys = {{forbiddenInk, tr("Played")}, {betterInk, tr("Better")}};
    const bool acts = mistake->better.order.action != rules::Action::End;
    reason_->setText(
        tr("Better: %1")
            .arg(acts ? kit::text(mistake->better.why) : betterText(*mistake, *subject)));
    if (const rules::Unit* unit = subject->state().unit(acts ? mistake->better.order.unit
                                                             : subject->decision.order.unit)) {
        sketch.markers.push_back({unit->at, board::Mark::Pointer, plainInk});
    }
    easel().setSketch(std::move(sketch), true);
}

} // namespace hexmarch::debug
