#include "ui/debug/controls/decision_list.hpp"

#include "ui/board/pictures.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeView>

namespace hexmarch::debug {

namespace {

/// A filtered tree with no more days than this is shown with every day open.
constexpr int mostOpenDays = 40;

/// Fills itself as it opens, since a long game has a thousand units.
class LateComboBox : public QComboBox {
public:
    LateComboBox(std::function<void()> fill, QWidget* parent)
        : QComboBox(parent), fill_(std::move(fill)) {}

    void showPopup() override {
        fill_();
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + kit::scaled(40));
        QComboBox::showPopup();
    }

private:
    std::function<void()> fill_;
};

std::optional<int> chosenIn(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(box->currentData().toInt()) : std::nullopt;
}

void addUnitTo(QComboBox* box, const rules::Unit& unit, const rules::Ruleset& rules) {

    box->addItem(board::unitIcon(rules.units[unit.type].look, unit.owner),
                 kit::text(rules::labelOf(unit, rules)), unit.id);
}

} // namespace

DecisionList::DecisionList(Inspector& inspector, QWidget* parent)
    : QWidget(parent), inspector_(inspector), text_(new QLineEdit(this)),
      side_(new LateComboBox([] {}, this)), unit_(new LateComboBox([this] { listUnits(); }, this)),
      kind_(new LateComboBox([] {}, this)), tree_(new QTreeView(this)),
      empty_(kit::paragraph({}, kit::Role::Muted, tree_->viewport())) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    buildFilters();
    column->addWidget(tree_, 1);

    Journal& journal = inspector.journal();
    tree_->setObjectName("decisions");
    tree_->setAccessibleName(tr("Decisions"));
    tree_->setModel(&journal);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(kit::scaled(12));
    tree_->setIconSize(QSize(kit::scaled(20), kit::scaled(20)));
    tree_->setMinimumHeight(kit::scaled(60));
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(tree_->viewport()))->addWidget(empty_);

    const auto choose = [this](const QModelIndex& index) {
        const std::optional<int> order = inspector_.journal().orderAt(index);
        const Subject* subject = inspector_.subject();
        const bool shown = inspector_.isPinned() && subject && subject->index == order &&
                           subject->origin == Subject::Origin::Played;
        if (order && !marking_ && !shown) {
            inspector_.select(*order);
        }
    };
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, choose);
    connect(tree_, &QTreeView::clicked, this, choose);
    connect(tree_, &QTreeView::expanded, this, &DecisionList::openDay);
    connect(&journal, &Journal::modelReset, this, &DecisionList::onReset);
    connect(&journal, &Journal::rowsInserted, this, &DecisionList::showEmptiness);
    connect(&inspector, &Inspector::subjectChanged, this, &DecisionList::markSubject);
    connect(&inspector, &Inspector::unitFound, this, &DecisionList::showOnly);
    connect(&inspector, &Inspector::invalidated, this, [this] {
        unit_->setCurrentIndex(0);
        unit_->model()->removeRows(1, unit_->count() - 1);
    });
    onReset();
}

void DecisionList::buildFilters() {
    text_->setObjectName("textFilter");
    text_->setPlaceholderText(tr("Search"));
    text_->setAccessibleName(tr("Search the decisions"));
    text_->setMinimumWidth(kit::scaled(60));
    connect(text_, &QLineEdit::textChanged, this, &DecisionList::applyFilter);
    // A unit that was only clicked on the board should not narrow a search.
    connect(text_, &QLineEdit::textEdited, this, [this] {
        if (std::exchange(unitClicked_, false)) {
            unit_->setCurrentIndex(0);
        }
    });
    connect(unit_, &QComboBox::activated, this, [this] { unitClicked_ = false; });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(text_, 5);
    for (const auto& [box, name, title, stretch] :
         {std::tuple(side_, "sideFilter", tr("Side"), 4),
          std::tuple(unit_, "unitFilter", tr("Unit"), 7),
          std::tuple(kind_, "kindFilter", tr("Kind"), 4)}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->addItem(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(2);
        connect(box, &QComboBox::currentIndexChanged, this, &DecisionList::applyFilter);
        row->addWidget(box, stretch);
    }
    const rules::Battlefield& field = inspector_.match().game().field();
    for (rules::PlayerId side = 0; side < field.playerCount(); ++side) {
        side_->addItem(sideText(field, side), side);
    }
    for (int kind = 0; kind <= static_cast<int>(rules::Action::End); ++kind) {
        kind_->addItem(actionTitle(static_cast<rules::Action>(kind)), kind);
    }
    auto* clear = new QAction(kit::icon("close"), tr("Show every decision"), this);
    connect(clear, &QAction::triggered, this, &DecisionList::clearFilter);
    clear_ = kit::toolButton(clear, this);
    clear_->setObjectName("clearFilter");
    clear->setEnabled(false);
    row->addWidget(clear_);
    static_cast<QBoxLayout*>(layout())->addLayout(row);
}

void DecisionList::listUnits() {
    const std::optional<int> side = chosenIn(side_);
    const std::optional<int> chosen = chosenIn(unit_);
    const QSignalBlocker quiet(unit_);
    unit_->model()->removeRows(1, unit_->count() - 1);
    for (const rules::Unit& unit : inspector_.journal().actors()) {
        if (!side || unit.owner == side || unit.id == chosen) {
            addUnitTo(unit_, unit, inspector_.match().state().rules());
        }
    }
    unit_->setCurrentIndex(chosen ? std::max(0, unit_->findData(*chosen)) : 0);
}

void DecisionList::applyFilter() {
    Filter filter{
        .side = chosenIn(side_), .unit = chosenIn(unit_), .text = text_->text().trimmed()};
    if (const std::optional<int> kind = chosenIn(kind_)) {
        filter.kind = static_cast<rules::Action>(*kind);
    }
    clear_->defaultAction()->setEnabled(filter != Filter());
    inspector_.journal().setFilter(std::move(filter));
}

void DecisionList::clearFilter() {
    text_->clear();
    for (QComboBox* box : {side_, kind_, unit_}) {
        box->setCurrentIndex(0);
    }
}

void DecisionList::showOnly(const rules::Unit& unit) {
    text_->clear();
    side_->setCurrentIndex(0);
    kind_->setCurrentIndex(0);
    if (unit_->findData(unit.id) < 0) {
        addUnitTo(unit_, unit, inspector_.match().state().rules());
    }
    unit_->setCurrentIndex(unit_->findData(unit.id));
    unitClicked_ = true;
}

void DecisionList::openDay(const QModelIndex& day) {
    for (int row = 0; !day.parent().isValid() && row < tree_->model()->rowCount(day); ++row) {
        tree_->expand(tree_->model()->index(row, 0, day));
    }
}

void DecisionList::onReset() {
    const Journal& journal = inspector_.journal();
    if (journal.filter() != Filter() && journal.rowCount({}) <= mostOpenDays) {
        tree_->expandAll();
    }
    showEmptiness();
    markSubject();
}

void DecisionList::showEmptiness() {
    const Journal& journal = inspector_.journal();
    empty_->setVisible(journal.rowCount({}) == 0);
    empty_->setText(journal.filter() != Filter()
                        ? tr("No decision fits these filters.")
                        : tr("Each order will be listed here as it is given."));
}

void DecisionList::markSubject() {
    const Subject* subject = inspector_.subject();
    const QScopedValueRollback marking(marking_, true);
    const QModelIndex index =
        subject ? inspector_.journal().indexOf(subject->index) : QModelIndex();
    tree_->setCurrentIndex(index);
    if (index.isValid()) {
        tree_->expand(index.parent().parent());
        tree_->scrollTo(index);
    } else if (const int days = tree_->model()->rowCount(); !subject && days > 0) {
        const bool atStart = inspector_.place() == 0;
        tree_->expand(tree_->model()->index(atStart ? 0 : days - 1, 0));
        atStart ? tree_->scrollToTop() : tree_->scrollToBottom();
    }
}

} // namespace hexmarch::debug
