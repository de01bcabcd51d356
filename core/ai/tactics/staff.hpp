#pragma once

#include "core/ai/tactics/purchases.hpp"
#include "core/ai/tactics/scorer.hpp"

namespace hexmarch::ai::tactics {

/// All that the captain and the general have in common: which unit moves next, what its orders are
/// worth, and what to build.
class Staff {
public:
    /// A temper that changes nothing.
    static constexpr int evenTemper = 100;

    Staff(const rules::Battlefield& field, PlayerId player, const Weights& weights);
    Staff(const Staff&) = delete;
    Staff& operator=(const Staff&) = delete;

    /// Makes `staff` fit for the view's game and player, and has it look at the view.
    static Staff& brief(std::unique_ptr<Staff>& staff, const rules::PlayerView& view,
                        std::uint64_t seed, const Weights& weights);

    [[nodiscard]] Situation& situation() { return situation_; }
    [[nodiscard]] Errands& errands() { return errands_; }

    /// The unit to give an order next; null when all have had one.
    const Unit* nextUnit();
    Scorer scorerFor(const Unit& unit, int temper = evenTemper);
    Purchases purchases();
    /// Scores any legal order.
    Option score(const rules::Order& order);

private:
    Situation situation_;
    Errands errands_;
    Ways ways_;
    Navigator navigator_;
};

/// The first of the best.
inline const Option& bestOf(std::span<const Option> options) {
    return *std::ranges::max_element(options, {}, &Option::score);
}

} // namespace hexmarch::ai::tactics
