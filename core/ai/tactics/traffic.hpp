#pragma once

#include "core/ai/tactics/course.hpp"
#include "core/ai/tactics/option.hpp"

namespace hexmarch::ai::tactics {

/// The hexes that one unit should leave to its comrades, and those where it should meet them.
class Traffic {
public:
    /// `course` is the unit's, and must outlive it.
    Traffic(Situation& situation, Errands& errands, Ways& ways, const Unit& unit,
            const Course& course);

    /// For an order that ends on `to`, once any cost of blocking a property is in the option.
    void addTo(Option& option, Hex to) const;

private:
    void findLanes(Errands& errands);
    void findBeaches(Ways& ways);
    [[nodiscard]] bool takesPier(Hex to) const;

    Situation& now_;
    const Unit& unit_;
    const UnitType& type_;
    const Course& course_;
    /// The hexes that a jammed capturer needs.
    std::vector<Hex> lanes_;
    /// The hexes of the islets that a carrier is about to land on, and those beside them.
    std::vector<Hex> beaches_;
    /// Where the stranded passengers that it is to fetch could board it.
    std::vector<hex::Reach> pickUps_;
};

} // namespace hexmarch::ai::tactics
