#pragma once

#include "core/ai/tactics/exposure.hpp"
#include "core/ai/tactics/traffic.hpp"

namespace hexmarch::ai::tactics {

/// Scores the orders of one unit, in funds, without looking ahead.
class Scorer {
public:
    /// `temper` is a percentage of the usual caution.
    Scorer(Situation& situation, Errands& errands, Ways& ways, Navigator& navigator,
           const Unit& unit, int temper);
    Scorer(const Scorer&) = delete;
    Scorer& operator=(const Scorer&) = delete;

    /// For a legal order of the unit.
    Option score(const rules::Order& order);
    /// Every legal order, scored.
    std::vector<Option> options();

    [[nodiscard]] const Unit& unit() const { return unit_; }
    [[nodiscard]] const Course& course() const { return course_; }

private:
    void addPlace(Option& option, Hex to);
    void addProperty(Option& option, const rules::Property& site);
    void addAttack(Option& option);
    void addCapture(Option& option);
    void addBoard(Option& option);
    void addJoin(Option& option);
    void addUnload(Option& option);
    void addDanger(Option& option, int hp, int extraStake, Wound wound = {}) const;
    [[nodiscard]] int fieldOfFire(Hex from) const;
    [[nodiscard]] int siegeAt(Hex to, int hp) const;

    Situation& now_;
    Errands& errands_;
    Ways& ways_;
    Navigator& navigator_;
    const Unit& unit_;
    const UnitType& type_;
    const Worth& worth_;
    Course course_;
    Exposure exposure_;
    int caution_ = 0;
    int cargo_;
    /// The hexes that an enemy could take next turn, and what standing there is worth.
    std::vector<std::pair<Hex, int>> posts_;
    Traffic traffic_;
    /// An indirect unit's possible targets, and what a shot at each is worth.
    std::vector<std::pair<Hex, int>> marks_;
    /// For each passenger, the danger where it might be set down.
    std::vector<std::pair<UnitId, Exposure>> ashore_;
    /// The last hex scored: a hex's orders come together.
    std::optional<Option> place_;
};

} // namespace hexmarch::ai::tactics
