#pragma once

#include "core/rules/unit.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QTreeView;

namespace hexmarch::debug {

class Inspector;

/// The tree of decisions, under its filters.
class DecisionList : public QWidget {
    Q_OBJECT

public:
    DecisionList(Inspector& inspector, QWidget* parent);

private:
    void buildFilters();
    void listUnits();
    void applyFilter();
    void clearFilter();
    void showOnly(const rules::Unit& unit);
    void markSubject();
    void openDay(const QModelIndex& day);
    void onReset();
    void showEmptiness();

    Inspector& inspector_;
    QLineEdit* text_;
    QComboBox* side_;
    QComboBox* unit_;
    QComboBox* kind_;
    QToolButton* clear_;
    QTreeView* tree_;
    QLabel* empty_;
    bool marking_ = false;
    bool unitClicked_ = false;
};

} // namespace hexmarch::debug
