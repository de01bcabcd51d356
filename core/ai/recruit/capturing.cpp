#include "core/ai/recruit/deliberation.hpp"
#include "core/rules/movement.hpp"

namespace hexmarch::ai::recruit {

/// Each capturer asks for its nearest town, and for the next if a comrade would be there sooner.
const std::vector<Deliberation::Claim>& Deliberation::claims() {
    if (claims_) {
        return *claims_;
    }
    constexpr int turn = 60;
    std::vector<Claim>& claimed = claims_.emplace(field_.sites().size());
    std::vector<std::uint8_t> open;
    open.reserve(claimed.size());
    for (const Property& town : state_.properties()) {
        const Unit* occupant = state_.unitAt(town.at);
        const bool allyHasIt = occupant != nullptr && occupant->capture > 0 &&
                               occupant->owner != view_.player() && !view_.isEnemy(occupant->owner);
        open.push_back(wanted(&town) && isTown(town) && !allyHasIt ? 1 : 0);
    }
    std::vector<Atlas::SiteWalk> unasked(state_.units().size());
    // Returns the comrade that it displaces, if any.
    const auto ask = [&](const Unit* asker) -> const Unit* {
        const int move = state_.typeOf(*asker).move;
        const int delay = asker->canAct() ? 0 : turn;
        // One that has begun on the HQ stays there, and a guard stays anywhere.
        const bool stays = asker->capture > 0 || asker->territory;
        for (Atlas::SiteWalk next = unasked[slotOf(*asker)]; next != next.end(); ++next) {
            const auto [site, distance] = *next;
            if (stays && distance > 0) {
                break;
            }
            if (open[site] == 0) {
                continue;
            }
            const int time = distance > 0 ? (distance * turn / move) + delay : 0;
            if (claimed[site].unit == nullptr || time < claimed[site].time) {
                ++next;
                unasked[slotOf(*asker)] = next;
                return std::exchange(claimed[site], {asker, time, distance}).unit;
            }
        }
        return nullptr;
    };
    for (const Unit* asker : army_) {
        if (captures(asker->type) && !asker->aboard()) {
            unasked[slotOf(*asker)] = atlas_.sitesFrom(asker->type, asker->at);
            while (asker != nullptr) {
                asker = ask(asker);
            }
        }
    }
    claimsByUnit_.resize(state_.units().size());
    for (rules::SiteId site = 0; site < std::ssize(claimed); ++site) {
        if (const Claim& claim = claimed[site]; claim.unit != nullptr) {
            claimsByUnit_[slotOf(*claim.unit)] = {site, claim.distance};
        }
    }
    return claimed;
}

std::optional<SiteDistance> Deliberation::claimOf(const Unit& unit) {
    if (!captures(unit.type)) {
        return std::nullopt;
    }
    claims();
    return claimsByUnit_[slotOf(unit)];
}

Order Deliberation::approach(const Unit& unit, Hex property) {
    const Hex to = advance(unit, property, true);
    return to == property && wanted(state_.propertyAt(to)) ? Order::capture(unit.id, to)
                                                           : Order::wait(unit.id, to);
}

Deliberation::Errand Deliberation::captureTown(const Unit& unit) {
    const std::optional<SiteDistance> claim = claimOf(unit);
    if (!claim) {
        return std::nullopt;
    }
    const Property& town = state_.properties()[claim->site];
    const Order order = approach(unit, town.at);
    if (Errand shot = enemyAt(town.at) && hex::distance(order.to, town.at) == 1
                          ? attack(unit, false)
                          : std::nullopt) {
        return shot;
    }
    Decision decision = march(unit, town.at, order, [&](int distance) {
        if (order.action == rules::Action::Capture) {
            return (distance == 0 ? phrase("%1 stays to capture the %2 at %3.")
                                  : phrase("%1 moves in to capture the %2 at %3: %4 move away."))
                .with(name(unit), labelOf(town.kind), town.at, distance);
        }
        for (const auto [site, next] : atlas_.sitesFrom(unit.type, unit.at)) {
            const Property& other = state_.properties()[site];
            if (site != claim->site && wanted(&other) && isTown(other)) {
                return (next >= distance
                            ? phrase("%1 heads for the %2 at %3: %4 move away; the next is %5.")
                            : phrase("%1 heads for the %2 at %3: %4 move away; a comrade gets to "
                                     "%6 first."))
                    .with(name(unit), labelOf(town.kind), town.at, distance, next, other.at);
            }
        }
        return phrase("%1 heads for the %2 at %3: %4 move away, and the only one left.")
            .with(name(unit), labelOf(town.kind), town.at, distance);
    });
    if (request_.explain) {
        listOtherTowns(unit, *claim, decision);
    }
    return decision;
}

/// The next nearest towns, and the nearer ones that it passed over.
void Deliberation::listOtherTowns(const Unit& unit, SiteDistance chosen, Decision& decision) {
    constexpr int mostOfEachSort = 3;
    const hex::Reach reach = reachAmongKnown(state_, unit);
    Survey& distances = atlas_.from(unit.type, unit.at);
    std::vector<Candidate>& candidates = decision.candidates;
    std::array<int, 3> listed{};
    candidates.reserve(1 + mostOfEachSort);
    bool nearer = true;
    for (const auto [site, distance] : atlas_.sitesFrom(unit.type, unit.at)) {
        const Property& town = state_.properties()[site];
        nearer = nearer && site != chosen.site;
        if (listed.back() >= mostOfEachSort) {
            break;
        }
        const int sort = !wanted(&town) ? 0 : 1 + static_cast<int>(!nearer);
        if (site == chosen.site || !isTown(town) || !canMove(unit) ||
            (sort == 0 && (!nearer || distance == 0)) || listed[sort]++ >= mostOfEachSort) {
            continue;
        }
        Candidate candidate{.terms = {term(phrase("move cost"), -distance)}, .goal = town.at};
        if (sort < 2) {
            candidate.terms.push_back(
                term(sort == 0 ? phrase("already ours") : phrase("a comrade gets there first"),
                     ruledOut - chosen.distance));
        }
        // Where two routes start alike, the later town is listed with a shorter walk.
        hex::Route route = distances.routeTo(town.at);
        const auto stop = std::find_if(route.rbegin(), route.rend(), [&](Hex hex) {
            return reach.contains(hex) && vacantFor(unit, hex) &&
                   std::ranges::count(candidates, hex,
                                      [](const Candidate& c) { return c.order.to; }) == 0;
        });
        if (stop != route.rend()) {
            candidate.order = *stop == town.at && sort > 0 ? Order::capture(unit.id, *stop)
                                                           : Order::wait(unit.id, *stop);
            candidates.push_back(std::move(candidate));
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
}

Deliberation::Errand Deliberation::captureHq(const Unit& unit) {
    if (!captures(unit.type) || (unit.capture == 0 && townAwaitsFerry(unit))) {
        return std::nullopt;
    }
    for (const auto [site, distance] : atlas_.sitesFrom(unit.type, unit.at)) {
        const Property& hq = state_.properties()[site];
        if (!wanted(&hq) || isTown(hq) || (distance > 0 && !canMove(unit))) {
            continue;
        }
        const Order order = approach(unit, hq.at);
        if (Errand shot =
                order.action != rules::Action::Capture ? attack(unit, false) : std::nullopt) {
            return shot;
        }
        return march(unit, hq.at, order, [&](int away) {
            return (order.action == rules::Action::Capture
                        ? phrase("%1 has no town left to take, and captures the HQ at %2.")
                        : phrase("%1 has no town left to take, and marches on the HQ at %2: %3 "
                                 "move away."))
                .with(name(unit), hq.at, away);
        });
    }
    return std::nullopt;
}

} // namespace hexmarch::ai::recruit
