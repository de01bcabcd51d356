#pragma once

#include "core/mapping/fairness.hpp"

#include <QWidget>

class QAction;
class QLabel;
class QTreeWidget;

namespace hexmarch::editor {

/// Whether the map is fair on paper, and why.
class FairnessPanel : public QWidget {
    Q_OBJECT

public:
    /// `overlay` shows the race for each property on the map.
    explicit FairnessPanel(QAction* overlay, QWidget* parent = nullptr);

    void setFairness(const rules::Map& map, const mapping::Fairness& fairness);
    /// In a word or two.
    static QString titleOf(mapping::Verdict verdict);

private:
    QLabel* verdict_;
    QLabel* reasons_;
    QTreeWidget* shares_;
};

} // namespace hexmarch::editor
