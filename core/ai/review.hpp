#pragma once

// A computer player as a person's coach: a hint during the game, and a review after it.

#include "core/ai/match.hpp"

namespace hexmarch::ai {

/// Whether two orders differ in nothing but the way taken, or in what one leaves unsaid.
bool sameEffect(rules::Order a, rules::Order b);

/// What to ask a coach for a hint: what the player to move can see, and no more. If a unit is
/// named, the question is about that unit alone.
Question hintQuestion(const rules::Moment& moment, std::uint64_t seed,
                      std::optional<rules::UnitId> unit = {});

/// How far the player's team is ahead of its strongest enemy: 0 is lost, 0.5 level and 1 won. It
/// flattens towards both ends, where one more unit changes little.
double prospectsOf(const rules::State& state, rules::PlayerId player);

/// The player's prospects when `orders` had been played.
struct Reading {
    int orders = 0;
    int day = 0;
    double prospects = 0;
    bool operator==(const Reading&) const = default;
};

/// One reading as each day began, and one at the last order.
std::vector<Reading> courseOf(const rules::Game& game, rules::PlayerId player);

struct Mistake {
    /// Of the order in the history.
    int index = 0;
    /// In place of that order, or before it if it ended the turn. An `end` here means that it was
    /// better to leave the unit or the money where it was.
    Decision better;
    /// The prospects given up.
    double cost = 0;
    bool operator==(const Mistake&) const = default;
};

struct ReviewOptions {
    std::uint64_t seed = 0;
    int mistakes = 3;
    /// Told the work done and the work in all.
    std::function<void(int, int)> onProgress;
    /// Once stopped, the review returns soon, with nothing.
    std::stop_token stop;
};

/// The player's costliest orders, worst first. Each order is swapped for the coach's, chosen from
/// what the player could see. The rest of the turn goes as it really did, the coach answers for
/// the other sides, and the two endings are compared.
std::vector<Mistake> mistakesOf(const rules::Game& game, rules::PlayerId player, Player& coach,
                                const ReviewOptions& options = {});

} // namespace hexmarch::ai
