#pragma once

#include <QStringList>

class QTreeWidget;
class QWidget;

namespace hexmarch::arcade {

/// A flat, read-only table that leaves the keyboard with the game.
QTreeWidget* makeTable(const QString& name, const QStringList& headings);
/// Changes the rows in place, so that the table keeps its scroll position.
void setRows(QTreeWidget* table, const QList<QStringList>& rows);

/// A playing field with a column of cards beside it, which scrolls if the window is short.
QWidget* withSidePanel(QWidget* field, QWidget* panel, int width);

} // namespace hexmarch::arcade
