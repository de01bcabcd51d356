#include "ui/debug/pages/candidates_page.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/debug/controls/comparison.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/theme.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

namespace {

/// Far down the list, a term can be huge and yet have decided nothing.
constexpr std::size_t closeRivals = 5;

struct TermColumn {
    std::string name;
    /// Its largest value, either way.
    int reach = 0;
    /// The most by which it parts the chosen order from a close rival.
    int sway = 0;
};

int valueOfTerm(const ai::Candidate& candidate, const std::string& name) {
    int sum = 0;
    for (const ai::Term& term : candidate.terms) {
        sum += term.name == name ? term.value : 0;
    }
    return sum;
}

/// Those that did most to decide come first.
std::vector<TermColumn> termColumnsOf(std::span<const ai::Candidate> candidates) {
    std::vector<TermColumn> columns;
    for (const ai::Candidate& candidate : candidates) {
        for (const ai::Term& term : candidate.terms) {
            auto column = std::ranges::find(columns, term.name, &TermColumn::name);
            if (column == columns.end()) {
                column = columns.insert(column, {term.name});
            }
            column->reach = std::max(column->reach, std::abs(term.value));
        }
    }
    for (TermColumn& column : columns) {
        const int chosen = valueOfTerm(candidates.front(), column.name);
        for (const ai::Candidate& rival :
             candidates.first(std::min(closeRivals, candidates.size()))) {
            column.sway = std::max(column.sway, std::abs(valueOfTerm(rival, column.name) - chosen));
        }
    }
    std::ranges::stable_sort(columns, std::greater(), [](const TermColumn& column) {
        return std::pair(column.sway, column.reach);
    });
    return columns;
}

QString rankText(int place) {
    return '#' + QString::number(place + 1);
}

} // namespace

CandidatesPage::CandidatesPage(Inspector& inspector, Easel& easel)
    : Page(inspector, easel), table_("candidates", tr("Candidates"), body()),
      comparison_(new Comparison(body())) {
    panes()->addWidget(table_.view, 3);
    panes()->addWidget(comparison_, 2);
    table_.view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_.view->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    table_.view->setSortingEnabled(true);
    table_.view->viewport()->installEventFilter(this);
    connect(table_.view, &QTableView::entered, this, [this](const QModelIndex& index) {
        draw(index.siblingAtColumn(0).data(placeRole).toInt());
    });
    connect(table_.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CandidatesPage::compare);
}

void CandidatesPage::refresh() {
    // First, since hiding the table from under the mouse draws whatever rows it has selected.
    fill();
    const Subject* subject = inspector().subject();
    if (!subject) {
        const bool fogged = inspector().isFogged();
        setNotice(fogged ? tr("The fog hides the enemy's reasons, as it hides its units.")
                         : tr("When a computer has moved, click one of its units on the board to "
                              "see what it weighed."),
                  fogged);
    } else if (inspector().candidates().empty()) {
        setNotice(subject->hasReason()
                      ? tr("No scores came with this order. “Why not?” tries it against any other.")
                      : tr("No reason came with this order. “Why not?” scores it beside any other, "
                           "and “What if?” shows what a computer would have done."));
    } else {
        setNotice({});
    }
    compare();
}

void CandidatesPage::fill() {
    const std::span<const ai::Candidate> candidates = inspector().candidates();
    const std::vector<TermColumn> columns = termColumnsOf(candidates);
    QStringList titles{"#", tr("Order"), tr("Score")};
    for (const TermColumn& column : columns) {
        titles << titleOf(column.name);
    }
    const QSignalBlocker quiet(table_.view->selectionModel());
    table_.setColumns(titles);
    for (int place = 0; place < std::ssize(candidates); ++place) {
        const ai::Candidate& candidate = candidates[place];
        QList<QStandardItem*> row{
            numberCell(place + 1),
            textCell(candidateText(candidate, inspector().subject()->state())),
            numberCell(candidate.score())};
        row[0]->setData(place, placeRole);
        row[2]->setFont(kit::font(kit::Role::Strong));
        if (place == 0) {
            for (QStandardItem* cell : row) {
                cell->setForeground(kit::colour::accent);
            }
        }
        for (const TermColumn& column : columns) {
            const int value = valueOfTerm(candidate, column.name);
            row << barCell(value != 0 ? signedText(value) : QString(), value, column.reach);
        }
        table_.model->appendRow(row);
    }
    table_.view->sortByColumn(0, Qt::AscendingOrder);
}

std::vector<int> CandidatesPage::selected() const {
    std::vector<int> places;
    for (const QModelIndex& index : table_.view->selectionModel()->selectedRows()) {
        places.push_back(index.data(placeRole).toInt());
    }
    std::ranges::sort(places);
    return places;
}

void CandidatesPage::compare() {
    const std::span<const ai::Candidate> candidates = inspector().candidates();
    const std::vector<int> places = selected();
    comparison_->setVisible(!places.empty());
    if (!places.empty()) {
        inspector().pinSubject();
        const int first = places.size() > 1 ? places.front() : 0;
        const int second = places.back();
        if (first == second) {
            comparison_->list(candidates[first].terms);
        } else {
            comparison_->compare(rankText(first), candidates[first].terms, rankText(second),
                                 candidates[second].terms);
        }
    }
    panes()->activate();
    table_.fit(1);
    draw(std::nullopt);
}

void CandidatesPage::draw(std::optional<int> hovered) {
    std::vector<int> places = selected();
    if (hovered) {
        places.push_back(*hovered);
    }
    // The subject may have changed before this page has heard.
    std::erase_if(places, [&](int place) { return place >= std::ssize(inspector().candidates()); });
    Sketch sketch;
    for (const int place : places) {
        sketch.addCandidate(inspector().candidates()[place], inspector().subject()->state(),
                            place == 0 ? chosenInk : rivalInk);
    }
    if (std::ranges::any_of(places, [](int place) { return place > 0; })) {
        sketch.keys = {{rivalInk, tr("Compared")}};
    }
    easel().setSketch(std::move(sketch));
}

void CandidatesPage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    // Queued, since the table has yet to get its new width.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (table_.model->rowCount() > 0) {
                table_.fit(1);
            }
        },
        Qt::QueuedConnection);
}

bool CandidatesPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave && isVisible()) {
        draw(std::nullopt);
    }
    return false;
}

bool CandidatesPage::click(hex::Hex at) {
    if (!inspector().isPinned() || inspector().screen().shownView().known().unitAt(at)) {
        return false;
    }
    const std::span<const ai::Candidate> candidates = inspector().candidates();
    auto found = std::ranges::find(candidates, at, &ai::Candidate::goal);
    if (found == candidates.end()) {
        found = std::ranges::find_if(candidates, [&](const ai::Candidate& candidate) {
            return candidate.order.action < rules::Action::End && candidate.order.to == at;
        });
    }
    const QModelIndexList rows =
        table_.model->match(table_.model->index(0, 0), placeRole,
                            static_cast<int>(found - candidates.begin()), 1, Qt::MatchExactly);
    if (!rows.isEmpty()) {
        table_.view->selectRow(rows.front().row());
    }
    return !rows.isEmpty();
}

} // namespace hexmarch::debug
