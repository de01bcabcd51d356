#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <QDialog>

namespace hexmarch::editor {

/// All that a map says besides what is painted on it: names, players, goals, waves and messages.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(rules::Map map, const rules::Ruleset& rules, QWidget* parent);
    ~SettingsDialog() override;

    [[nodiscard]] const rules::Map& map() const { return map_; }

private:
    rules::Map map_;
    QWidget* page_ = nullptr;
};

} // namespace hexmarch::editor
