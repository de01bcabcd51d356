#pragma once

#include "core/hex/distance_field.hpp"
#include "core/rules/battlefield.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace hexmarch::ai::recruit {

using hex::Hex;
using rules::TypeId;

struct SiteDistance {
    rules::SiteId site;
    int distance;
};

/// What the terrain alone says about getting about, worked out when first asked for and kept.
class Atlas {
public:
    /// The seed settles which of two equally near properties counts as nearer.
    Atlas(const rules::Battlefield& field, std::uint64_t seed);

    [[nodiscard]] bool serves(const rules::Battlefield& field, std::uint64_t seed) const {
        return field_.get() == &field && seed_ == seed;
    }
    /// Keeps its memory bounded. Call it between decisions, since it invalidates references.
    void trim();

    /// Leaves out any step that costs more than the type's whole move.
    const hex::Costs& costs(TypeId type);
    const hex::DistanceField& from(TypeId type, Hex start);
    /// The properties that it can get to, nearest first.
    std::span<const SiteDistance> sitesFrom(TypeId type, Hex start);

    /// Hexes that the type can move between share a number.
    int regionOf(TypeId type, Hex hex) { return regions(type)[hex]; }
    bool connected(TypeId type, Hex a, Hex b);
    /// Whether cargo at one hex can meet and board a carrier at another.
    bool canBoard(TypeId carrier, Hex carrierAt, TypeId cargo, Hex cargoAt);
    /// Whether a carrier can set cargo down where it can go on to `goal`.
    bool canLand(TypeId carrier, Hex carrierAt, TypeId cargo, Hex goal);

private:
    /// Hexes that are joined share a number from 1; 0 cannot be entered.
    using Regions = hex::Grid<int>;
    /// Pairs of a carrier's region and its cargo's.
    struct Crossings {
        std::set<std::pair<int, int>> boarding;
        std::set<std::pair<int, int>> landing;
    };

    const Regions& regions(TypeId type);
    const Crossings& crossings(TypeId carrier, TypeId cargo);
    [[nodiscard]] int keyOf(TypeId type, Hex start) const {
        return (type * field_->shape().cellCount()) + field_->shape().cell(start);
    }

    std::shared_ptr<const rules::Battlefield> field_;
    std::uint64_t seed_;
    /// For each type, the first type that can enter just the same hexes at the same costs.
    std::vector<TypeId> peers_;
    std::map<TypeId, hex::Costs> slowCosts_;
    std::vector<std::optional<Regions>> regions_;
    std::map<std::pair<TypeId, TypeId>, Crossings> crossings_;
    std::unordered_map<int, hex::DistanceField> fields_;
    std::unordered_map<int, std::vector<SiteDistance>> sites_;
};

} // namespace hexmarch::ai::recruit
