#include "ui/arcade/common/readouts.hpp"

#include "ui/kit/theme.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QTreeWidget>

namespace hexmarch::arcade {

QTreeWidget* makeTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setFocusPolicy(Qt::NoFocus);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setMinimumSectionSize(kit::scaled(56));
    return table;
}

void setRows(QTreeWidget* table, const QList<QStringList>& rows) {
    while (table->topLevelItemCount() > rows.size()) {
        delete table->takeTopLevelItem(table->topLevelItemCount() - 1);
    }
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < table->topLevelItemCount() ? table->topLevelItem(row)
                                                                 : new QTreeWidgetItem(table);
        for (int column = 0; column < rows[row].size(); ++column) {
            item->setText(column, rows[row][column]);
        }
    }
}

QWidget* withSidePanel(QWidget* field, QWidget* panel, int width) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(kit::scaled(width));
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(field, 1);
    row->addWidget(scroller);
    return page;
}

} // namespace hexmarch::arcade
