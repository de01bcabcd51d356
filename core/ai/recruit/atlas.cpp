#include "core/ai/recruit/atlas.hpp"

#include "core/base/random.hpp"
#include "core/hex/flood.hpp"

namespace hexmarch::ai::recruit {
namespace {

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

void Atlas::trim() {
    constexpr std::size_t keptNumbers = 1'000'000;
    if (fields_.size() * field_->shape().cellCount() > keptNumbers) {
        fields_.clear();
    }
    if (sites_.size() * field_->sites().size() > keptNumbers) {
        sites_.clear();
    }
}

const hex::Costs& Atlas::costs(TypeId type) {
    const auto slow = slowCosts_.find(type);
    return slow != slowCosts_.end() ? slow->second : field_->costsFor(type);
}

const hex::DistanceField& Atlas::from(TypeId type, Hex start) {
    const int key = keyOf(peers_[type], start);
    auto found = fields_.find(key);
    if (found == fields_.end()) {
        found = fields_.emplace(key, hex::DistanceField::from(costs(type), start)).first;
    }
    return found->second;
}

std::span<const SiteDistance> Atlas::sitesFrom(TypeId type, Hex start) {
    const auto [entry, fresh] = sites_.try_emplace(keyOf(peers_[type], start));
    std::vector<SiteDistance>& sites = entry->second;
    if (!fresh) {
        return sites;
    }
    for (hex::Flood flood(costs(type), start); flood.advance();) {
        const std::ptrdiff_t nearer = std::ssize(sites);
        for (const hex::Cell cell : flood.ring()) {
            if (const std::optional<rules::SiteId> site = field_->siteAt(cell)) {
                sites.push_back({*site, flood.cost()});
            }
        }
        std::ranges::sort(sites.begin() + nearer, sites.end(), {},
                          [&](SiteDistance tied) { return mix(seed_, tied.site); });
    }
    return sites;
}

bool Atlas::connected(TypeId type, Hex a, Hex b) {
    const Regions& region = regions(type);
    return region[b] != 0 && region[a] == region[b];
}

bool Atlas::canBoard(TypeId carrier, Hex carrierAt, TypeId cargo, Hex cargoAt) {
    return crossings(carrier, cargo)
        .boarding.contains({regions(carrier)[carrierAt], regions(cargo)[cargoAt]});
}

bool Atlas::canLand(TypeId carrier, Hex carrierAt, TypeId cargo, Hex goal) {
    return crossings(carrier, cargo)
        .landing.contains({regions(carrier)[carrierAt], regions(cargo)[goal]});
}

const Atlas::Regions& Atlas::regions(TypeId type) {
    std::optional<Regions>& known = regions_[peers_[type]];
    if (known) {
        return *known;
    }
    Regions& region = known.emplace(field_->shape());
    const hex::Costs& open = costs(type);
    const std::array<int, 6> steps = field_->shape().steps();
    std::vector<hex::Cell> pending;
    int count = 0;
    const auto claim = [&](hex::Cell cell) {
        if (region[cell] == 0 && open.at(cell)) {
            region[cell] = count;
            pending.push_back(cell);
        }
    };
    field_->shape().forEach([&](Hex seed) {
        ++count;
        claim(field_->shape().cell(seed));
        while (!pending.empty()) {
            const hex::Cell cell = pending.back();
            pending.pop_back();
            std::ranges::for_each(steps, [&](int step) { claim(cell + step); });
        }
    });
    return region;
}

const Atlas::Crossings& Atlas::crossings(TypeId carrier, TypeId cargo) {
    const auto [entry, fresh] = crossings_.try_emplace({peers_[carrier], peers_[cargo]});
    Crossings& found = entry->second;
    if (!fresh) {
        return found;
    }
    const Regions& afloat = regions(carrier);
    const Regions& ashore = regions(cargo);
    std::pair<int, int> last;
    field_->shape().forEach([&](Hex hex) {
        for (const Hex beside : hex::neighbours(hex)) {
            const std::pair pair(afloat[hex], ashore[beside]);
            if (pair.first == 0 || pair.second == 0 || pair == last) {
                continue;
            }
            found.landing.insert(pair);
            if (ashore[hex] != 0) {
                found.boarding.insert(last = pair);
            }
        }
    });
    return found;
}

} // namespace hexmarch::ai::recruit
