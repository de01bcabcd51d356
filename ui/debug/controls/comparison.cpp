#include "ui/debug/controls/comparison.hpp"

#include "ui/debug/model/why_not.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

Comparison::Comparison(QWidget* parent)
    : QWidget(parent), verdict_(kit::paragraph({}, kit::Role::Strong, this)),
      table_("terms", tr("Terms of the score"), this) {
    verdict_->setObjectName("verdict");
    verdict_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    table_.view->setSelectionMode(QAbstractItemView::NoSelection);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(verdict_);
    column->addWidget(table_.view, 1);
    setMinimumWidth(kit::scaled(200));
}

void Comparison::compare(const QString& firstName, std::span<const ai::Term> first,
                         const QString& secondName, std::span<const ai::Term> second) {
    const std::vector<TermPair> pairs = compareTerms(first, second);
    say(kit::text(verdictOn(pairs)));
    table_.setColumns({tr("Term"), firstName, secondName, tr("Gap")});
    TermPair total;
    int scale = 0;
    for (const TermPair& pair : pairs) {
        total.first += pair.first;
        total.second += pair.second;
        scale = std::max(scale, std::abs(pair.gap()));
    }
    const auto addRow = [&](const QString& name, const TermPair& pair) {
        table_.model->appendRow({textCell(name), numberCell(pair.first), numberCell(pair.second),
                                 barCell(signedText(pair.gap()), pair.gap(), scale)});
    };
    for (const TermPair& pair : pairs) {
        addRow(titleOf(pair.name), pair);
    }
    addRow(tr("Score"), total);
    for (int column = 0; column < table_.model->columnCount(); ++column) {
        table_.model->item(table_.model->rowCount() - 1, column)
            ->setFont(kit::font(kit::Role::Strong));
    }
    table_.fit(0);
    table_.view->show();
}

void Comparison::list(std::span<const ai::Term> terms) {
    table_.setColumns({tr("Term"), tr("Value")});
    int scale = 0;
    qint64 total = 0;
    for (const ai::Term& term : terms) {
        scale = std::max(scale, std::abs(term.value));
        total += term.value;
    }
    for (const ai::Term& term : terms) {
        table_.model->appendRow(
            {textCell(titleOf(term.name)), barCell(signedText(term.value), term.value, scale)});
    }
    say(tr("It scores %1.").arg(kit::number(total)));
    table_.fit(0);

    table_.view->show();
}

void Comparison::say(const QString& words, bool bad) {
    verdict_->setText(words);
    kit::setRole(verdict_, bad ? kit::Role::Bad : kit::Role::Plain);
    table_.view->hide();
}

} // namespace hexmarch::debug
