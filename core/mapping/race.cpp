#include "core/mapping/race.hpp"

#include "core/mapping/access.hpp"

#include <limits>
#include <map>
#include <tuple>

namespace hexmarch::mapping {
namespace {

/// Times the runners of one player and one type. Time counts in move points, `move` to a day, and
/// what is left of a day when the next step is too dear is lost.
void runHeat(const rules::Map& map, const rules::Movement& movement, int move,
             std::span<const Asset> runners, std::span<Race> races) {
    constexpr int never = std::numeric_limits<int>::max();
    hex::Grid<int> times(map.shape(), never, 0);
    std::map<int, std::vector<hex::Cell>> due;
    for (const Asset& runner : runners) {
        times[runner.at] = std::min(times[runner.at], (runner.day - 1) * move);
        due[(runner.day - 1) * move].push_back(map.shape().cell(runner.at));
    }
    const std::array<int, 6> steps = map.shape().steps();
    hex::Grid<std::uint8_t> walkedTo(map.shape());
    while (!due.empty()) {
        const auto ring = due.extract(due.begin());
        const int now = ring.key();
        const int left = (move - (now % move)) % move;
        for (const hex::Cell cell : ring.mapped()) {
            for (const int step : steps) {
                const hex::Cell next = cell + step;
                if (times[next] <= now) {
                    continue;
                }
                const hex::StepCost cost = movement.cost[map.terrain[next]];
                const int then = now + cost.value_or(0) + (cost > left ? left : 0);
                if (cost && *cost <= move && then < times[next]) {
                    times[next] = then;
                    walkedTo[next] = 1;
                    due[then].push_back(next);
                }
            }
        }
    }
    for (Race& race : races) {
        if (const int time = times[race.at]; time != never) {
            // One that starts on the hex is there as its first day begins.
            const int day = ((time - walkedTo[race.at]) / move) + 1;
            std::optional<int>& best = race.days[runners[0].player];
            best = std::min(best.value_or(day), day);
        }
    }
}

void runRaces(const rules::Map& map, const rules::Ruleset& rules, std::span<const Asset> assets,
              std::span<Race> races) {
    std::map<std::tuple<rules::PlayerId, rules::MovementId, int>, std::vector<Asset>> heats;
    for (const Asset& asset : assets) {
        if (const rules::UnitType& type = rules.units[asset.type]; type.captures && type.move > 0) {
            heats[{asset.player, type.movement, type.move}].push_back(asset);
        }
    }
    for (const auto& [key, runners] : heats) {
        const auto [player, movement, move] = key;
        runHeat(map, rules.movements[movement], move, runners, races);
    }
}

} // namespace

std::optional<int> Race::day() const {
    std::optional<int> first;
    for (const std::optional<int>& arrival : days) {
        if (arrival && (!first || arrival < first)) {
            first = arrival;
        }
    }
    return first;
}

std::vector<rules::PlayerId> Race::leaders() const {
    std::vector<rules::PlayerId> players;
    const std::optional<int> first = day();
    for (rules::PlayerId player = 0; player < rules::maxPlayers; ++player) {
        if (first && days[player] == first) {
            players.push_back(player);
        }
    }
    return players;
}

std::vector<Race> racesOf(const rules::Map& map, const rules::Ruleset& rules) {
    std::map<hex::Hex, rules::PlayerId> owners;
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        for (const hex::Hex hex : map.players[player].owns) {
            owners.emplace(hex, player);
        }
    }
    std::vector<Race> races;
    map.shape().forEach([&](hex::Hex hex) {
        if (rules::isProperty(map.terrain[hex])) {
            const auto owner = owners.find(hex);
            races.push_back(
                {hex, owner != owners.end() ? std::optional(owner->second) : std::nullopt});
        }
    });
    runRaces(map, rules, assetsOf(map, rules), races);
    return races;
}

std::vector<Race> racesOf(const rules::State& state) {
    const rules::Map& map = state.field().map();
    const auto nextTurn = [&](rules::PlayerId player) {
        return state.day() + (player < state.toMove() ? 1 : 0);
    };
    std::vector<Asset> assets;
    for (const rules::Unit& unit : state.units()) {
        const bool waits = unit.aboard() || (unit.owner == state.toMove() && !unit.canAct());
        assets.push_back({unit.owner, unit.type, unit.at, nextTurn(unit.owner) + (waits ? 1 : 0)});
    }
    std::vector<Race> races;
    for (const rules::Property& property : state.properties()) {
        races.push_back({property.at, property.owner});
        for (rules::TypeId type = 0; type < std::ssize(state.rules().units); ++type) {
            if (property.owner && map.building &&
                state.rules().units[type].builtAt == property.kind) {
                assets.push_back(
                    {*property.owner, type, property.at, nextTurn(*property.owner) + 1});
            }
        }
    }
    runRaces(map, state.rules(), assets, races);
    return races;
}

} // namespace hexmarch::mapping
