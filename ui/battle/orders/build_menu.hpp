#pragma once

#include "core/rules/order.hpp"
#include "core/rules/state.hpp"

#include <QFrame>

class QLabel;
class QTreeWidget;

namespace hexmarch::battle {

/// What a site can build: each type's price and move, what it beats and what beats it.
class BuildMenu : public QFrame {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    BuildMenu(rules::State known, const rules::Property& site, QWidget* parent);

    /// Opens beside this rectangle of its parent, and within the window.
    void popup(const QRect& beside);

signals:
    void chosen(const hexmarch::rules::Order& order);

private:
    void addRow(rules::TypeId type);
    [[nodiscard]] rules::Order currentOrder() const;
    void describeCurrent();
    void choose();

    rules::State known_;
    hex::Hex site_;
    QTreeWidget* list_;
    QLabel* role_;
    QLabel* matchups_;
    QLabel* refusal_;
};

} // namespace hexmarch::battle
