#pragma once

#include "core/ai/tactics/ways.hpp"

namespace hexmarch::ai::tactics {

enum class Purpose : std::uint8_t {
    None,
    /// To the property that it is sent to.
    Errand,
    /// Towards properties that nobody is about to take.
    Expand,
    Fight,
    Repair,
    Resupply,
    /// To meet a carrier.
    Ride,
    /// A carrier, to set its passenger down.
    Deliver,
    /// A carrier, to meet a passenger.
    Fetch,
    /// A supplier, to units that run short.
    Supply,
    /// A unit with no work, out of the way.
    Stand,
};

/// Where a unit is going, and why.
struct Course {
    Purpose purpose = Purpose::None;
    SlopePtr slope;
    /// What getting there a turn sooner is worth.
    int rate = 0;
    /// For a ride, the carrier's type.
    TypeId carrier = 0;
    /// For a fetch, the passengers that have no other way to their work.
    std::vector<const Unit*> stranded;
};

/// Sets each unit's course.
class Navigator {
public:
    Navigator(Situation& situation, Errands& errands, Ways& ways)
        : situation_(&situation), errands_(&errands), ways_(&ways) {}

    Course courseOf(const Unit& unit);

    /// The time that the unit would save if a carrier of that type were waiting for it; 0 if none.
    int gainByCarrier(const Unit& unit, TypeId carrier);
    /// The time that it would save by boarding this carrier now.
    int gainByBoarding(const Unit& unit, const Unit& carrier);
    /// The fuel that the unit needs to get from a hex to a base; nothing if it cannot.
    std::optional<int> fuelToBase(const Unit& unit, Hex from);

    /// Of fuel or ammunition.
    [[nodiscard]] bool runsShort(const Unit& unit) const;

    /// What a passenger saves when it could never have walked.
    static constexpr int strandedGain = 10 * oneTurn;

private:
    [[nodiscard]] Course course(Purpose purpose, SlopePtr slope, int rate, const Unit& unit) const;
    [[nodiscard]] int marchRate(TypeId type, int hp) const;

    Course toBase(const Unit& unit);
    Course toPassengers(const Unit& carrier);
    Course toCarrier(const Unit& unit);
    Course toWork(const Unit& unit);
    /// How much sooner than by walking the unit gets to work, if a ride takes `ride`.
    int gainOverWalking(const Unit& unit, std::optional<int> ride);
    bool mayRide(const Unit& unit);
    bool inService(const Unit& carrier);
    /// The time that the unit would wait while these carriers take those who are nearer.
    int queueFor(const Unit& unit, std::span<const Unit* const> carriers);

    Situation* situation_;
    Errands* errands_;
    Ways* ways_;
};

} // namespace hexmarch::ai::tactics
