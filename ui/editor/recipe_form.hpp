#pragma once

#include "core/mapping/generate.hpp"

#include <QWidget>

class QComboBox;
class QSlider;
class QSpinBox;

namespace hexmarch::editor {

/// The generator's options: size, players, symmetry, water, mountains, towns and seed.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// Starts with a fresh seed.
    explicit RecipeForm(QWidget* parent = nullptr);

    [[nodiscard]] mapping::Recipe recipe() const;
    void setRecipe(const mapping::Recipe& recipe);
    /// Picks another seed.
    void reroll();
    /// Hides the options that a blank map has no use for.
    void showLandscape(bool shown);

signals:
    void changed();

private:
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* players_;
    QComboBox* symmetry_;
    QSlider* water_;
    QSlider* mountains_;
    QSlider* towns_;
    QSpinBox* seed_;
};

} // namespace hexmarch::editor
