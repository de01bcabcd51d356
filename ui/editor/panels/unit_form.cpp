#include "ui/editor/panels/unit_form.hpp"

#include "core/io/limits.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace hexmarch::editor {

UnitForm::UnitForm(const rules::Ruleset& rules, bool passenger, QWidget* parent)
    : QWidget(parent), rules_(rules), passenger_(passenger), form_(new QFormLayout(this)),
      health_(numberBox(tr("Health"), 1, rules::fullHealth, 10)), stance_(new QComboBox),
      territory_(numberBox(tr("Territory"), 0, io::maxTerritory)),
      day_(optionalBox(tr("Arrives"), 1, io::maxDay, tr("At the start"))),
      cargo_(kit::button(tr("Cargo"))), fuel_(numberBox(tr("Fuel"), 0, 0, 5)),
      ammo_(numberBox(tr("Ammo"), 0, 0)),
      capture_(numberBox(tr("Capture"), 0, rules.capturePoints - 1, 50)) {
    stance_->setAccessibleName(tr("Stance"));
    stance_->addItems({tr("Free"), tr("Guard")});
    stance_->setToolTip(tr("A guard holds its place until an enemy enters its territory."));
    day_->setToolTip(tr("Give a day, and the unit comes in that day's wave."));
    capture_->setToolTip(tr("Points towards capturing the property that it stands on."));
    cargo_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    cargo_->setMenu(new QMenu(cargo_));
    connect(cargo_->menu(), &QMenu::aboutToShow, this, &UnitForm::offerCargo);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(3);
    for (QWidget* field : std::initializer_list<QWidget*>{health_, stance_, territory_, day_,
                                                          cargo_, fuel_, ammo_, capture_}) {
        addField(form_, field);
    }
    for (QSpinBox* box : {health_, territory_, day_, fuel_, ammo_, capture_}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &UnitForm::read);
    }
    connect(stance_, &QComboBox::currentIndexChanged, this, &UnitForm::read);
}

void UnitForm::setPosting(const mapping::Posting& posting) {
    posting_ = posting;
    const rules::Placement& unit = posting_.unit;
    const std::optional<rules::TypeId> id = rules_.typeNamed(unit.type);
    const rules::UnitType type = id ? rules_.units[*id] : rules::UnitType{};
    showing_ = true;
    health_->setValue(unit.hp);
    stance_->setCurrentIndex(unit.guard ? 1 : 0);
    territory_->setValue(unit.territory.value_or(rules_.guardTerritory));
    setValueOf(day_, posting.day);
    fuel_->setMaximum(type.fuel);
    fuel_->setValue(unit.fuel.value_or(type.fuel));
    ammo_->setMaximum(type.ammo);
    ammo_->setValue(unit.ammo.value_or(type.ammo));
    capture_->setValue(unit.capture);
    cargo_->setText(unit.cargo.empty() ? tr("Empty")
                                       : kit::plainCaption(rollCall(unit.cargo, rules_)));
    showing_ = false;

    form_->setRowVisible(stance_, !passenger_);
    form_->setRowVisible(territory_, unit.guard);
    form_->setRowVisible(day_, !passenger_);
    form_->setRowVisible(cargo_, !unit.cargo.empty() || (type.capacity > 0 && !passenger_));
    form_->setRowVisible(fuel_, type.fuel > 0);
    form_->setRowVisible(ammo_, type.ammo > 0);
    form_->setRowVisible(capture_, type.captures && !passenger_);
}

void UnitForm::read() {
    if (showing_) {
        return;
    }
    const auto unless = [](const QSpinBox* box, int usual) {
        return box->value() != usual ? std::optional(box->value()) : std::nullopt;
    };
    mapping::Posting next = posting_;
    next.unit.hp = health_->value();
    next.unit.guard = stance_->currentIndex() == 1;
    next.unit.territory =
        next.unit.guard ? unless(territory_, rules_.guardTerritory) : std::nullopt;
    next.unit.fuel = unless(fuel_, fuel_->maximum());
    next.unit.ammo = unless(ammo_, ammo_->maximum());
    next.unit.capture = capture_->value();
    next.day = valueOf(day_);
    setPosting(next);
    emit edited();
}

void UnitForm::offerCargo() {
    QMenu* menu = cargo_->menu();
    menu->clear();
    std::vector<rules::Placement>& cargo = posting_.unit.cargo;
    for (std::size_t index = 0; index < cargo.size(); ++index) {
        const QString name = kit::plainCaption(unitTitle(cargo[index].type, rules_));
        menu->addAction(tr("Change %1…").arg(name), this, [this, index] { editPassenger(index); });
        menu->addAction(tr("Remove %1").arg(name), this, [this, &cargo, index] {
            cargo.erase(cargo.begin() + static_cast<std::ptrdiff_t>(index));
            read();
        });
    }
    menu->addSeparator();
    const std::optional<rules::TypeId> id = rules_.typeNamed(posting_.unit.type);
    for (const rules::UnitType& type : rules_.units) {
        if (id && rules_.units[*id].canCarry(type) &&
            std::ssize(cargo) < rules_.units[*id].capacity) {
            menu->addAction(board::unitIcon(type.look, posting_.player),
                            kit::plainCaption(kit::content(type.title)), this,
                            [this, &cargo, &type] {
                                cargo.push_back({type.name});
                                read();
                            });
        }
    }
}

void UnitForm::editPassenger(std::size_t index) {
    QDialog dialog(this);
    auto* form = new UnitForm(rules_, true);
    form->setPosting({posting_.unit.cargo[index], posting_.player});
    auto* column = new QVBoxLayout;
    column->addWidget(form);
    dress(&dialog, unitTitle(form->posting().unit.type, rules_), column, tr("OK"));
    if (dialog.exec() == QDialog::Accepted) {
        posting_.unit.cargo[index] = form->posting().unit;
        read();
    }
}

} // namespace hexmarch::editor
