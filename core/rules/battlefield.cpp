#include "core/rules/battlefield.hpp"

#include "core/base/random.hpp"
#include "core/rules/flaws.hpp"

namespace hexmarch::rules {

Result<std::shared_ptr<const Battlefield>> Battlefield::make(Map map, Ruleset rules) {
    if (std::vector<Flaw> flaws = flawsOf(map, rules); !flaws.empty()) {
        return failure(std::move(flaws.front().what));
    }
    return std::shared_ptr<const Battlefield>(new Battlefield(std::move(map), std::move(rules)));
}

Battlefield::Battlefield(Map map, Ruleset rules)
    : map_(std::move(map)), rules_(std::move(rules)), siteIndex_(shape(), -1),
      fingerprint_(mix(0, shape().width(), shape().height())) {
    for (const Movement& movement : rules_.movements) {
        costs_.emplace_back(shape(), [&](Hex hex) { return movement.cost[terrain(hex)]; });
    }
    shape().forEach([&](Hex hex) {
        fingerprint_ = mix(fingerprint_, terrain(hex));
        if (isProperty(terrain(hex))) {
            siteIndex_[hex] = static_cast<SiteId>(sites_.size());
            sites_.push_back(hex);
        }
    });
    for (const UnitType& type : rules_.units) {
        if (type.builtAt && map_.building) {
            produces_[*type.builtAt] = true;
        }
    }
    for (PlayerId player = 0; player < playerCount(); ++player) {
        const std::optional<int> team = map_.players[player].team;
        const auto first = std::ranges::find(map_.players, team, &Side::team);
        teams_[player] = team ? static_cast<PlayerId>(first - map_.players.begin()) : player;
    }
}

} // namespace hexmarch::rules
