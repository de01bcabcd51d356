#include "ui/debug/pages/search_page.hpp"

#include "core/rules/play.hpp"
#include "ui/debug/controls/comparison.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

namespace {

/// A line as ghost moves and in words.
struct DrawnLine {
    Sketch sketch;
    QStringList words;
};

DrawnLine drawLine(const Study& search, const ai::Line& line, const QColor& ink, bool withReply) {
    rules::State state = search.question.view.known();
    DrawnLine drawn;
    for (const rules::Unit& guess : search.insight.believed) {
        if (!state.unit(guess.id) && !state.unitAt(guess.at)) {
            state.apply(rules::event::Appeared{guess});
        }
    }
    const auto follow = [&](const rules::Order& order, const QColor& colour, bool dashed) {
        drawn.words << orderText(order, state);
        const rules::Unit* unit = state.unit(order.unit);
        if (order.action != rules::Action::Wait || (unit && unit->at != order.to)) {
            drawn.sketch.addOrder(order, state, colour, dashed);
        }
        (void)rules::play(state, order);
    };
    for (const rules::Order& order : line.orders) {
        follow(order, ink, false);
    }
    if (withReply && state.toMove() == search.question.view.player()) {
        (void)rules::play(state, rules::Order::end());
    }
    for (const rules::Order& order : withReply ? line.reply : std::vector<rules::Order>()) {
        follow(order, forbiddenInk, true);
    }
    drawn.sketch.keys = {{ink, SearchPage::tr("This plan")}};
    if (withReply) {
        drawn.sketch.keys.push_back({forbiddenInk, SearchPage::tr("Expected reply")});
    }
    for (board::Arrow& arrow : drawn.sketch.arrows) {
        arrow.width = std::min(arrow.width, 0.7);
    }
    return drawn;
}

} // namespace

SearchPage::SearchPage(Inspector& inspector, Easel& easel)
    : Page(inspector, easel), lines_("lines", tr("Plans"), body()),
      reply_(new QCheckBox(tr("Show the expected reply"), body())),
      comparison_(new Comparison(body())), work_(kit::paragraph({}, kit::Role::Plain, body())),
      phases_("phases", tr("Time by phase"), body()),
      wholeTurn_(kit::button(tr("Plans for the whole turn"), "first", kit::Role::Flat, body())) {
    wholeTurn_->setObjectName("wholeTurn");
    wholeTurn_->setToolTip(tr(
        "The general plans its turn before its first order, then checks each order as it comes."));
    reply_->setChecked(true);
    work_->setObjectName("work");
    phases_.view->setSelectionMode(QAbstractItemView::NoSelection);
    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    left->addWidget(lines_.view, 1);
    left->addWidget(reply_);
    auto* right = new QVBoxLayout;
    right->setSpacing(4);
    right->addWidget(work_);
    right->addWidget(phases_.view, 1);
    right->addWidget(wholeTurn_);
    panes()->addLayout(left, 4);
    panes()->addWidget(comparison_, 4);
    panes()->addLayout(right, 3);
    connect(lines_.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SearchPage::showLine);
    connect(wholeTurn_, &QPushButton::clicked, this,
            [this] { this->inspector().select(startOfTurn()); });
    connect(reply_, &QCheckBox::toggled, this, &SearchPage::showLine);
}

void SearchPage::enter() {
    inspector().pinSubject();
    refresh();
}

void SearchPage::refresh() {
    const Subject* subject = inspector().subject();
    const std::shared_ptr<const Study>& study = inspector().study();
    if (!subject || !subject->hasReason()) {
        setNotice(tr("Select a computer's decision to see how it searched."));
        return;
    }
    if (!study) {
        setNotice(inspector().obstacle().isEmpty() ? tr("Asking the computer again…")
                                                   : tr("The search is not part of the record."));
        return;
    }
    setNotice({});
    wholeTurn_->setVisible(subject->mind.plansTurns() && startOfTurn() != subject->index);
    listPhases(*study);
    listLines(*study);
}

void SearchPage::listLines(const Study& search) {
    const std::vector<ai::Line>& lines = search.insight.lines;
    lines_.setColumns({tr("Plan"), tr("Score")});
    lines_.view->setVisible(!lines.empty());
    reply_->setVisible(!lines.empty());
    panes()->setStretch(0, lines.empty() ? 0 : 4);
    for (const ai::Line& line : lines) {
        QStandardItem* title = textCell(kit::text(line.title));
        title->setToolTip(kit::plainTip(drawLine(search, line, {}, true).words.join('\n')));
        if (&line == &lines.front()) {
            title->setForeground(kit::colour::accent);
        }
        lines_.model->appendRow({title, numberCell(ai::Candidate{.terms = line.terms}.score())});
    }
    lines_.fit(0);
    if (lines.empty()) {
        comparison_->say(tr("%1 played no turns out for this decision. The general does so for its "
                            "units' moves.")
                             .arg(kit::text(inspector().subject()->mind.title())));
        return;
    }
    lines_.view->selectRow(0);
}

void SearchPage::listPhases(const Study& search) {
    const auto milliseconds = [](double time) {
        return tr("%L1 ms").arg(time, 0, 'f', time < 10 ? 2 : 0);
    };
    double total = 0;
    for (const Phase& phase : search.phases) {
        total += phase.time.count();
    }
    phases_.setColumns({tr("Phase"), tr("Time")});
    for (const Phase& phase : search.phases) {
        phases_.model->appendRow(
            {textCell(titleOf(phase.name)),
             barCell(milliseconds(phase.time.count()), phase.time.count(), total)});
    }
    phases_.fit(0);

    phases_.view->setVisible(!search.phases.empty());
    work_->setVisible(search.insight.positions > 0);
    work_->setText(tr("Positions looked at: %1").arg(kit::number(search.insight.positions)));
}

void SearchPage::showLine() {
    const QModelIndexList rows = lines_.view->selectionModel()->selectedRows();
    if (rows.isEmpty() || !inspector().study()) {
        return;
    }
    const Study& search = *inspector().study();
    const ai::Line& best = search.insight.lines.front();
    const ai::Line& line = search.insight.lines[rows.front().row()];
    if (&line == &best) {
        comparison_->list(best.terms);
    } else {
        comparison_->compare(tr("Best"), best.terms, tr("This"), line.terms);
    }
    if (inspector().isPinned()) {
        easel().setSketch(
            drawLine(search, line, &line == &best ? chosenInk : rivalInk, reply_->isChecked())
                .sketch,
            true);
    }
}

int SearchPage::startOfTurn() const {
    const Subject& subject = *inspector().subject();
    const std::span<const rules::Entry> history = inspector().match().game().history();
    int start = subject.index;
    while (subject.isReal() && start > 0 && history[start - 1].player == subject.player()) {
        --start;
    }
    return start;
}

} // namespace hexmarch::debug
