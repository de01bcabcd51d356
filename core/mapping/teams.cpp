#include "core/mapping/teams.hpp"

namespace hexmarch::mapping {

std::vector<Team> teamsOf(const rules::Map& map) {
    std::vector<Team> teams;
    const int players = std::min(static_cast<int>(map.players.size()), rules::maxPlayers);
    for (rules::PlayerId player = 0; player < players; ++player) {
        const std::optional<int> number = map.players[player].team;
        const auto joined = std::ranges::find_if(
            teams, [&](const Team& team) { return number && map.players[team[0]].team == number; });
        (joined != teams.end() ? *joined : teams.emplace_back()).push_back(player);
    }
    return teams;
}

Phrase nameOfTeam(const rules::Map& map, const Team& team) {
    Phrase name = rules::nameOfSide(map, team[0]);
    for (const rules::PlayerId player : std::span(team).subspan(1)) {
        name = verbatim("%1 + %2").with(name, rules::nameOfSide(map, player));
    }
    return name;
}

} // namespace hexmarch::mapping
