#pragma once

#include "core/ai/tactics/errands.hpp"

namespace hexmarch::ai::tactics {

/// The handicap of an ordinary target on the slope to the front. What is urgent has less.
inline constexpr int usualHandicap = 8 * oneTurn;

/// The slopes that units follow: to the front, to a base, and across by carrier.
class Ways {
public:
    Ways(Situation& situation, Errands& errands) : situation_(&situation), errands_(&errands) {}

    /// To the enemies that the type does well against, and to the properties in dispute.
    SlopePtr front(TypeId type);
    /// To the player's properties that repair and resupply the type.
    SlopePtr service(TypeId type);
    /// To where a new unit of the type has work: open properties for a capturer, else the front.
    SlopePtr work(TypeId type);
    /// For a unit of the type, to the hexes of some units or those beside them.
    SlopePtr toUnits(TypeId type, std::span<const Unit* const> units);

    /// For a carrier: the time to set the passenger down and for it to walk to its work.
    SlopePtr delivery(TypeId carrier, TypeId passenger);
    /// For a passenger: the same from where it stands, if a carrier were waiting.
    SlopePtr voyage(TypeId carrier, TypeId passenger);
    /// For a passenger: the same with one of these carriers, which has first to come.
    SlopePtr boarding(std::span<const Unit* const> carriers, TypeId passenger);
    /// For a carrier: to where it best meets one of these passengers.
    SlopePtr fetching(TypeId carrier, std::span<const Unit* const> passengers);

    /// The time from a hex along a slope made for the type.
    [[nodiscard]] std::optional<int> timeAlong(const Slope& slope, TypeId type, Hex from) const;

private:
    /// For `mover`, to the hexes where `passenger` can board `carrier`. `other` is the way to a
    /// hex for whichever of the two is not the mover, and counts `weight` times.
    SlopePtr pier(TypeId carrier, TypeId passenger, TypeId mover, const Slope* other, int weight);
    void addTargets(TypeId type, std::vector<Source>& sources) const;
    void addPlaces(TypeId type, std::vector<Source>& sources) const;

    Situation* situation_;
    Errands* errands_;
};

/// A passenger that is set down acts no more that turn, so a short walk is as good as none.
constexpr int timeAfterLanding(int walk) {
    return std::max(walk, oneTurn) + (walk / 8);
}

} // namespace hexmarch::ai::tactics
