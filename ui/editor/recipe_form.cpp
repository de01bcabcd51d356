#include "ui/editor/recipe_form.hpp"

#include "ui/editor/forms.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>
#include <QSpinBox>

namespace hexmarch::editor {
namespace {

constexpr int firstLandscapeRow = 3;

QSlider* amountSlider(const QString& name, int most) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(name);
    slider->setRange(0, most);
    slider->setPageStep(std::max(1, most / 7));
    return slider;
}

QLayout* withReadout(QSlider* slider, const QString& pattern) {
    QLabel* readout = kit::label(pattern.arg(slider->value()), kit::Role::Muted);
    readout->setMinimumWidth(kit::scaled(36));
    readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(slider, &QSlider::valueChanged, readout,
                     [=](int value) { readout->setText(pattern.arg(value)); });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(readout);
    return row;
}

} // namespace

RecipeForm::RecipeForm(QWidget* parent)
    : QWidget(parent), width_(numberBox(tr("Width"), mapping::Recipe::minSide, rules::maxMapSide)),
      height_(numberBox(tr("Height"), mapping::Recipe::minSide, rules::maxMapSide)),
      players_(numberBox(tr("Players"), 2, rules::maxPlayers)), symmetry_(new QComboBox),
      water_(amountSlider(tr("Water"), mapping::Recipe::maxWater)),
      mountains_(amountSlider(tr("Mountains"), mapping::Recipe::maxMountains)),
      towns_(amountSlider(tr("Towns"), mapping::Recipe::maxTowns)),
      seed_(numberBox(tr("Seed"), 0, std::numeric_limits<int>::max())) {
    symmetry_->setAccessibleName(tr("Symmetry"));
    symmetry_->addItem(tr("Automatic"));
    for (const mapping::Symmetry symmetry : mapping::allSymmetries) {
        symmetry_->addItem(kit::text(mapping::labelOf(symmetry)));
    }
    water_->setToolTip(tr("From 50%, players may start on islands of their own."));
    towns_->setToolTip(tr("For each hundred hexes of land."));
    QPushButton* another = kit::button(tr("Another"), "dice");
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, this, &RecipeForm::reroll);

    auto* size = new QHBoxLayout;
    size->addWidget(width_, 1);
    size->addWidget(kit::label("×"));
    size->addWidget(height_, 1);
    auto* luck = new QHBoxLayout;
    luck->addWidget(seed_, 1);
    luck->addWidget(another);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Size"), size);
    addField(form, players_);
    addField(form, symmetry_);
    form->addRow(water_->accessibleName(), withReadout(water_, "%1%"));
    form->addRow(mountains_->accessibleName(), withReadout(mountains_, "%1%"));
    form->addRow(towns_->accessibleName(), withReadout(towns_, "%1"));
    form->addRow(seed_->accessibleName(), luck);

    setRecipe({});
    reroll();
    for (const QSpinBox* box : {width_, height_, players_, seed_}) {
        connect(box, &QSpinBox::valueChanged, this, &RecipeForm::changed);
    }
    for (const QSlider* slider : {water_, mountains_, towns_}) {
        connect(slider, &QSlider::valueChanged, this, &RecipeForm::changed);
    }
    connect(symmetry_, &QComboBox::currentIndexChanged, this, &RecipeForm::changed);
    // The players and the symmetry must suit each other, and the one just chosen has its way.
    const auto copies = [this] {
        return mapping::copiesIn(recipe().symmetry.value_or(mapping::Symmetry::None));
    };
    connect(symmetry_, &QComboBox::activated, this, [this, copies] {
        if (players_->value() % copies() != 0) {
            players_->setValue(copies());
        }
    });
    connect(players_, &QSpinBox::valueChanged, this, [this, copies](int players) {
        if (players % copies() != 0) {
            symmetry_->setCurrentIndex(0);
        }
    });
}

mapping::Recipe RecipeForm::recipe() const {
    const int symmetry = symmetry_->currentIndex() - 1;
    return {.width = width_->value(),
            .height = height_->value(),
            .players = players_->value(),
            .symmetry =
                symmetry >= 0 ? std::optional(mapping::allSymmetries[symmetry]) : std::nullopt,
            .water = water_->value(),
            .mountains = mountains_->value(),
            .towns = towns_->value(),
            .seed = static_cast<std::uint64_t>(seed_->value())};
}

void RecipeForm::setRecipe(const mapping::Recipe& recipe) {
    {
        const QSignalBlocker quiet(this);
        width_->setValue(recipe.width);
        height_->setValue(recipe.height);
        players_->setValue(recipe.players);
        symmetry_->setCurrentIndex(recipe.symmetry ? static_cast<int>(*recipe.symmetry) + 1 : 0);
        water_->setValue(recipe.water);
        mountains_->setValue(recipe.mountains);
        towns_->setValue(recipe.towns);
        seed_->setValue(static_cast<int>(recipe.seed));
    }
    emit changed();
}

void RecipeForm::reroll() {
    seed_->setValue(QRandomGenerator::global()->bounded(1, 100'000));
}

void RecipeForm::showLandscape(bool shown) {
    auto* form = static_cast<QFormLayout*>(layout());
    for (int row = firstLandscapeRow; row < form->rowCount(); ++row) {
        form->setRowVisible(row, shown);
    }
}

} // namespace hexmarch::editor
