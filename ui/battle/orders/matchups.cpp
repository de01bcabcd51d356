#include "ui/battle/orders/matchups.hpp"

namespace hexmarch::battle {

Matchups matchupsOf(const rules::Battlefield& field, rules::TypeId type) {
    constexpr int heavyBlow = 2 * rules::fullHealth / 5;
    const std::vector<rules::UnitType>& types = field.rules().units;
    const auto worth = [&](rules::TypeId a, rules::TypeId b) {
        return std::int64_t{std::min(types[a].damage[b], rules::fullHealth)} * types[b].cost;
    };
    const auto beats = [&](rules::TypeId a, rules::TypeId b) {
        return types[a].damage[b] >= heavyBlow && worth(a, b) > worth(b, a);
    };
    Matchups result;
    for (rules::TypeId other = 0; other < std::ssize(types); ++other) {
        if (beats(type, other)) {
            result.beats.push_back(other);
        } else if (beats(other, type)) {
            result.beatenBy.push_back(other);
        }
    }
    rules::ByTerrain<bool> present;
    for (const hex::Hex site : field.sites()) {
        present[field.terrain(site)] = true;
    }
    const auto buildable = [&](rules::TypeId other) {
        return types[other].builtAt && present[*types[other].builtAt];
    };
    std::ranges::stable_sort(result.beats, std::greater(), [&](rules::TypeId other) {
        return std::tuple(buildable(other), types[other].armed(),
                          types[type].damage[other] - types[other].damage[type]);
    });
    std::ranges::stable_sort(result.beatenBy, std::greater(), [&](rules::TypeId other) {
        return std::pair(buildable(other), -types[other].cost);
    });
    return result;
}

rules::PlayerId firstEnemyOf(const rules::Battlefield& field, rules::PlayerId player) {
    rules::PlayerId enemy = 0;
    while (enemy + 1 < field.playerCount() && field.allied(enemy, player)) {
        ++enemy;
    }
    return enemy;
}

} // namespace hexmarch::battle
