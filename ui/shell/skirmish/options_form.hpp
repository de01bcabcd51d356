#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace hexmarch::shell {

/// The options of a skirmish that hold for every side: goal, fog, income and the rules file.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    OptionsForm();

    /// Goes back to the map's own goal and fog.
    void load(const rules::Map& map);
    void applyTo(rules::Map& map) const;
    [[nodiscard]] rules::Ruleset rules() const;
    /// A file that cannot be read gets a message, and changes nothing.
    void useRules(const QString& path);

signals:
    void changed();

private:
    enum Aim : std::uint8_t { MapsOwn, Conquest, DayLimit, Properties };

    void pickRules(int index);
    void showGoalNumbers();

    QFormLayout* form_;
    QComboBox* goal_;
    QSpinBox* days_;
    QSpinBox* properties_;
    QSpinBox* income_;
    QComboBox* rulesFile_;
    QCheckBox* fog_;
    /// One for each entry of `rulesFile_` but the last, which asks for another.
    std::vector<rules::Ruleset> rulesets_;
    int chosenRules_ = 0;
};

} // namespace hexmarch::shell
