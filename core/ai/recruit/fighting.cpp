#include "core/ai/recruit/deliberation.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/movement.hpp"

#include <numeric>

namespace hexmarch::ai::recruit {

/// 2 for an enemy on a wanted property or capturing one of ours, 1 beside a wanted one, else 0.
int Deliberation::urgency(const Unit& enemy) const {
    if (wanted(state_.propertyAt(enemy.at)) || enemy.capture > 0) {
        return 2;
    }
    return static_cast<int>(std::ranges::any_of(
        hex::neighbours(enemy.at), [&](Hex hex) { return wanted(state_.propertyAt(hex)); }));
}

/// Health is counted at its price in hundreds, so that clearing a town outweighs any exchange.
std::array<int, 4> Deliberation::attackScores(const Unit& unit, const Order& order) const {
    constexpr int perUrgency = 1000;
    const Unit& target = *state_.unitAt(order.target);
    const rules::Forecast result = forecast(state_, unit, order.to, target);
    const auto worth = [&](const Unit& of, int health) {
        return std::min((perUrgency / 2) - 1, ((state_.typeOf(of).cost * health) + 9999) / 10000);
    };
    return {urgency(target) * perUrgency, worth(target, result.damage),
            -worth(unit, result.counter), inTheWay(order.to) ? -5 : 0};
}

Candidate Deliberation::attackCandidate(const Unit& unit, const Order& order) const {
    const auto [clears, damage, counter, blocks] = attackScores(unit, order);
    Candidate candidate{order,
                        {term(phrase("clears a town"), clears), term(phrase("damage"), damage),
                         term(phrase("return fire"), counter)},
                        order.target};
    if (blocks != 0) {
        candidate.terms.push_back(term(phrase("stands in the way"), blocks));
    }
    return candidate;
}

/// Unless it has no other way forward, it passes up a shot that costs over twice what it does.
Deliberation::Errand Deliberation::attack(const Unit& unit, bool atAnyCost) {
    const rules::UnitType& type = state_.typeOf(unit);
    const bool moves = canMove(unit) && !type.indirect();
    std::optional<hex::Reach> reach;
    std::vector<std::pair<int, Order>> shots;
    const auto consider = [&](Hex from, const Unit& enemy) {
        const Order order = Order::attack(unit.id, from, enemy.at);
        const std::array<int, 4> scores = attackScores(unit, order);
        if (atAnyCost || 2 * scores[1] >= -scores[2] || (scores[0] > 0 && !type.captures)) {
            shots.emplace_back(std::reduce(scores.begin(), scores.end()), order);
        }
    };
    for (const Unit* enemy : enemies_) {
        if (hex::distance(unit.at, enemy->at) > type.maxRange + (moves ? type.move : 0) ||
            !canHurt(state_, unit, enemy->type) || unit.readiness != rules::Readiness::Ready) {
            continue;
        }
        if (inRange(type, unit.at, enemy->at)) {
            consider(unit.at, *enemy);
        }
        if (moves && !reach) {
            reach = reachAmongKnown(state_, unit);
        }
        for (const Hex from : hex::neighbours(enemy->at)) {
            if (moves && reach->contains(from) && state_.unitAt(from) == nullptr) {
                consider(from, *enemy);
            }
        }
    }
    if (shots.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(shots, std::greater(), &std::pair<int, Order>::first);
    Decision decision{.order = shots.front().second, .goal = shots.front().second.target};
    if (request_.explain) {
        const Unit& target = *state_.unitAt(*decision.goal);
        const rules::Forecast result = forecast(state_, unit, decision.order.to, target);
        decision.why =
            (urgency(target) > 0 ? phrase("%1 attacks %2 at %3 to clear a town: %4 damage for %5.")
                                 : phrase("%1 attacks %2 at %3: %4 damage for %5."))
                .with(name(unit), name(target), target.at, result.damage, result.counter);
        decision.route = reach ? reach->routeTo(decision.order.to) : hex::Route();
        for (const auto& [score, order] : shots) {
            decision.candidates.push_back(attackCandidate(unit, order));
        }
    }
    return decision;
}

/// Fires if it can, and else closes on the nearest enemy, those on and round towns first.
Deliberation::Errand Deliberation::hunt(const Unit& unit) {
    const rules::UnitType& type = state_.typeOf(unit);
    if (Errand shot = attack(unit, unit.territory.has_value());
        shot || !canMove(unit) || enemies_.empty()) {
        return shot;
    }
    // The likeliest comes first, so that the survey need go no farther than the best so far.
    std::vector<std::tuple<bool, int, const Unit*>> prey;
    for (const Unit* enemy : enemies_) {
        if (canHurt(state_, unit, enemy->type)) {
            prey.emplace_back(urgency(*enemy) == 0, hex::distance(unit.at, enemy->at), enemy);
        }
    }
    if (prey.empty()) {
        return std::nullopt;
    }
    std::iter_swap(prey.begin(), std::ranges::min_element(prey));
    Survey& distances = atlas_.from(unit.type, unit.at);
    std::optional<std::tuple<bool, int, const Unit*>> least;
    Hex firingHex;
    for (const auto& [canWait, gap, enemy] : prey) {
        if (least && std::tuple(canWait, gap - type.maxRange, enemy) > *least) {
            continue;
        }
        const int limit =
            least && std::get<bool>(*least) == canWait ? std::get<int>(*least) : Survey::unlimited;
        field_.shape().forEachWithin(enemy->at, type.maxRange, [&](Hex hex) {
            const hex::Distance distance =
                inRange(type, hex, enemy->at) ? distances.at(hex, limit) : std::nullopt;
            if (!distance) {
                return;
            }
            const int detour = vacantFor(unit, hex) && !inTheWay(hex) ? 0 : 2 * type.move;
            if (const std::tuple merit(canWait, *distance + detour, enemy);
                !least || merit < *least) {
                least = merit;
                firingHex = hex;
            }
        });
    }
    if (!least) {
        return std::nullopt;
    }
    const Unit* quarry = std::get<const Unit*>(*least);
    const Order order = Order::wait(unit.id, advance(unit, firingHex, true));
    if (Errand shot = order.to == unit.at ? attack(unit, true) : std::nullopt) {
        return shot;
    }
    return march(unit, firingHex, order, [&](int distance) {
        return (std::get<bool>(*least)
                    ? phrase("%1 closes on the nearest enemy, %2 at %3: %4 move away.")
                    : phrase("%1 goes to clear %2 from the town near %3: %4 move away."))
            .with(name(unit), name(*quarry), quarry->at, distance);
    });
}

bool Deliberation::canGetAt(TypeId type, Hex from, const Unit& enemy) {
    const rules::UnitType& kind = state_.rules().units[type];
    if (kind.damage[enemy.type] == 0) {
        return false;
    }
    const hex::Regions& regions = atlas_.regions(type);
    const int home = regions.at(from);
    if (home == hex::Regions::none) {
        return false;
    }
    bool found = regions.at(enemy.at) == home;
    field_.shape().forEachWithin(enemy.at, found ? 0 : kind.maxRange, [&](Hex hex) {
        found = found || (regions.at(hex) == home && inRange(kind, hex, enemy.at));
    });
    return found;
}

} // namespace hexmarch::ai::recruit
