#pragma once

#include "ui/editor/dialogs/map_preview.hpp"

class QComboBox;
class QLabel;
class QSpinBox;

namespace hexmarch::editor {

/// Adds or takes away columns and rows at any edge.
class ResizeDialog : public PreviewDialog {
    Q_OBJECT

public:
    ResizeDialog(const rules::Map& map, const rules::Ruleset& rules, QWidget* parent);

private:
    void remake();
    void countLosses();

    rules::Map original_;
    QSpinBox* left_;
    QSpinBox* top_;
    QSpinBox* right_;
    QSpinBox* bottom_;
    QComboBox* fill_;
    QLabel* size_;
    QLabel* stagger_;
    QLabel* losses_;
};

} // namespace hexmarch::editor
