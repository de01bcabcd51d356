#include "ui/arcade/common/score_sheet.hpp"

#include "ui/arcade/common/readouts.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace hexmarch::arcade {

void ScoreSheet::show(QWidget* parent, const HighScore& latest) const {
    const Result<std::vector<HighScore>> read = highScores(tables);
    if (!read) {
        kit::showError(parent, tr("The high scores cannot be read"), kit::text(read.error()));
        return;
    }
    const std::vector<HighScore>& scores = *read;
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("High scores"));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(kit::label(tr("High scores"), kit::Role::Title));

    QTreeWidget* list =
        makeTable(tr("High scores"), {tr("Place"), pointsHeading, extraHeading, tr("Date")});
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    list->setMinimumSize(kit::scaled(500), kit::scaled(290));
    QLabel* none = kit::label(tr("Nothing here yet. Yours could be the first."), kit::Role::Muted);
    const auto fill = [=](const QString& table) {
        list->clear();
        for (const HighScore& score : scores) {
            if (score.table == table) {
                auto* row = new QTreeWidgetItem(
                    list, {kit::number(list->topLevelItemCount() + 1), kit::number(score.points),
                           kit::number(score.extra), score.date.toString(Qt::ISODate)});
                row->setSelected(score.game == latest.game);
            }
        }
        none->setVisible(list->topLevelItemCount() == 0);
    };
    if (titleOf) {
        auto* picker = new QComboBox;
        picker->setAccessibleName(tr("Table"));
        picker->addItem(titleOf(latest.table), latest.table);
        for (const HighScore& score : scores) {
            if (picker->findData(score.table) < 0) {
                picker->addItem(titleOf(score.table), score.table);
            }
        }
        QObject::connect(picker, &QComboBox::currentIndexChanged, dialog,
                         [=] { fill(picker->currentData().toString()); });
        layout->addWidget(picker);
    }
    layout->addWidget(list);
    layout->addWidget(none);
    QPushButton* close = kit::button(tr("Close"), {}, kit::Role::Primary);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    layout->addWidget(close, 0, Qt::AlignRight);
    fill(latest.table);
    close->setFocus();
    dialog->open();
}

QString ScoreSheet::enter(QWidget* screen, const HighScore& score) {
    const Result<int> place = recordScore(score);
    if (!place) {
        kit::showError(screen, tr("The score was not saved"), kit::text(place.error()));
        return {};
    }
    return *place == 0   ? QString()
           : *place == 1 ? tr("That is the best score yet!")
                         : tr("That is number %1 in the high scores.").arg(*place);
}

} // namespace hexmarch::arcade
