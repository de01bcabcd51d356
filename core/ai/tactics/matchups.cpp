#include "core/ai/tactics/matchups.hpp"

#include <numeric>

namespace hexmarch::ai::tactics {
namespace {

using Sums = std::vector<std::int64_t>;

/// A type is said to be bought against another only if it deals this much.
constexpr int tellingHit = 40;

std::int64_t squareRoot(std::int64_t value) {
    std::int64_t root = value;
    for (std::int64_t next = (root + 1) / 2; next < root; next = (root + (value / root)) / 2) {
        root = next;
    }
    return root;
}

int hit(const UnitType& attacker, TypeId target) {
    return std::min(attacker.damage[target], 110);
}

/// The worth of the enemies of each type that it has seen.
Sums enemiesSeen(const Situation& now) {
    Sums seen(now.field().rules().units.size());
    for (const Unit* enemy : now.enemies()) {
        seen[enemy->type] += now.worth().body(enemy->type, enemy->hp);
    }
    for (const Unit& enemy : now.beliefs().lost) {
        seen[enemy.type] += now.worth().body(enemy.type, enemy.hp) / 2;
    }
    return seen;
}

/// Adds what the enemy might build next, the cheap types more than the dear.
void addExpected(const Situation& now, Sums& army) {
    rules::ByTerrain<bool> owned;
    for (const rules::Property& site : now.state().properties()) {
        owned[site.kind] |= site.owner && !now.field().allied(*site.owner, now.player());
    }
    const std::int64_t total = std::reduce(army.begin(), army.end());
    const std::int64_t coin = now.worth().coin();
    for (TypeId type = 0; type < std::ssize(army); ++type) {
        const UnitType& kind = now.type(type);
        if (kind.builtAt && owned[*kind.builtAt] && kind.armed()) {
            const std::int64_t share = (coin + (total / 40)) * (kind.captures ? 2 : 1);
            army[type] +=
                share * 8 * coin / std::max<std::int64_t>(kind.cost + (2 * coin), 8 * coin);
        }
    }
}

/// Whether a unit of the type could stand within range of the enemy, or nearly. A ship
/// reaches only those near the water.
bool exposedTo(const Situation& now, TypeId type, const Unit& enemy) {
    const hex::Costs& costs = now.field().costsFor(type);
    const int radius = now.type(type).maxRange + 1;
    return std::ranges::any_of(hex::directions, [&](hex::Axial step) {
        for (int steps = 1; steps <= radius; ++steps) {
            const Hex hex = enemy.at + hex::Axial{step.q * steps, step.r * steps};
            if (costs.shape().contains(hex) && costs.at(hex)) {
                return true;
            }
        }
        return false;
    });
}

/// The percentage of the player's units that have hardly a free hex beside them.
int crowdingOf(const Situation& now) {
    const auto hemmedIn = std::ranges::count_if(now.own(), [&](const Unit* unit) {
        return std::ranges::count_if(hex::neighbours(unit->at), [&](Hex hex) {
                   return now.field().costsFor(unit->type).at(hex) &&
                          now.state().unitAt(hex) == nullptr;
               }) <= 1;
    });
    return scaled(hemmedIn, 100, std::ssize(now.own()) + 5);
}

/// Raises the types that the player's army cannot hurt enough, and lowers those that it can.
Sums byNeed(const Situation& now, const Sums& army) {
    Sums need = army;
    for (TypeId type = 0; type < std::ssize(army); ++type) {
        std::int64_t answer = 0;
        for (const Unit* unit : now.own()) {
            const int damage = hit(now.type(unit->type), type);
            answer += scaled(now.worth().body(type, rules::fullHealth), damage * damage * unit->hp,
                             1'000'000);
        }
        const int unanswered = scaled(army[type], 100, army[type] + answer + 1);
        need[type] =
            army[type] * (50 + scaled(unanswered, 2 * now.weight(Weight::BuyAnswer))) / 100;
    }
    return need;
}

} // namespace

Matchups::Matchups(const Situation& now) {
    const Sums seen = enemiesSeen(now);
    Sums army = seen;
    addExpected(now, army);
    const Sums need = byNeed(now, army);
    const std::int64_t armyTotal = std::reduce(army.begin(), army.end()) + 1;
    const std::int64_t needTotal = std::reduce(need.begin(), need.end()) + 1;
    Sums own(army.size());
    for (const Unit* unit : now.own()) {
        own[unit->type] += now.worth().body(unit->type, unit->hp);
    }
    const std::int64_t ownTotal = std::reduce(own.begin(), own.end()) + (10 * now.worth().coin());

    const int crowding = scaled(crowdingOf(now), 2 * now.weight(Weight::BuyRoom));

    // By Lanchester's square law, a unit is worth the root of what it deals times what it can take.
    for (TypeId type = 0; type < std::ssize(army); ++type) {
        const UnitType& kind = now.type(type);
        Sums reached(army.size());
        for (const Unit* enemy : now.enemies()) {
            reached[enemy->type] -=
                exposedTo(now, type, *enemy) ? 0 : now.worth().body(enemy->type, enemy->hp);
        }
        constexpr std::int64_t million = 1'000'000;
        std::int64_t dealt = 0;
        std::int64_t taken = 0;
        std::int64_t most = 0;
        std::optional<TypeId> prey;
        for (TypeId other = 0; other < std::ssize(army); ++other) {
            const int body = now.worth().body(other, rules::fullHealth);
            const int share = scaled(scaled(need[other], 1000, needTotal),
                                     army[other] + reached[other], army[other] + 1);
            const std::int64_t part = scaled(body, std::int64_t{share} * hit(kind, other), 100'000);
            dealt += part;
            taken += scaled(army[other], million, armyTotal) *
                     std::int64_t{hit(now.type(other), type)} * now.worth().coin() / body / 100;
            if (seen[other] > 0 && part > most && hit(kind, other) >= tellingHit) {
                most = part;
                prey = other;
            }
        }
        // What hurts it will be built, whatever the enemy has now.
        taken += scaled(million / 4, now.worth().coin(), now.worth().body(type, rules::fullHealth));
        std::int64_t strength = squareRoot(dealt * scaled(now.worth().coin(), million, taken + 1));
        const int reach =
            kind.indirect() ? (100 * kind.maxRange) + (now.pace(type) / 2) : now.pace(type);
        strength = scaled(strength, 500 + scaled(reach - 500, now.weight(Weight::BuySpeed)), 500);
        const bool needsRoom = !kind.indirect() && !now.field().flies(type);
        strength = scaled(strength, 100, 100 + (needsRoom ? crowding : 0));
        strength = scaled(strength, kind.indirect() ? now.weight(Weight::BuyIndirect) : 100);
        strength = scaled(strength, now.field().flies(type) ? now.weight(Weight::BuyFlier) : 100);
        const int share = scaled(own[type], 100, ownTotal);
        strengths_.push_back(std::max(
            scaled(strength, 100, 100 + scaled(2 * share, now.weight(Weight::BuyVariety))), 0));
        preys_.push_back(prey);
    }
}

} // namespace hexmarch::ai::tactics
