#include "ui/editor/forms.hpp"

#include "ui/board/pictures.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>

namespace hexmarch::editor {

QSpinBox* numberBox(const QString& name, int low, int high, int step) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(low, high);
    box->setSingleStep(step);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    return box;
}

QSpinBox* optionalBox(const QString& name, int low, int high, const QString& none) {
    QSpinBox* box = numberBox(name, low - 1, high);
    box->setSpecialValueText(none);
    box->setValue(low - 1);
    return box;
}

std::optional<int> valueOf(const QSpinBox* box) {
    return box->value() > box->minimum() ? std::optional(box->value()) : std::nullopt;
}

void setValueOf(QSpinBox* box, std::optional<int> value) {
    if (valueOf(box) != value) {
        box->setValue(value.value_or(box->minimum()));
    }
}

void listPlayers(QComboBox* box, const rules::Map& map, std::optional<rules::PlayerId> chosen,
                 const QString& nobody) {
    box->clear();
    if (!nobody.isEmpty()) {
        box->addItem(nobody, -1);
    }
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        box->addItem(board::emblemIcon(player), sideTitle(map, player), player);
    }
    box->setCurrentIndex(box->findData(chosen.value_or(-1)));
}

std::optional<rules::PlayerId> playerOf(const QComboBox* box) {
    const QVariant data = box->currentData();
    return data.isValid() && data.toInt() >= 0 ? std::optional(data.toInt()) : std::nullopt;
}

QToolButton* pictureButton(const QString& title, int side) {
    auto* button = new QToolButton;
    button->setAccessibleName(title);
    button->setToolTip(kit::plainTip(title));
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet("QToolButton { padding: 0; }");
    button->setFixedSize(kit::scaled(side), kit::scaled(side));
    button->setIconSize(QSize(kit::scaled(side - 5), kit::scaled(side - 5)));
    return button;
}

void addField(QFormLayout* form, QWidget* field) {
    form->addRow(kit::label(field->accessibleName()), field);
}

QPushButton* dress(QDialog* dialog, const QString& title, QLayout* content, const QString& accept) {
    dialog->setWindowTitle(title);
    QPushButton* yes = kit::button(accept, {}, kit::Role::Primary);
    QPushButton* no = kit::button(kit::text(phrase("Cancel")));
    QObject::connect(yes, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(no, &QPushButton::clicked, dialog, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(yes);
    buttons->addWidget(no);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(kit::label(title, kit::Role::Heading));
    column->addLayout(content, 1);
    column->addLayout(buttons);
    yes->setDefault(true);
    return yes;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->ensurePolished();
    area->setMinimumWidth(content->minimumSizeHint().width() +
                          area->verticalScrollBar()->sizeHint().width());
    return area;
}

} // namespace hexmarch::editor
