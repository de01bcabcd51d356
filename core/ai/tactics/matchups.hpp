#pragma once

#include "core/ai/tactics/situation.hpp"

namespace hexmarch::ai::tactics {

/// How each type would fare against the army that the enemy has, or is likely to have.
class Matchups {
public:
    explicit Matchups(const Situation& situation);

    /// What one more unit of the type is worth in a fight, in funds.
    [[nodiscard]] int strength(TypeId type) const { return strengths_[type]; }
    /// The enemy type in sight that gives it most of that worth.
    [[nodiscard]] std::optional<TypeId> prey(TypeId type) const { return preys_[type]; }

private:
    std::vector<int> strengths_;
    std::vector<std::optional<TypeId>> preys_;
};

} // namespace hexmarch::ai::tactics
