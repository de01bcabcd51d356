#pragma once

#include "core/ai/recruit/survey.hpp"
#include "core/rules/state.hpp"

#include <map>
#include <unordered_map>

namespace hexmarch::ai::recruit {

using rules::TypeId;

struct SiteDistance {
    rules::SiteId site;
    int distance;
};

/// What the terrain alone says about getting about, worked out when first asked for and kept.
class Atlas {
    /// The nearest properties from one hex, as many as have been asked for.
    struct Sites {
        TypeId type;
        Hex start;
        std::vector<SiteDistance> found;
        bool complete = false;
    };

public:
    /// Walks a list of properties, and has it lengthened on coming to its end. It is its own range.
    class SiteWalk {
    public:
        SiteWalk() = default;
        SiteWalk(Atlas& atlas, Sites& sites) : atlas_(&atlas), sites_(&sites) {}

        [[nodiscard]] SiteWalk begin() const { return *this; }
        [[nodiscard]] static std::default_sentinel_t end() { return {}; }
        SiteDistance operator*() const { return sites_->found[index_]; }
        void operator++() { ++index_; }
        bool operator==(std::default_sentinel_t /*end*/) const {
            return index_ == sites_->found.size() && !atlas_->lengthen(*sites_);
        }

    private:
        Atlas* atlas_ = nullptr;
        Sites* sites_ = nullptr;
        std::size_t index_ = 0;
    };

    /// The seed settles which of two equally near properties counts as nearer.
    Atlas(const rules::Battlefield& field, std::uint64_t seed);

    [[nodiscard]] bool serves(const rules::Battlefield& field, std::uint64_t seed) const {
        return field_.get() == &field && seed_ == seed;
    }
    /// Keeps its memory bounded. Call it between decisions, since it invalidates references.
    void trim(const rules::State& state);
    /// The same at a turn's end. It keeps little, since eight other players may be resting too.
    void rest(const rules::State& state);

    /// Leaves out any step that costs more than the type's whole move.
    const hex::Costs& costs(TypeId type);
    Survey& from(TypeId type, Hex start);
    /// The properties that it can get to, nearest first.
    SiteWalk sitesFrom(TypeId type, Hex start);

    const hex::Regions& regions(TypeId type);
    bool connected(TypeId type, Hex a, Hex b) { return regions(type).joined(a, b); }
    /// Whether cargo at one hex can meet and board a carrier at another.
    bool canBoard(TypeId carrier, Hex carrierAt, TypeId cargo, Hex cargoAt);
    /// Whether a carrier can set cargo down where it can go on to `goal`.
    bool canLand(TypeId carrier, Hex carrierAt, TypeId cargo, Hex goal);

private:
    /// False if there are no more.
    bool lengthen(Sites& sites);
    void forgetVacatedHexes(const rules::State& state);
    const hex::Crossings& crossings(TypeId carrier, TypeId cargo);
    [[nodiscard]] int keyOf(TypeId type, Hex start) const {
        return (peers_[type] * field_->shape().cellCount()) + field_->shape().cell(start);
    }

    std::shared_ptr<const rules::Battlefield> field_;
    std::uint64_t seed_;
    /// For each type, the first type that can enter just the same hexes at the same costs.
    std::vector<TypeId> peers_;
    std::map<TypeId, hex::Costs> slowCosts_;
    std::vector<std::optional<hex::Regions>> regions_;
    std::map<std::pair<TypeId, TypeId>, hex::Crossings> crossings_;
    std::unordered_map<int, Survey> surveys_;
    std::unordered_map<int, Sites> sites_;
    /// The search behind the list that was lengthened last, which is likely to be the next too.
    std::optional<hex::Flood> search_;
    const Sites* searched_ = nullptr;
};

} // namespace hexmarch::ai::recruit
