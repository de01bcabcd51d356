#pragma once

#include "core/arena/ratings.hpp"
#include "core/arena/tournament.hpp"

namespace hexmarch::rival {

/// The seat of the published rival. Each turn it may think ten times as long as its opponent.
inline constexpr std::string_view evolutionSeat = "exec:evolution";

struct TimedTurn {
    /// Of the thread's processor time, which other programs do not disturb.
    double ms = 0;
    /// The player's own, as the turn began.
    int units = 0;
};

/// What a series of games between two seats came to.
struct League {
    /// For the first seat text.
    arena::Tally tally;
    /// The part of that under fog.
    arena::Tally fogged;
    /// For whoever moved first.
    arena::Tally firstMover;
    /// Games that ended before the day limit.
    int conquests = 0;
    int days = 0;
    /// By unit type, the funds that the first seat text spent.
    std::vector<std::int64_t> spending;
    /// By seat text.
    std::array<std::vector<TimedTurn>, 2> turns;
};

/// Plays a tournament of two entrants, a game at a time.
Result<League> playLeague(arena::Tournament tournament,
                          const std::function<void(const arena::PlayedGame&)>& onGame = {});

} // namespace hexmarch::rival
