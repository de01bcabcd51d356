#pragma once

#include "core/base/result.hpp"
#include "core/rules/map.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace hexmarch::shell {

class SeatPicker;

/// A row for each side of one map: who plays it, its team, its funds and its handicap.
class SideTable : public QWidget {
    Q_OBJECT

public:
    SideTable(const rules::Map& map, const std::vector<std::string>& seats);

    void applyTo(rules::Map& map) const;
    [[nodiscard]] Result<std::vector<std::string>> seats() const;

signals:
    void changed();

private:
    struct Row {
        SeatPicker* seat;
        QComboBox* team;
        QSpinBox* funds;
        QSpinBox* income;
    };

    Row makeRow(const rules::Map& map, rules::PlayerId player);

    std::vector<Row> rows_;
};

} // namespace hexmarch::shell
