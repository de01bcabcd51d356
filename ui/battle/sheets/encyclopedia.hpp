#pragma once

#include "core/rules/battlefield.hpp"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace hexmarch::battle {

/// Every unit, the damage table and the terrain, all read from the rules that the game is under.
class Encyclopedia : public QDialog {
    Q_OBJECT

public:
    /// It opens on the type `first`, with pictures in the colour of `player`.
    Encyclopedia(const rules::Battlefield& field, rules::PlayerId player, rules::TypeId first,
                 QWidget* parent);

private:
    QWidget* unitsPage(rules::TypeId first);
    QWidget* damagePage();
    QWidget* terrainPage();
    void presentType(rules::TypeId type);
    [[nodiscard]] QStringList traits(const rules::UnitType& type) const;
    [[nodiscard]] QIcon pictureOf(const rules::UnitType& type) const;

    std::shared_ptr<const rules::Battlefield> field_;
    rules::PlayerId player_;
    QLabel* picture_;
    QLabel* title_;
    QLabel* role_;
    std::array<QLabel*, 7> figures_{};
    QLabel* traits_;
    QLabel* matchups_;
    QTableWidget* duels_ = nullptr;
};

} // namespace hexmarch::battle
