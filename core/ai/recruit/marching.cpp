// Walking towards a goal, and the errands that are nothing more than that.

#include "core/ai/recruit/deliberation.hpp"
#include "core/base/random.hpp"
#include "core/rules/movement.hpp"
#include "core/rules/standing.hpp"

namespace hexmarch::ai::recruit {

bool Deliberation::vacantFor(const Unit& unit, Hex hex) const {
    return hex == unit.at || state_.unitAt(hex) == nullptr;
}

/// A unit that stops here keeps a comrade from capturing, or its side from building.
bool Deliberation::inTheWay(Hex hex) const {
    const Property* property = state_.propertyAt(hex);
    return property != nullptr && (wanted(property) || field_.produces(property->kind));
}

/// As far along the cheapest route as its move pays for; if units are in the way of that, the hex
/// in reach from which the rest is cheapest.
Hex Deliberation::advance(const Unit& unit, Hex goal, bool stopsOnGoal) {
    if (!canMove(unit) || (unit.at == goal && stopsOnGoal)) {
        return unit.at;
    }
    const hex::Reach reach = reachAmongKnown(state_, unit);
    const auto welcome = [&](Hex hex) { return (hex == goal && stopsOnGoal) || !inTheWay(hex); };
    Survey& distances = atlas_.from(unit.type, unit.at);
    const int points = movePoints(state_, unit);
    Hex farthest = unit.at;
    for (const Hex hex : distances.routeTo(goal)) {
        farthest = distances.at(hex) <= points ? hex : farthest;
    }
    if (reach.contains(farthest) && vacantFor(unit, farthest) && welcome(farthest)) {
        return farthest;
    }

    Survey& back = atlas_.from(unit.type, goal);
    const auto merit = [&](Hex hex) {
        // The way back pays for this hex, where the way there pays for the goal.
        const int left = back.at(hex).value_or(0) - field_.costsFor(unit.type).at(hex).value_or(0);
        return std::tuple(!welcome(hex), left, distances.at(hex));
    };
    Hex best = unit.at;
    auto least = merit(best);
    reach.forEach([&](Hex hex) {
        if (vacantFor(unit, hex) && merit(hex) < least) {
            best = hex;
            least = merit(hex);
        }
    });
    return best;
}

Decision Deliberation::march(const Unit& unit, Hex goal, Order order,
                             const std::function<Phrase(int)>& why) {
    Decision decision{.order = std::move(order), .goal = goal};
    if (request_.explain) {
        Survey& distances = atlas_.from(unit.type, unit.at);
        const int distance = distances.at(goal).value_or(0);
        decision.why = why(distance);
        decision.route = distances.routeTo(goal);
        decision.candidates.push_back({.order = decision.order, .goal = goal});
        decision.candidates.back().terms.push_back(term(phrase("move cost"), -distance));
    }
    return decision;
}

Deliberation::Errand Deliberation::standOnGoal(const Unit& unit) {
    const rules::Map& map = field_.map();
    std::optional<Hex> goal = winsByCapture(field_, unit.owner) ? map.goal.capture : std::nullopt;
    goal = map.goal.keep && view_.isEnemy(keeperOf(map)) ? map.goal.keep : goal;
    if (!goal || !takenByStanding(map, *goal) || field_.flies(unit.type) ||
        !atlas_.connected(unit.type, unit.at, *goal)) {
        return std::nullopt;
    }
    const Hex to = advance(unit, *goal, true);
    if (Errand shot = to != *goal ? attack(unit, false) : std::nullopt) {
        return shot;
    }
    return march(unit, *goal, Order::wait(unit.id, to), [&](int distance) {
        return phrase("%1 makes for the goal at %2: %3 move away.")
            .with(name(unit), *goal, distance);
    });
}

Deliberation::Errand Deliberation::resupply(const Unit& unit) {
    const rules::UnitType& type = state_.typeOf(unit);
    const bool unarmed = type.ammo > 0 && unit.ammo == 0;
    const int reserve = 2 * (type.move + type.upkeep);
    const int worriedAt = type.upkeep > 0 ? (type.fuel / 2) + reserve : reserve;
    if (!unarmed && (unit.fuel == type.fuel || unit.fuel > worriedAt)) {
        return std::nullopt;
    }
    for (const auto [site, distance] : atlas_.sitesFrom(unit.type, unit.at)) {
        const Hex base = field_.sites()[site];
        if (!servicedAt(state_, unit, base) || enemyAt(base)) {
            continue;
        }
        const int needed = distance + (type.upkeep * distance / type.move);
        if (!unarmed && unit.fuel > needed + reserve) {
            break;
        }
        return march(unit, base, Order::wait(unit.id, advance(unit, base, true)), [&](int away) {
            return (unarmed ? phrase("%1 is out of ammunition, and returns to %2: %3 move away.")
                            : phrase("%1 is short of fuel, and returns to %2: %3 move away."))
                .with(name(unit), base, away);
        });
    }
    return std::nullopt;
}

/// Under fog, a fighter with no enemy in sight makes for the enemy's nearest property. If there is
/// none it draws a hex by lot, and keeps to that for some days.
Deliberation::Errand Deliberation::scout(const Unit& unit) {
    if (!view_.fogged() || !state_.typeOf(unit).armed() || !canMove(unit)) {
        return std::nullopt;
    }
    std::optional<Hex> goal;
    for (const auto [site, distance] : atlas_.sitesFrom(unit.type, unit.at)) {
        const Property& property = state_.properties()[site];
        if (wanted(&property) && property.owner) {
            goal = property.at;
            break;
        }
    }
    const hex::Shape& shape = field_.shape();
    const int daysPerSearch = 1 + ((shape.width() + shape.height()) / 8);
    Random lot(mix(request_.seed, unit.id, state_.day() / daysPerSearch));
    const bool defends = field_.map().goal.survive == unit.owner ||
                         (field_.map().goal.keep && keeperOf(field_.map()) == unit.owner);
    for (int draws = 0; !defends && !goal && draws < 20; ++draws) {
        const Hex hex{lot.below(shape.width()), lot.below(shape.height())};
        goal = atlas_.connected(unit.type, unit.at, hex) ? std::optional(hex) : std::nullopt;
    }
    if (!goal) {
        return std::nullopt;
    }
    return march(unit, *goal, Order::wait(unit.id, advance(unit, *goal, false)), [&](int) {
        return phrase("%1 sees nothing to fight, and scouts towards %2.").with(name(unit), *goal);
    });
}

Decision Deliberation::keepClear(const Unit& unit) {
    const Hex to = inTheWay(unit.at) ? advance(unit, unit.at, false) : unit.at;
    return march(unit, to, Order::wait(unit.id, to), [&](int) {
        if (unit.territory) {
            return phrase("%1 stands guard.").with(name(unit));
        }
        return to == unit.at ? phrase("%1 has nothing to do, and waits.").with(name(unit))
                             : phrase("%1 has nothing to do, and moves off the %2.")
                                   .with(name(unit), labelOf(state_.propertyAt(unit.at)->kind));
    });
}

} // namespace hexmarch::ai::recruit
