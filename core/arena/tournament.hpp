#pragma once

#include "core/arena/table.hpp"

namespace hexmarch::arena {

/// The day limit where neither the tournament nor the map gives one.
inline constexpr int defaultDays = 60;

struct Tournament {
    std::vector<rules::Map> maps;
    rules::Ruleset rules;
    /// Seat texts. They fill the seats in order, repeat if too few, and rotate from game to game.
    std::vector<std::string> entrants;
    /// On each map.
    int games = 1;
    std::uint64_t seed = 1;
    /// In place of each map's own day limit.
    std::optional<int> days;
    /// Games played at once; 0 for one on each processor. It changes no result.
    int jobs = 0;
    /// Of every `shards` games, only the one numbered `shard` (from 0) is played here.
    int shard = 0;
    int shards = 1;
    /// Whether the matches keep their orders. Without, memory does not grow as a game goes on.
    bool history = true;
    /// Whether the matches keep the players' reasons.
    bool explain = false;
    /// By default `makePlayer`. Called from several threads.
    PlayerMaker makePlayer;

    /// The games of this shard.
    [[nodiscard]] int gameCount() const;
};

struct PlayedGame {
    /// Its place in the whole tournament. The maps take turns, a full rotation of seats at a time.
    int number = 0;
    /// Indexes `Tournament::maps`.
    int map = 0;
    /// For each seat, an index into `Tournament::entrants`.
    std::vector<int> entrants;
    ai::Match match;
    /// For each seat, the milliseconds that it thought in each of its turns.
    std::vector<std::vector<double>> turnMs;
    /// The players who resigned, and why.
    std::vector<std::pair<rules::PlayerId, Phrase>> forfeits;
};

/// Plays the games in parallel and hands them over in order of number, one at a time, on any
/// thread. Once stopped, it drops the games under way and returns soon, with success.
Result<> play(const Tournament& tournament, const std::function<void(PlayedGame)>& onGame,
              const std::stop_token& stop = {});

} // namespace hexmarch::arena
