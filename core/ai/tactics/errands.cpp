#include "core/ai/tactics/errands.hpp"

#include "core/base/random.hpp"
#include "core/hex/flood.hpp"

namespace hexmarch::ai::tactics {
namespace {

constexpr int sitesCompared = 7;
/// Beyond this many turns a capturer only heads for open properties in general.
constexpr int farthestErrand = 7;
/// A property stays open to a ferry until its capturer is this many turns off.
constexpr int claimingTurns = 3;

/// Those that an army with the urge to finish sends a capturer to, however many lie nearer.
std::vector<rules::SiteId> decisiveSites(const Situation& now) {
    std::vector<rules::SiteId> sites;
    const auto properties = now.state().properties();
    for (rules::SiteId site = 0; now.urge() > 0 && site < std::ssize(properties); ++site) {
        if (isWanted(now.field(), properties[site], now.player()) &&
            now.worth().decides(properties[site], now.player())) {
            sites.push_back(site);
        }
    }
    return sites;
}

/// For each site, whether an enemy is near.
std::vector<bool> watchedSites(const Situation& now) {
    constexpr int near = 5;
    std::vector<bool> watched(now.field().sites().size());
    for (const Unit* enemy : now.enemies()) {
        now.field().shape().forEachWithin(enemy->at, near, [&](Hex hex) {
            if (const auto site = now.field().siteAt(hex)) {
                watched[*site] = true;
            }
        });
    }
    return watched;
}

} // namespace

std::span<const Errand> Errands::nearest(const Unit& capturer) {
    const rules::Battlefield& field = situation_->field();
    const auto [entry, fresh] = nearest_.try_emplace(
        mix(situation_->ownersKey(), capturer.type, field.shape().cell(capturer.at)));
    std::vector<Errand>& found = entry->second;
    if (!fresh) {
        return found;
    }
    const int limit = farthestErrand * situation_->type(capturer.type).move;
    for (hex::Flood flood(field.costsFor(capturer.type), capturer.at);
         std::ssize(found) < sitesCompared && flood.advance() && flood.cost() <= limit;) {
        for (const hex::Cell cell : flood.ring()) {
            const auto site = field.siteAt(cell);
            if (site && isWanted(field, situation_->state().properties()[*site], capturer.owner)) {
                found.push_back({.site = *site, .distance = flood.cost()});
            }
        }
    }
    return found;
}

/// Never below 0.
int Errands::handicapOf(rules::SiteId site) const {
    const rules::Property& property = situation_->state().properties()[site];
    const Worth& worth = situation_->worth();
    if (worth.decides(property, situation_->player()) && situation_->urge() > 0) {
        return 0;
    }
    const bool rich = worth.property(property.kind) > worth.property(rules::Terrain::Town);
    const Unit* occupant = situation_->state().unitAt(property.at);
    const bool held =
        occupant != nullptr && !situation_->field().allied(occupant->owner, situation_->player());
    return (rich ? 0 : situation_->weight(Weight::RichProperty)) +
           (property.owner ? situation_->weight(Weight::EnemyProperty) : 0) +
           (held ? 3 * oneTurn / 2 : 0) + (situation_->urge() * oneTurn / 2);
}

void Errands::refresh() {
    if (std::exchange(revision_, situation_->revision()) == situation_->revision()) {
        return;
    }
    const auto takesPart = [&](const Unit& unit) {
        return situation_->type(unit.type).captures && (!unit.territory || unit.capture > 0);
    };
    std::uint64_t key = mix(situation_->ownersKey(), situation_->enemiesKey());
    for (const Unit* unit : situation_->friends()) {
        if (takesPart(*unit)) {
            key = mix(key, (std::uint64_t{1} * unit->id << 32U) + (unit->at.x << 16) + unit->at.y,
                      (std::uint64_t{1} * unit->capture << 32U) + (unit->type << 16) +
                          (unit->hp << 1) + (unit->canAct() ? 1 : 0));
        }
    }
    if (std::exchange(key_, key) == key) {
        return;
    }
    if (nearest_.size() > 4096) {
        nearest_.clear();
    }
    const std::vector<rules::SiteId> decisive = decisiveSites(*situation_);
    std::vector<Errand> choices;
    const int points = situation_->field().rules().capturePoints;
    for (const Unit* unit : situation_->friends()) {
        if (!takesPart(*unit)) {
            continue;
        }
        const int move = std::max(situation_->type(unit->type).move, 1);
        std::vector<Errand> near(nearest(*unit).begin(), nearest(*unit).end());
        for (const rules::SiteId site : decisive) {
            const hex::Distance way = slopeTo(site, unit->type)->at(unit->at);
            if (way && *way <= farthestErrand * move &&
                std::ranges::find(near, site, &Errand::site) == near.end()) {
                near.push_back({.site = site, .distance = *way});
            }
        }
        for (Errand errand : near) {
            const bool besieging = unit->capture > 0 && errand.distance == 0;
            const int turns = std::max((errand.distance + move - 1) / move, 1) +
                              ((points - 1) / unit->hp) + (unit->canAct() ? 0 : 1);
            errand.unit = unit->id;
            errand.delay = besieging
                               ? -100 * oneTurn
                               : (3 * oneTurn * turns / 4) + (timeOf(errand.distance, move) / 4) +
                                     handicapOf(errand.site);
            choices.push_back(errand);
        }
    }
    assign(choices);
    swapWhereQuicker(choices);
    listOpen();
}

void Errands::assign(std::vector<Errand> choices) {
    std::ranges::sort(choices, {},
                      [](const Errand& e) { return std::tuple(e.delay, e.unit, e.site); });
    errands_.clear();
    claims_.assign(situation_->state().properties().size(), -1);
    for (const Errand& choice : choices) {
        if (claims_[choice.site] >= 0) {
            continue;
        }
        const auto place = std::ranges::lower_bound(errands_, choice.unit, {}, &Errand::unit);
        if (place == errands_.end() || place->unit != choice.unit) {
            errands_.insert(place, choice);
            claims_[choice.site] = 0;
        }
    }
    for (int index = 0; index < std::ssize(errands_); ++index) {
        claims_[errands_[index].site] = index;
    }
}

/// Nearest first can leave one capturer a long walk that a comrade would make quickly.
void Errands::swapWhereQuicker(std::span<const Errand> choices) {
    for (int index = 0; index < std::ssize(errands_); ++index) {
        Errand& mine = errands_[index];
        for (const Errand& wish : std::ranges::equal_range(choices, mine.unit, {}, &Errand::unit)) {
            const int holder = claims_[wish.site];
            if (holder < 0 || holder == index) {
                continue;
            }
            Errand& theirs = errands_[holder];
            const auto others = std::ranges::equal_range(choices, theirs.unit, {}, &Errand::unit);
            const auto instead = std::ranges::find(others, mine.site, &Errand::site);
            if (instead != others.end() &&
                wish.delay + instead->delay < mine.delay + theirs.delay) {
                std::swap(claims_[mine.site], claims_[theirs.site]);
                mine = wish;
                theirs = *instead;
            }
        }
    }
}

void Errands::listOpen() {
    const State& state = situation_->state();
    if (std::exchange(watchedKey_, situation_->enemiesKey()) != situation_->enemiesKey()) {
        watched_ = watchedSites(*situation_);
    }
    open_.clear();
    free_ = 0;
    for (const bool evenIfClaimed : {false, true}) {
        for (rules::SiteId site = 0; site < std::ssize(claims_); ++site) {
            const Errand* errand = claims_[site] >= 0 ? &errands_[claims_[site]] : nullptr;
            const bool claimed =
                errand != nullptr &&
                errand->distance <= claimingTurns * state.typeOf(*state.unit(errand->unit)).move;
            if ((evenIfClaimed || !claimed) &&
                isWanted(state.field(), state.properties()[site], situation_->player())) {
                const bool guarded = state.properties()[site].owner || watched_[site];
                free_ += guarded || claimed ? 0 : 1;
                open_.emplace_back(site,
                                   handicapOf(site) +
                                       (guarded ? situation_->weight(Weight::GuardedProperty) : 0));
            }
        }
        if (!open_.empty()) {
            break;
        }
    }
    openKey_ = 0;
    const int least =
        open_.empty() ? 0
                      : std::ranges::min(open_, {}, &std::pair<rules::SiteId, int>::second).second;
    for (auto& [site, handicap] : open_) {
        handicap -= least;
        openKey_ = mix(openKey_, (std::uint64_t{1} * site << 32U) + handicap);
    }
}

std::span<const Errand> Errands::all() {
    refresh();
    return errands_;
}

const Errand* Errands::of(UnitId unit) {
    refresh();
    const auto found = std::ranges::lower_bound(errands_, unit, {}, &Errand::unit);
    return found != errands_.end() && found->unit == unit ? &*found : nullptr;
}

const Errand* Errands::to(rules::SiteId site) {
    refresh();
    return claims_[site] >= 0 ? &errands_[claims_[site]] : nullptr;
}

int Errands::openCount() {
    refresh();
    return static_cast<int>(open_.size());
}

int Errands::freeCount() {
    refresh();
    return free_;
}

SlopePtr Errands::slopeTo(rules::SiteId site, TypeId type) {
    const rules::Battlefield& field = situation_->field();
    const Hex at = field.sites()[site];
    return situation_->atlas().slope(
        mix(SlopeKind::Site, site, type), field.costsFor(type),
        [&] { return std::vector<Source>{{field.shape().cell(at), 0, at}}; },
        (farthestErrand + 2) * situation_->type(type).move);
}

SlopePtr Errands::slopeToOpen(TypeId type) {
    refresh();
    const rules::Battlefield& field = situation_->field();
    return situation_->atlas().slope(
        mix(SlopeKind::Open, openKey_, type), field.costsFor(type), [&] {
            std::vector<Source> sources;
            for (const auto& [site, handicap] : open_) {
                const Hex at = field.sites()[site];
                sources.push_back(
                    {field.shape().cell(at), pointsOf(handicap, situation_->type(type).move), at});
            }
            return sources;
        });
}

} // namespace hexmarch::ai::tactics
