#include "core/ai/recruit/atlas.hpp"

#include "core/base/random.hpp"

namespace hexmarch::ai::recruit {
namespace {

/// The cells of surveys that are kept between decisions, at about 17 bytes each.
constexpr std::size_t surveyedCellsKept = 200'000;
/// On a map with more cells, the regions are worked out again each turn.
constexpr int mostCellsAtRest = 20'000;

bool tooSlowForSomeStep(const rules::Ruleset& rules, TypeId type) {
    return std::ranges::max(rules.movementOf(type).cost.values).value_or(0) >
           rules.units[type].move;
}

} // namespace

Atlas::Atlas(const rules::Battlefield& field, std::uint64_t seed)
    : field_(field.shared_from_this()), seed_(seed), regions_(field.rules().units.size()) {
    const rules::Ruleset& rules = field.rules();
    for (TypeId type = 0; type < std::ssize(rules.units); ++type) {
        TypeId peer = 0;
        while (peer < type &&
               (rules.units[peer].movement != rules.units[type].movement ||
                tooSlowForSomeStep(rules, peer) || tooSlowForSomeStep(rules, type))) {
            ++peer;
        }
        peers_.push_back(peer);
        if (tooSlowForSomeStep(rules, type)) {
            slowCosts_.try_emplace(type, field.shape(), [&](Hex hex) {
                const hex::StepCost cost = field.costsFor(type).at(hex);
                return cost <= rules.units[type].move ? cost : std::nullopt;
            });
        }
    }
}

void Atlas::trim(const rules::State& state) {
    if (surveys_.size() * field_->shape().cellCount() > surveyedCellsKept) {
        surveys_.clear();
    }
    // No turn gets this far, but a caller may ask about many positions and end no turn.
    if (sites_.size() > 4 * (state.units().size() + state.properties().size())) {
        forgetVacatedHexes(state);
    }
}

void Atlas::rest(const rules::State& state) {
    surveys_.clear();
    forgetVacatedHexes(state);
    if (field_->shape().cellCount() > mostCellsAtRest) {
        std::ranges::fill(regions_, std::nullopt);
    }
}

void Atlas::forgetVacatedHexes(const rules::State& state) {
    search_.reset();
    searched_ = nullptr;
    std::erase_if(sites_, [&](const auto& entry) {
        const Hex start = entry.second.start;
        return state.unitAt(start) == nullptr && !field_->produces(field_->terrain(start));
    });
}

const hex::Costs& Atlas::costs(TypeId type) {
    const auto slow = slowCosts_.find(type);
    return slow != slowCosts_.end() ? slow->second : field_->costsFor(type);
}

Survey& Atlas::from(TypeId type, Hex start) {
    return surveys_.try_emplace(keyOf(type, start), costs(type), regions(type), start)
        .first->second;
}

Atlas::SiteWalk Atlas::sitesFrom(TypeId type, Hex start) {
    return {*this, sites_.try_emplace(keyOf(type, start), Sites{type, start}).first->second};
}

bool Atlas::lengthen(Sites& sites) {
    if (sites.complete) {
        return false;
    }
    std::vector<SiteDistance>& found = sites.found;
    const std::size_t known = found.size();
    std::size_t wanted = known + 1;
    if (std::exchange(searched_, &sites) != &sites) {
        // Starting again is dear, so it goes well beyond where it stopped.
        search_.emplace(costs(sites.type), sites.start);
        found.clear();
        wanted = (3 * known) + 4;
    }
    while (found.size() < wanted && !sites.complete) {
        sites.complete = !search_->advance();
        const std::ptrdiff_t nearer = std::ssize(found);
        for (const hex::Cell cell : search_->ring()) {
            if (const std::optional<rules::SiteId> site = field_->siteAt(cell)) {
                found.push_back({*site, search_->cost()});
            }
        }
        std::ranges::sort(found.begin() + nearer, found.end(), {},
                          [&](SiteDistance tied) { return mix(seed_, tied.site); });
    }
    return found.size() > known;
}

bool Atlas::canBoard(TypeId carrier, Hex carrierAt, TypeId cargo, Hex cargoAt) {
    return std::ranges::binary_search(
        crossings(carrier, cargo).boarding,
        std::pair(regions(carrier).at(carrierAt), regions(cargo).at(cargoAt)));
}

bool Atlas::canLand(TypeId carrier, Hex carrierAt, TypeId cargo, Hex goal) {
    return std::ranges::binary_search(
        crossings(carrier, cargo).landing,
        std::pair(regions(carrier).at(carrierAt), regions(cargo).at(goal)));
}

const hex::Regions& Atlas::regions(TypeId type) {
    std::optional<hex::Regions>& known = regions_[peers_[type]];
    if (!known) {
        known.emplace(field_->shape(), [&open = costs(type)](Hex hex) { return open.at(hex); });
    }
    return *known;
}

const hex::Crossings& Atlas::crossings(TypeId carrier, TypeId cargo) {
    return crossings_
        .try_emplace({peers_[carrier], peers_[cargo]}, regions(carrier), regions(cargo))
        .first->second;
}

} // namespace hexmarch::ai::recruit
