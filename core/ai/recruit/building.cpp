// What to buy, from the distances between each production site and the towns.

#include "core/ai/ferry_room.hpp"
#include "core/ai/recruit/deliberation.hpp"
#include "core/base/random.hpp"
#include "core/rules/play.hpp"
#include "core/rules/standing.hpp"

#include <set>

namespace hexmarch::ai::recruit {
namespace {

// What each need is worth. Distance, firepower and price rank the purchases within one need.
constexpr int urgentFighterNeed = 2500;
constexpr int townNeed = 2000;
constexpr int passengerNeed = 1300;
constexpr int carrierNeed = 1200;
constexpr int hqNeed = 800;
constexpr int fighterNeed = 400;
constexpr int farthestCounted = 300;

} // namespace

/// What one type would do to the enemies in sight, each counted by its urgency.
struct Deliberation::Firepower {
    int direct = 0;
    /// Against those that it must be carried to.
    int shipped = 0;
    int weight = 0;
};

struct Deliberation::Census {
    int capturers = 0;
    int fighters = 0;
    /// Enemies on wanted properties.
    int blockers = 0;
    std::vector<int> urgencies;
    /// Capturers with no town to walk to.
    std::vector<const Unit*> spare;
    /// The first unit on the board of each type in each region.
    std::vector<const Unit*> groups;
    std::vector<Ferry> carriers;
    /// The spare capturers that are aboard a carrier or waiting for one, by the ferry's group.
    std::map<std::pair<TypeId, int>, int> travelling;
    /// By type and region, since every site in a region gives the same.
    std::map<std::pair<TypeId, int>, Firepower> firepower;
};

/// One reason to buy one type at one site. It is not needed if `need` is 0.
struct Deliberation::Purchase {
    enum class Purpose : std::uint8_t { Town, Hq, Passenger, Carrier, Fighter };

    int need = 0;
    Purpose purpose = Purpose::Town;
    std::optional<Hex> goal;
    int distance = 0;
    int firepower = 0;
    int price = 0;
    int luck = 0;
    Hex site;
    TypeId type = 0;

    [[nodiscard]] int score() const {
        return need - std::min(distance, farthestCounted) + firepower - price + luck;
    }
    [[nodiscard]] Candidate candidate() const {
        static const std::array names{phrase("need"), phrase("move cost"), phrase("firepower"),
                                      phrase("price"), phrase("luck")};
        const std::array values{need, -std::min(distance, farthestCounted), firepower, -price,
                                luck};
        Candidate listed{.order = Order::build(site, type), .goal = goal};
        listed.terms.reserve(values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] != 0) {
                listed.terms.push_back({names[index].pattern, values[index]});
            }
        }
        return listed;
    }
    [[nodiscard]] Phrase why(const rules::Ruleset& rules) const {
        static const std::array<Phrase, 5> sentences{
            phrase("%1 is built at %2 for the town at %3, %4 move from there."),
            phrase("%1 is built at %2 to march on the HQ at %3, %4 move from there."),
            phrase("%1 is built at %2 to be carried to %3, which nobody can walk to."),
            phrase("%1 is built at %2 because nobody can walk to %3."),
            phrase("%1 is built at %2 to fight the enemy.")};
        return Phrase(sentences[static_cast<int>(purpose)])
            .with(labelOf(rules.units[type]), site, goal.value_or(site), distance);
    }
};

Deliberation::Census Deliberation::takeCensus() {
    Census census;
    std::set<std::pair<TypeId, int>> groups;
    for (const Unit* unit : army_) {
        census.capturers += static_cast<int>(captures(unit->type));
        census.fighters += static_cast<int>(!captures(unit->type) && state_.typeOf(*unit).armed());
        if (captures(unit->type) && !unit->territory && (unit->aboard() || !claimOf(*unit))) {
            census.spare.push_back(unit);
        }
        if (!unit->aboard() && groups.insert(groupOf(unit->type, unit->at)).second) {
            census.groups.push_back(unit);
        }
        if (state_.typeOf(*unit).capacity > 0) {
            census.carriers.push_back({unit->type, unit->at});
        }
    }
    for (const Unit* enemy : enemies_) {
        census.urgencies.push_back(urgency(*enemy));
        census.blockers += static_cast<int>(census.urgencies.back() == 2);
    }
    return census;
}

Deliberation::Purchase Deliberation::asCapturer(Census& census, const Property& site, TypeId type) {
    if (!captures(type)) {
        return {};
    }
    std::optional<SiteDistance> hq;
    for (const SiteDistance each : atlas_.sitesFrom(type, site.at)) {
        const Property& property = state_.properties()[each.site];
        if (wanted(&property) && isTown(property) && claims()[each.site].unit == nullptr) {
            return {townNeed, Purchase::Purpose::Town, property.at, each.distance};
        }
        hq = !hq && wanted(&property) && !isTown(property) ? each : hq;
    }
    constexpr int enoughSpare = 3;
    for (const Ferry ferry : fleet()) {
        if (!needsFerry(type, site.at, ferry) ||
            !leavesRoomForFerry(state_, atlas_.regions(type), site.at)) {
            continue;
        }
        const auto [counted, fresh] = census.travelling.try_emplace(groupOf(ferry.type, ferry.at));
        int& travelling = counted->second;
        if (fresh) {
            travelling = std::ranges::count_if(census.spare, [&](const Unit* unit) {
                return unit->aboard() || isPassenger(*unit, ferry);
            });
        }
        const std::vector<Hex>& goals = goalsAbroad(type).hexes;
        if (travelling < std::min<int>(enoughSpare, std::ssize(goals))) {
            const Hex goal =
                std::ranges::min(goals, {}, [&](Hex at) { return hex::distance(at, site.at); });
            // A second passenger can wait until the carrier is paid for.
            return {travelling == 0 ? passengerNeed : hqNeed, Purchase::Purpose::Passenger, goal};
        }
    }
    const auto marching = std::ranges::count_if(census.spare, [&](const Unit* unit) {
        return hq && atlas_.connected(unit->type, unit->at, field_.sites()[hq->site]);
    });
    return hq && marching < enoughSpare
               ? Purchase{hqNeed, Purchase::Purpose::Hq, field_.sites()[hq->site], hq->distance}
               : Purchase();
}

Deliberation::Purchase Deliberation::asCarrier(const Census& census, const Property& site,
                                               TypeId type) {
    const Ferry ferry{type, site.at};
    if (state_.rules().units[type].capacity == 0) {
        return {};
    }
    for (const Unit* unit : census.groups) {
        if (!needsFerry(unit->type, unit->at, ferry)) {
            continue;
        }
        const auto served = [&](Ferry by) { return goalsServed(by, unit->type, unit->at); };
        const auto inService =
            std::ranges::count_if(census.carriers, [&](Ferry by) { return served(by) > 0; });
        constexpr int goalsForEachCarrier = 3;
        constexpr int mostCarriers = 4;
        if (inService < mostCarriers && inService * goalsForEachCarrier < served(ferry)) {
            const Hex goal = std::ranges::min(goalsAbroad(unit->type).hexes, {}, [&](Hex at) {
                return std::pair(!ferryServes(ferry, unit->type, unit->at, at),
                                 hex::distance(at, site.at));
            });
            // What flies goes straight there, and needs no beach.
            const int need = inService == 0 ? carrierNeed : hqNeed;
            return {field_.flies(type) ? need : need - 50, Purchase::Purpose::Carrier, goal,
                    hex::distance(goal, site.at)};
        }
    }
    return {};
}

const Deliberation::Firepower& Deliberation::firepowerOf(Census& census, TypeId type, Hex from) {
    const auto [entry, fresh] = census.firepower.try_emplace(groupOf(type, from));
    Firepower& sum = entry->second;
    for (std::size_t index = 0; fresh && index < enemies_.size(); ++index) {
        const Unit& enemy = *enemies_[index];
        const int importance = 1 + (census.urgencies[index] * 2);
        const int hit = std::min(rules::fullHealth, state_.rules().units[type].damage[enemy.type]);
        sum.weight += importance;
        if (canGetAt(type, from, enemy)) {
            sum.direct += importance * hit;
        } else {
            sum.shipped += importance * hit / 2;
        }
    }
    return sum;
}

Deliberation::Purchase Deliberation::asFighter(Census& census, const Property& site, TypeId type) {
    const rules::UnitType& kind = state_.rules().units[type];
    constexpr int fightersForEachEnemy = 4;
    if (!kind.armed() || census.fighters >= fightersForEachEnemy * (std::ssize(enemies_) + 1)) {
        return {};
    }
    auto [damage, shipped, weight] = firepowerOf(census, type, site.at);
    if (shipped > 0 && std::ranges::any_of(fleet(), [&](Ferry ferry) {
            return needsFerry(type, site.at, ferry);
        })) {
        damage += shipped;
    }
    // In fog, an enemy that it cannot see is supposed to be like its own first unit.
    if (enemies_.empty() && view_.fogged() && !army_.empty()) {
        damage = std::min(rules::fullHealth, kind.damage[army_.front()->type]);
        weight = 1;
    }
    if (damage == 0) {
        return {};
    }
    const bool urgent =
        !kind.captures && census.capturers > 0 &&
        (census.fighters < census.blockers || 3 * (census.fighters + 1) <= census.capturers) &&
        census.fighters < std::ssize(enemies_) && kind.cost <= state_.funds(view_.player());
    return {.need = urgent ? urgentFighterNeed : fighterNeed,
            .purpose = Purchase::Purpose::Fighter,
            .firepower = damage / weight,
            .luck = Random(mix(request_.seed, state_.day(), site.at.x, site.at.y, type)).below(20)};
}

Decision Deliberation::build() {
    const rules::Ruleset& rules = state_.rules();
    const int funds = state_.funds(view_.player());
    const int income = standingOf(state_, view_.player()).income;
    std::optional<Census> census;
    std::vector<Purchase> affordable;
    Purchase savedFor;
    int savingScore = 0;
    for (const Property& site : state_.properties()) {
        const bool open = site.owner == view_.player() && field_.produces(site.kind) &&
                          state_.unitAt(site.at) == nullptr;
        for (TypeId type = 0; open && type < std::ssize(rules.units); ++type) {
            if (rules.units[type].builtAt != site.kind) {
                continue;
            }
            if (!census) {
                census = takeCensus();
            }
            Purchase best =
                std::ranges::max({asCapturer(*census, site, type), asCarrier(*census, site, type),
                                  asFighter(*census, site, type)},
                                 {}, &Purchase::score);
            best.site = site.at;
            best.type = type;
            best.price = std::min(100, rules.units[type].cost / 400);
            const int days =
                income > 0 ? (rules.units[type].cost - funds + income - 1) / income : 0;
            if (best.need > 0 && check(state_, Order::build(site.at, type))) {
                affordable.push_back(best);
            } else if (const int score = best.score() - (4 * days);
                       best.need > 0 && days > 0 && score > savingScore) {
                savedFor = best;
                savingScore = score;
            }
        }
    }
    std::ranges::stable_sort(affordable, std::greater(), &Purchase::score);
    const bool buys = !affordable.empty() && affordable.front().score() >= savingScore;
    Decision decision{buys ? Order::build(affordable.front().site, affordable.front().type)
                           : Order::end()};
    if (!request_.explain) {
        return decision;
    }
    decision.candidates.reserve(affordable.size() + 1);
    std::ranges::transform(affordable, std::back_inserter(decision.candidates),
                           &Purchase::candidate);
    decision.candidates.insert(
        std::ranges::upper_bound(decision.candidates, savingScore, std::greater(),
                                 &Candidate::score),
        {Order::end(), {term(phrase("saving up"), savingScore)}, savedFor.goal});
    decision.goal = decision.candidates.front().goal;
    if (buys) {
        decision.why = affordable.front().why(rules);
        decision.route =
            decision.goal
                ? atlas_.from(decision.order.type, decision.order.to).routeTo(*decision.goal)
                : hex::Route();
    } else {
        decision.why = savingScore > 0
                           ? phrase("Every unit has acted, and it saves up for this unit: %1.")
                                 .with(labelOf(rules.units[savedFor.type]))
                           : phrase("Every unit has acted, and there is nothing to build.");
    }
    return decision;
}

} // namespace hexmarch::ai::recruit
