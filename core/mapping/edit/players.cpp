#include "core/mapping/edit/players.hpp"

namespace hexmarch::mapping {

rules::Map reseated(rules::Map map, std::span<const rules::PlayerId> order) {
    const auto seatOf = [&](std::optional<rules::PlayerId> player) {
        const auto found = std::ranges::find(order, player.value_or(-1));
        return found != order.end() ? std::optional(static_cast<int>(found - order.begin()))
                                    : std::nullopt;
    };
    std::vector<rules::Side> sides(order.size());
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        if (const std::optional<int> seat = seatOf(player)) {
            sides[*seat] = std::move(map.players[player]);
            continue;
        }
        for (const hex::Hex hex : map.players[player].owns) {
            if (map.terrain.contains(hex) && map.terrain[hex] == rules::Terrain::Hq) {
                map.terrain[hex] = rules::Terrain::Town;
            }
        }
    }
    map.players = std::move(sides);

    const auto renumber = [&](auto& list) {
        std::erase_if(list, [&](const auto& item) { return !seatOf(item.player); });
        for (auto& item : list) {
            item.player = *seatOf(item.player);
        }
    };
    renumber(map.waves);
    renumber(map.messages);
    map.goal.survive = seatOf(map.goal.survive);
    map.goal.player = seatOf(map.goal.player);
    return map;
}

rules::Map withoutPlayer(rules::Map map, rules::PlayerId player) {
    std::vector<rules::PlayerId> order;
    for (rules::PlayerId other = 0; other < std::ssize(map.players); ++other) {
        if (other != player) {
            order.push_back(other);
        }
    }
    return reseated(std::move(map), order);
}

} // namespace hexmarch::mapping
