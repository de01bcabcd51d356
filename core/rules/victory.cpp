// When a player is out, and when the game is over.

#include "core/rules/resolver.hpp"
#include "core/rules/standing.hpp"

#include <bit>

namespace hexmarch::rules {
namespace {

bool routed(const State& state, PlayerId player) {
    const auto stillToCome = [&](const Wave& wave) {
        return wave.player == player && !wave.units.empty() &&
               std::pair(wave.day, wave.player) > std::pair(state.day(), state.toMove());
    };
    const auto builds = [&](const Property& property) {
        return property.owner == player && state.field().produces(property.kind);
    };
    return state.unitCount(player) == 0 && std::ranges::none_of(state.properties(), builds) &&
           std::ranges::none_of(state.field().map().waves, stillToCome);
}

std::optional<PlayerId> holderOfGoal(const State& state, Hex hex) {
    if (!takenByStanding(state.field().map(), hex)) {
        return state.propertyAt(hex)->owner;
    }
    const Unit* unit = state.unitAt(hex);
    return unit != nullptr && !state.field().flies(unit->type) ? std::optional(unit->owner)
                                                               : std::nullopt;
}

/// Properties, then army value, by team.
std::array<std::pair<int, std::int64_t>, maxPlayers> teamScores(const State& state) {
    std::array<std::pair<int, std::int64_t>, maxPlayers> scores{};
    for (PlayerId player = 0; player < state.field().playerCount(); ++player) {
        const Standing standing = standingOf(state, player);
        scores[state.field().teamOf(player)].first += standing.properties;
        scores[state.field().teamOf(player)].second += standing.army;
    }
    return scores;
}

std::bitset<maxPlayers> teamsLeft(const State& state) {
    std::bitset<maxPlayers> teams;
    for (PlayerId player = 0; player < state.field().playerCount(); ++player) {
        if (state.alive(player)) {
            teams.set(state.field().teamOf(player));
        }
    }
    return teams;
}

} // namespace

void Resolver::judge() {
    const Goal& goal = field_.map().goal;
    if (goal.capture || goal.keep || (goal.properties && fateful_)) {
        judgeGoals();
    }
    for (PlayerId player = 0; fateful_ && player < field_.playerCount(); ++player) {
        if (state_.alive(player) && routed(state_, player)) {
            defeat(player, Ending::Rout);
        }
    }
    fateful_ = false;
}

void Resolver::judgeGoals() {
    const Goal& goal = field_.map().goal;
    if (goal.capture) {
        const std::optional<PlayerId> taker = holderOfGoal(state_, *goal.capture);
        if (taker && winsByCapture(field_, *taker)) {
            finish(taker, Ending::Goal);
        }
    }
    if (goal.keep) {
        const PlayerId keeper = keeperOf(field_.map());
        const bool lost = !field_.allied(holderOfGoal(state_, *goal.keep).value_or(keeper), keeper);
        for (PlayerId player = 0; lost && player < field_.playerCount(); ++player) {
            if (state_.alive(player) && field_.allied(player, keeper)) {
                defeat(player, Ending::Goal);
            }
        }
    }
    if (goal.properties && fateful_) {
        const auto scores = teamScores(state_);
        const auto* leader = std::ranges::max_element(scores);
        if (leader->first >= *goal.properties) {
            finish(leader - scores.begin(), Ending::Goal);
        }
    }
}

void Resolver::judgeDayLimit() {
    const Goal& goal = field_.map().goal;
    const std::optional<PlayerId> keeper =
        goal.keep ? std::optional(keeperOf(field_.map())) : std::nullopt;
    const std::bitset<maxPlayers> teams = teamsLeft(state_);
    for (const std::optional<PlayerId> defender : {goal.survive, keeper}) {
        if (defender && teams[field_.teamOf(*defender)]) {
            finish(defender, Ending::Goal);
        }
    }
    const auto scores = teamScores(state_);
    const auto* leader = std::ranges::max_element(scores);
    const bool alone = std::ranges::count(scores, *leader) == 1;
    finish(alone ? std::optional<PlayerId>(leader - scores.begin()) : std::nullopt, Ending::Days);
}

void Resolver::defeat(PlayerId player, Ending how) {
    if (state_.outcome()) {
        return;
    }
    emit(event::Defeated{player, how});
    while (state_.unitCount(player) > 0) {
        const auto standing = std::ranges::find_if(state_.units(), [&](const Unit& unit) {
            return unit.owner == player && !unit.aboard();
        });
        destroy(standing->id, event::Loss::Disbanded);
    }
    for (const Property& property : state_.properties()) {
        if (property.owner == player) {
            emit(event::Captured{property.at, std::nullopt, player});
        }
    }
    const std::bitset<maxPlayers> teams = teamsLeft(state_);
    if (teams.count() <= 1) {
        finish(teams.any() ? std::optional(std::countr_zero(teams.to_ulong())) : std::nullopt, how);
    }
}

/// The first verdict stands.
void Resolver::finish(std::optional<PlayerId> winner, Ending how) {
    if (state_.outcome()) {
        return;
    }
    Outcome outcome{.ending = how};
    for (PlayerId player = 0; winner && player < field_.playerCount(); ++player) {
        outcome.winners[player] = field_.allied(player, *winner);
    }
    emit(event::GameOver{outcome});
}

} // namespace hexmarch::rules
