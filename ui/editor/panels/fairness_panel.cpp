#include "ui/editor/panels/fairness_panel.hpp"

#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace hexmarch::editor {

FairnessPanel::FairnessPanel(QAction* overlay, QWidget* parent)
    : QWidget(parent), verdict_(kit::paragraph()), reasons_(kit::paragraph()),
      shares_(new QTreeWidget) {
    verdict_->setObjectName("verdict");
    reasons_->setObjectName("reasons");
    shares_->setAccessibleName(tr("Properties by side"));
    shares_->setHeaderLabels({tr("Side"), tr("Owns"), tr("First"), tr("Tied")});
    shares_->headerItem()->setToolTip(2, tr("Neutral properties that it reaches before any enemy"));
    shares_->headerItem()->setToolTip(3, tr("Those that an enemy reaches on the same day"));
    shares_->setRootIsDecorated(false);
    shares_->setSelectionMode(QAbstractItemView::NoSelection);
    shares_->header()->setStretchLastSection(false);
    shares_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    shares_->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* shown = new QCheckBox(tr("Show who gets where first"));
    connect(shown, &QCheckBox::toggled, overlay, &QAction::setChecked);
    connect(overlay, &QAction::toggled, shown, &QCheckBox::setChecked);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(verdict_);
    column->addWidget(reasons_);
    column->addWidget(shares_);
    column->addWidget(shown);
    column->addWidget(kit::paragraph(
        tr("Each ring gives the first side to arrive on foot, and the day. = is a tie."),
        kit::Role::Muted));
    column->addStretch();
}

QString FairnessPanel::titleOf(mapping::Verdict verdict) {
    switch (verdict) {
    case mapping::Verdict::Even:
        return tr("Fair on paper");
    case mapping::Verdict::Close:
        return tr("Nearly fair");
    case mapping::Verdict::Uneven:
        return tr("Not fair");
    default:
        return tr("No opponents yet");
    }
}

void FairnessPanel::setFairness(const rules::Map& map, const mapping::Fairness& fairness) {
    verdict_->setText(titleOf(fairness.verdict));
    kit::setRole(verdict_, kit::Role::Heading);
    QStringList reasons;
    for (const Phrase& reason : fairness.reasons) {
        reasons << "• " + kit::text(reason);
    }
    if (fairness.verdict == mapping::Verdict::Even) {
        reasons << tr("Every side starts with as much, and reaches as many properties as soon. "
                      "The balance test shows what moving first is worth.");
    }
    reasons_->setText(reasons.join('\n'));

    shares_->clear();
    for (const mapping::Share& share : fairness.shares) {
        if (share.team.back() >= std::ssize(map.players)) {
            continue;
        }
        auto* row = new QTreeWidgetItem(
            shares_, {kit::text(mapping::nameOfTeam(map, share.team)), QString::number(share.owned),
                      QString::number(share.first), QString::number(share.contested)});
        row->setIcon(0, board::emblemIcon(share.team[0]));
    }
    shares_->setFixedHeight(shares_->header()->sizeHint().height() + 8 +
                            (shares_->sizeHintForRow(0) * shares_->topLevelItemCount()));
}

} // namespace hexmarch::editor
