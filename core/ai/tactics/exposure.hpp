#pragma once

#include "core/ai/tactics/situation.hpp"

namespace hexmarch::ai::tactics {

/// The damage that an attack has just done, which its target can no longer deal back.
struct Wound {
    const Unit* enemy = nullptr;
    int damage = 0;
};

/// What the enemies could do to one unit next turn, wherever it goes in this one.
class Exposure {
public:
    /// For hexes within `radius` of the unit.
    Exposure(Situation& situation, const Unit& unit, int radius);

    /// The expected loss at a hex, for the unit with `hp` left and `stake` to lose.
    [[nodiscard]] int at(Hex hex, int hp, int stake, Wound wound = {}) const;
    /// Whether no enemy that can hurt it is near.
    [[nodiscard]] bool safe() const { return menaces_.empty(); }

private:
    struct Menace {
        const Unit* enemy;
        const Zone* zone;
        /// What it could gain from the units that have already moved. It fires only once.
        int distraction;
    };

    /// What the enemy gains by attacking, less what the return fire costs it.
    [[nodiscard]] int profit(const Unit& enemy, int enemyHp, TypeId type, int hp, int cover,
                             int stake) const;

    const Situation* situation_;
    TypeId type_;
    std::vector<Menace> menaces_;
};

} // namespace hexmarch::ai::tactics
