#include "ui/debug/controls/bars.hpp"

#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const double share = index.data(barRole).toDouble();
    if (share == 0) {
        return;
    }
    const QRectF track = QRectF(option.rect).adjusted(3, 3, -1, -3);
    const double length = std::max(2.0, track.width() * std::abs(share));
    QColor colour = share > 0 ? kit::colour::good : kit::colour::bad;
    colour.setAlphaF(0.36F);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawRoundedRect(QRectF(share > 0 ? track.left() : track.right() - length, track.top(),
                                    length, track.height()),
                             2, 2);
    painter->restore();
}

QStandardItem* textCell(const QString& words) {
    auto* cell = new QStandardItem(words);
    cell->setData(words, sortRole);
    cell->setToolTip(kit::plainTip(words));
    return cell;
}

QStandardItem* numberCell(qint64 value) {
    auto* cell = new QStandardItem(kit::number(value));
    cell->setData(value, sortRole);
    cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return cell;
}

QStandardItem* barCell(const QString& words, double value, double scale) {
    auto* cell = new QStandardItem(words);
    cell->setData(value, sortRole);
    cell->setData(scale > 0 ? std::clamp(value / scale, -1.0, 1.0) : 0.0, barRole);
    cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return cell;
}

Table::Table(const QString& objectName, const QString& accessibleName, QWidget* parent)
    : view(new QTableView(parent)), model(new QStandardItemModel(view)) {
    model->setSortRole(sortRole);
    view->setObjectName(objectName);
    view->setAccessibleName(accessibleName);
    view->setModel(model);
    view->setItemDelegate(new BarDelegate(view));
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setMouseTracking(true);
    view->setMinimumSize(kit::scaled(120), kit::scaled(60));
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(kit::scaled(22));
    view->verticalHeader()->setDefaultSectionSize(kit::scaled(22));
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setMinimumSectionSize(kit::scaled(28));
    view->horizontalHeader()->setResizeContentsPrecision(40);
}

void Table::setColumns(const QStringList& titles) const {
    model->clear();
    model->setHorizontalHeaderLabels(titles);
}

void Table::fit(int stretched) const {
    QHeaderView* header = view->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Interactive);
    // Shown, the arrow has room kept for it in every column.
    header->setSortIndicatorShown(false);
    view->resizeColumnsToContents();
    header->setSortIndicatorShown(view->isSortingEnabled());
    std::vector<int> barred;
    for (int column = 0; column < model->columnCount(); ++column) {
        const bool hasBar = model->index(0, column).data(barRole).isValid();
        if (hasBar) {
            barred.push_back(column);
        }
        header->resizeSection(column, std::max(header->sectionSize(column) + kit::scaled(12),
                                               hasBar ? kit::scaled(64) : 0));
    }
    const int bars = static_cast<int>(barred.size());
    const int spare = view->viewport()->width() - header->length();
    for (const int column : barred) {
        header->resizeSection(column, header->sectionSize(column) +
                                          std::clamp(spare / (bars + 1), 0, kit::scaled(120)));
    }
    // With no room to spare, stretching would squeeze the column to nothing.
    const int others = header->length() - header->sectionSize(stretched);
    const int least = std::min(header->sectionSize(stretched), kit::scaled(300));
    if (model->columnCount() <= 4 || others + least <= view->viewport()->width()) {
        header->setSectionResizeMode(stretched, QHeaderView::Stretch);
    } else {
        header->resizeSection(stretched, least);
    }
}

} // namespace hexmarch::debug
