#pragma once

#include "core/mapping/generate.hpp"
#include "ui/editor/dialogs/map_preview.hpp"

class QRadioButton;

namespace hexmarch::editor {

class RecipeForm;

/// Starts a map from open plains with a base for each player, or from the generator.
class NewMapDialog : public PreviewDialog {
    Q_OBJECT

public:
    NewMapDialog(const mapping::Recipe& recipe, bool generated, const rules::Ruleset& rules,
                 QWidget* parent);

    [[nodiscard]] mapping::Recipe recipe() const;
    [[nodiscard]] bool generated() const;

private:
    void remake();

    QRadioButton* landscape_;
    RecipeForm* form_;
};

} // namespace hexmarch::editor
