#include "ui/shell/skirmish/options_form.hpp"

#include "core/io/rules_file.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/dialogs/file_choice.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace hexmarch::shell {

OptionsForm::OptionsForm()
    : form_(new QFormLayout(this)), goal_(new QComboBox), days_(new QSpinBox),
      properties_(new QSpinBox), income_(new QSpinBox), rulesFile_(new QComboBox),
      fog_(new QCheckBox(tr("Fog of war"))), rulesets_{io::standardRules()} {
    goal_->addItems(
        {tr("The map's own"), tr("Conquest"), tr("Lead at a day limit"), tr("Hold properties")});
    days_->setRange(1, io::maxDay);
    days_->setValue(20);
    income_->setRange(0, 1'000'000);
    income_->setSingleStep(100);
    income_->setValue(rulesets_.front().income);
    income_->setToolTip(tr("Paid by each property each day"));
    rulesFile_->addItems({tr("Standard"), tr("Another file…")});
    rulesFile_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fog_->setAccessibleName(fog_->text());

    form_->setContentsMargins({});
    const std::initializer_list<std::pair<QString, QWidget*>> rows{{tr("Goal"), goal_},
                                                                   {tr("Days"), days_},
                                                                   {tr("Properties"), properties_},
                                                                   {tr("Income"), income_},
                                                                   {tr("Rules"), rulesFile_}};
    for (const auto& [title, control] : rows) {
        control->setAccessibleName(title);
        form_->addRow(title, control);
    }
    form_->addRow(QString(), fog_);
    showGoalNumbers();

    connect(goal_, &QComboBox::currentIndexChanged, this, &OptionsForm::showGoalNumbers);
    connect(days_, &QSpinBox::valueChanged, this, &OptionsForm::changed);
    connect(properties_, &QSpinBox::valueChanged, this, &OptionsForm::changed);
    connect(rulesFile_, &QComboBox::activated, this, &OptionsForm::pickRules);
}

void OptionsForm::load(const rules::Map& map) {
    const QSignalBlocker quiet(this);
    goal_->setCurrentIndex(MapsOwn);
    fog_->setChecked(map.fog);
    const auto all =
        static_cast<int>(std::ranges::count_if(map.terrain.cells(), rules::isProperty));
    properties_->setRange(1, std::max(all, 1));
    properties_->setValue(((all * 2) + 2) / 3);
}

void OptionsForm::showGoalNumbers() {
    form_->setRowVisible(days_, goal_->currentIndex() == DayLimit);
    form_->setRowVisible(properties_, goal_->currentIndex() == Properties);
    emit changed();
}

void OptionsForm::applyTo(rules::Map& map) const {
    map.fog = fog_->isChecked();
    if (goal_->currentIndex() != MapsOwn) {
        map.goal = {};
    }
    if (goal_->currentIndex() == DayLimit) {
        map.goal.days = days_->value();
    } else if (goal_->currentIndex() == Properties) {
        map.goal.properties = properties_->value();
    }
}

rules::Ruleset OptionsForm::rules() const {
    rules::Ruleset chosen = rulesets_[chosenRules_];
    chosen.income = income_->value();
    return chosen;
}

void OptionsForm::pickRules(int index) {
    if (index < std::ssize(rulesets_)) {
        chosenRules_ = index;
        rulesFile_->setCurrentIndex(index);
        income_->setValue(rulesets_[index].income);
        emit changed();
        return;
    }
    rulesFile_->setCurrentIndex(chosenRules_);
    chooseRulesFile(this, [this](const QString& path) { useRules(path); });
}

void OptionsForm::useRules(const QString& path) {
    Result<rules::Ruleset> read = io::readRules(io::toPath(path));
    if (!read) {
        kit::showError(this, tr("These rules cannot be used"), kit::text(read.error()));
        return;
    }
    const auto index = static_cast<int>(rulesets_.size());
    rulesets_.push_back(std::move(*read));
    rulesFile_->insertItem(index, QFileInfo(path).fileName());
    pickRules(index);
}

} // namespace hexmarch::shell
