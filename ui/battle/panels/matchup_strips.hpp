#pragma once

#include "core/rules/battlefield.hpp"

#include <QWidget>

#include <array>

class QLabel;

namespace hexmarch::battle {

/// Two rows of pictures: what a type of unit beats, and what beats it.
class MatchupStrips : public QWidget {
    Q_OBJECT

public:
    MatchupStrips();

    void present(const rules::Battlefield& field, rules::TypeId type, rules::PlayerId owner);

private:
    std::array<std::array<QLabel*, 4>, 2> pictures_{};
};

} // namespace hexmarch::battle
