#include "ui/editor/dialogs/new_map_dialog.hpp"

#include "ui/editor/recipe_form.hpp"

#include <QBoxLayout>
#include <QRadioButton>

namespace hexmarch::editor {

NewMapDialog::NewMapDialog(const mapping::Recipe& recipe, bool generated,
                           const rules::Ruleset& rules, QWidget* parent)
    : PreviewDialog(rules, parent), landscape_(new QRadioButton(tr("A generated landscape"))),
      form_(new RecipeForm) {
    auto* plains = new QRadioButton(tr("Open plains, with a base for each player"));
    auto* column = new QVBoxLayout;
    column->addWidget(plains);
    column->addWidget(landscape_);
    column->addSpacing(8);
    column->addWidget(form_);
    column->addStretch();
    arrange(tr("New map"), column, tr("Create"));
    QRadioButton* kind = generated ? landscape_ : plains;
    kind->setChecked(true);
    kind->setFocus();
    form_->setRecipe(recipe);
    form_->reroll();
    connect(form_, &RecipeForm::changed, this, &NewMapDialog::remake);
    connect(landscape_, &QRadioButton::toggled, this, &NewMapDialog::remake);
    remake();
}

mapping::Recipe NewMapDialog::recipe() const {
    return form_->recipe();
}

bool NewMapDialog::generated() const {
    return landscape_->isChecked();
}

void NewMapDialog::remake() {
    form_->showLandscape(generated());
    preview().request(
        [recipe = recipe(), generated = generated()](const std::stop_token& stop) mutable {
            // A blank map shows no seed, so it is the same every time.
            recipe.seed = generated ? recipe.seed : mapping::Recipe{}.seed;
            return generated ? mapping::generate(recipe, stop) : mapping::blankMap(recipe);
        });
}

} // namespace hexmarch::editor
