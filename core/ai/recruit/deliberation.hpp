#pragma once

#include "core/ai/player.hpp"
#include "core/ai/recruit/atlas.hpp"

namespace hexmarch::ai::recruit {

using rules::Order;
using rules::Property;
using rules::Unit;

/// The recruit's thinking about one position. A unit takes the first of these errands that it can:
/// stand on the map's goal, land a passenger, refuel, fetch a passenger, capture a town, catch a
/// ferry, capture the HQ, fight, scout, keep out of the way. When every unit has acted, it builds.
class Deliberation {
public:
    Deliberation(const rules::PlayerView& view, Atlas& atlas, const Request& request);

    Decision decide();
    Candidate appraise(const Order& order);

private:
    using Errand = std::optional<Decision>;
    /// Sinks a candidate below any that distance alone ranks.
    static constexpr int ruledOut = -10000;

    /// The capturer that will get to a town first, and when, in sixtieths of a turn.
    struct Claim {
        const Unit* unit = nullptr;
        int time = 0;
        int distance = 0;
    };
    /// A carrier that the side has, or a site where it could build one.
    struct Ferry {
        TypeId type;
        Hex at;
    };
    /// What one type might be carried to.
    struct Goals {
        std::vector<Hex> hexes;
        /// One of them in each region that has any, and how many that region has.
        std::vector<std::pair<Hex, int>> byRegion;
    };
    struct Census;
    struct Firepower;
    struct Purchase;

    // deliberation.cpp
    [[nodiscard]] const Unit* nextUnit() const;
    Decision orderUnit(const Unit& unit);
    [[nodiscard]] bool wanted(const Property* property) const;
    [[nodiscard]] bool isTown(const Property& property) const {
        return property.kind != rules::Terrain::Hq || !property.owner;
    }
    [[nodiscard]] bool captures(TypeId type) const;
    [[nodiscard]] bool enemyAt(Hex hex) const;
    [[nodiscard]] std::size_t slotOf(const Unit& unit) const {
        return &unit - state_.units().data();
    }
    /// Units of one type in one region have the same ways open to them.
    std::pair<TypeId, int> groupOf(TypeId type, Hex at) {
        return {type, atlas_.regions(type).at(at)};
    }
    [[nodiscard]] Phrase name(const Unit& unit) const { return labelOf(unit, state_.rules()); }

    // marching.cpp
    [[nodiscard]] bool vacantFor(const Unit& unit, Hex hex) const;
    [[nodiscard]] bool inTheWay(Hex hex) const;
    Hex advance(const Unit& unit, Hex goal, bool stopsOnGoal);
    /// `why` is called only if reasons are wanted.
    Decision march(const Unit& unit, Hex goal, Order order,
                   const std::function<Phrase(int distance)>& why);
    Errand standOnGoal(const Unit& unit);
    Errand resupply(const Unit& unit);
    Errand scout(const Unit& unit);
    Decision keepClear(const Unit& unit);

    // capturing.cpp
    const std::vector<Claim>& claims();
    std::optional<SiteDistance> claimOf(const Unit& unit);
    Errand captureTown(const Unit& unit);
    Errand captureHq(const Unit& unit);
    Order approach(const Unit& unit, Hex property);
    void listOtherTowns(const Unit& unit, SiteDistance chosen, Decision& decision);

    // fighting.cpp
    [[nodiscard]] int urgency(const Unit& enemy) const;
    [[nodiscard]] std::array<int, 4> attackScores(const Unit& unit, const Order& order) const;
    [[nodiscard]] Candidate attackCandidate(const Unit& unit, const Order& order) const;
    Errand attack(const Unit& unit, bool atAnyCost);
    Errand hunt(const Unit& unit);
    bool canGetAt(TypeId type, Hex from, const Unit& enemy);

    // ferrying.cpp
    const std::vector<Ferry>& ferries();
    const std::vector<Ferry>& fleet();
    const Goals& goalsAbroad(TypeId cargo);
    int goalsServed(Ferry ferry, TypeId cargo, Hex cargoAt);
    bool ferryServes(Ferry ferry, TypeId cargo, Hex cargoAt, Hex goal);
    bool needsFerry(TypeId cargo, Hex cargoAt, Ferry ferry);
    bool isPassenger(const Unit& unit, Ferry ferry);
    bool townAwaitsFerry(const Unit& unit);
    std::optional<Hex> meetingPoint(const Unit& carrier, const Unit& passenger);
    Errand catchFerry(const Unit& unit);
    Errand fetch(const Unit& carrier);
    Errand deliver(const Unit& carrier);

    // building.cpp
    Decision build();
    Census takeCensus();
    Purchase asCapturer(Census& census, const Property& site, TypeId type);
    Purchase asCarrier(const Census& census, const Property& site, TypeId type);
    const Firepower& firepowerOf(Census& census, TypeId type, Hex from);
    Purchase asFighter(Census& census, const Property& site, TypeId type);

    const rules::PlayerView& view_;
    const rules::State& state_;
    const rules::Battlefield& field_;
    Atlas& atlas_;
    const Request& request_;
    std::vector<const Unit*> army_;
    std::vector<const Unit*> enemies_;
    // Worked out when first needed.
    std::optional<std::vector<Claim>> claims_;
    /// In the order of the state's units.
    std::vector<std::optional<SiteDistance>> claimsByUnit_;
    std::optional<std::vector<Ferry>> ferries_;
    std::optional<std::vector<Ferry>> fleet_;
    std::map<TypeId, Goals> goalsAbroad_;
    /// By the type and region of the cargo, then of the ferry.
    std::map<std::array<int, 4>, bool> ferryNeeds_;
};

/// Takes a phrase, so that the name is collected for translation.
inline Term term(Phrase name, int value) {
    return {std::move(name.pattern), value};
}

} // namespace hexmarch::ai::recruit
