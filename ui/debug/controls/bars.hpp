#pragma once

#include <QStyledItemDelegate>

class QStandardItem;
class QStandardItemModel;
class QTableView;

namespace hexmarch::debug {

/// What a cell sorts by.
inline constexpr int sortRole = Qt::UserRole;
/// The length of a cell's bar, from -1 to 1.
inline constexpr int barRole = Qt::UserRole + 1;
/// The place of a row's thing in its own list, however the table is sorted.
inline constexpr int placeRole = Qt::UserRole + 2;

/// Draws a bar behind a number: green from the left for a gain, red from the right for a loss.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

QStandardItem* textCell(const QString& words);
QStandardItem* numberCell(qint64 value);
/// A bar that is full at `scale`.
QStandardItem* barCell(const QString& words, double value, double scale);

/// A compact, read-only table of whole rows, over a model of its own.
struct Table {
    Table(const QString& objectName, const QString& accessibleName, QWidget* parent);

    /// Empties it.
    void setColumns(const QStringList& titles) const;
    /// Sizes the columns to their contents, and shares what is left between the bars and one of
    /// them.
    void fit(int stretched) const;

    QTableView* view;
    QStandardItemModel* model;
};

} // namespace hexmarch::debug
