#include "ui/editor/dialogs/resize_dialog.hpp"

#include "core/mapping/edit/patch.hpp"
#include "core/mapping/edit/reshape.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/widgets.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace hexmarch::editor {
namespace {

QSpinBox* marginBox(const QString& name) {
    return numberBox(name, 1 - rules::maxMapSide, rules::maxMapSide - 1);
}

} // namespace

ResizeDialog::ResizeDialog(const rules::Map& map, const rules::Ruleset& rules, QWidget* parent)
    : PreviewDialog(rules, parent), original_(map), left_(marginBox(tr("Left"))),
      top_(marginBox(tr("Top"))), right_(marginBox(tr("Right"))), bottom_(marginBox(tr("Bottom"))),
      fill_(new QComboBox), size_(kit::label({}, kit::Role::Strong)),
      stagger_(kit::paragraph(tr("An odd number on the left adds a row, so that every hex keeps "
                                 "its neighbours."),
                              kit::Role::Muted)),
      losses_(kit::paragraph({}, kit::Role::Bad)) {
    fill_->setAccessibleName(tr("Fill with"));
    fill_->addItem(tr("Sea or plains, to match"));
    for (const rules::Terrain terrain : rules::allTerrains) {
        if (!rules::isProperty(terrain)) {
            fill_->addItem(board::terrainIcon(terrain), terrainTitle(terrain));
        }
    }
    auto* form = new QFormLayout;
    form->addRow(kit::paragraph(tr("Columns and rows to add at each edge. A number below 0 takes "
                                   "them away."),
                                kit::Role::Muted));
    for (QSpinBox* box : {left_, right_, top_, bottom_}) {
        addField(form, box);
        connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::remake);
    }
    addField(form, fill_);
    form->addRow(tr("Size"), size_);
    form->addRow(stagger_);
    form->addRow(losses_);
    arrange(tr("Resize the map"), form, tr("Resize"));
    connect(fill_, &QComboBox::currentIndexChanged, this, &ResizeDialog::remake);
    connect(&preview(), &MapPreview::ready, this, &ResizeDialog::countLosses);
    remake();
    left_->setFocus();
    left_->selectAll();
}

void ResizeDialog::remake() {
    const mapping::Margins margins{left_->value(), top_->value(), right_->value(),
                                   bottom_->value()};
    const hex::Shape shape = mapping::shapeAfter(original_.shape(), margins);
    size_->setText(QString("%1×%2  →  %3×%4")
                       .arg(original_.terrain.width())
                       .arg(original_.terrain.height())
                       .arg(shape.width())
                       .arg(shape.height()));
    stagger_->setVisible(margins.left % 2 != 0);
    const int fill = fill_->currentIndex() - 1;
    preview().request([map = original_, margins, fill](const std::stop_token&) {
        return mapping::resized(map, margins,
                                fill >= 0 ? std::optional(rules::allTerrains[fill]) : std::nullopt);
    });
}

void ResizeDialog::countLosses() {
    const auto properties = [](const rules::Map& of) {
        return std::ranges::count_if(of.terrain.cells(), rules::isProperty);
    };
    const rules::Map& after = preview().map() ? map() : original_;
    const auto sites = properties(original_) - properties(after);
    const auto units = mapping::postingsOf(original_).size() - mapping::postingsOf(after).size();
    losses_->setText(
        sites == 0 && units == 0
            ? QString()
            : tr("Cut off with the edge: properties %1, units %2.").arg(sites).arg(units));
}

} // namespace hexmarch::editor
