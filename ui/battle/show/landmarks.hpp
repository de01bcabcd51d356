#pragma once

#include "core/rules/view.hpp"

#include <QCoreApplication>

#include <map>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

/// The day of the next wave to arrive; nothing if all have come.
std::optional<int> nextWaveDay(const rules::State& state);

/// The marks that stay on the board whatever is in hand: goal hexes, the next wave, guards'
/// territories, enemies just lost from sight, far goals, and on request the danger overlay.
class Landmarks {
    Q_DECLARE_TR_FUNCTIONS(Landmarks)

public:
    explicit Landmarks(board::BoardView& board) : board_(board) {}

    void show(const rules::PlayerView& view, const std::map<rules::UnitId, hex::Hex>& destinations,
              bool danger);
    void clear();

private:
    void showGoals(const rules::PlayerView& view);
    void showWave(const rules::State& known);
    void showTerritories(const rules::State& known);
    void showLastSeen(const rules::PlayerView& view);
    void showDanger(const rules::PlayerView& view);

    board::BoardView& board_;
};

} // namespace hexmarch::battle
