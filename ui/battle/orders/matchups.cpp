#include "ui/battle/orders/matchups.hpp"

namespace hexmarch::battle {

Matchups matchupsOf(const rules::Battlefield& field, rules::TypeId type) {
    constexpr int heavyBlow = 2 * rules::fullHealth / 5;
    const std::vector<rules::UnitType>& types = field.rules().units;
    const auto beats = [&](rules::TypeId a, rules::TypeId b) {
        return types[a].damage[b] >= heavyBlow && types[a].damage[b] > types[b].damage[a];
    };
    Matchups result;
    for (rules::TypeId other = 0; other < std::ssize(types); ++other) {
        if (beats(type, other)) {
            result.beats.push_back(other);
        } else if (beats(other, type)) {
            result.beatenBy.push_back(other);
        }
    }
    const auto buildable = [&](rules::TypeId other) {
        return types[other].builtAt && field.produces(*types[other].builtAt);
    };
    std::ranges::stable_sort(result.beats, std::greater(), [&](rules::TypeId other) {
        const int margin = types[type].damage[other] - types[other].damage[type];
        return std::tuple(buildable(other), types[other].armed(),
                          std::int64_t{margin} * types[other].cost);
    });
    std::ranges::stable_sort(result.beatenBy, std::greater(), [&](rules::TypeId other) {
        return std::pair(buildable(other), -types[other].cost);
    });
    return result;
}

} // namespace hexmarch::battle
