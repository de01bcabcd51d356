#pragma once

// Who the people in a match are, and what each has yet to see.

#include "core/ai/match.hpp"

namespace hexmarch::battle {

/// The people still in the game, in the order in which they will next move.
std::vector<rules::PlayerId> peopleIn(const ai::Match& match);

/// The command that a seat would run; empty for a person or a built-in player.
std::string programOf(std::string_view seat);

/// Whether two of them must keep secrets from each other.
bool needsHandOver(const ai::Match& match);

/// The index of the first order after the player last ended a turn.
int sinceLastTurn(const rules::Game& game, rules::PlayerId player);

/// Whether it is the player's turn, and it has given an order in it.
bool isMidTurn(const rules::Game& game, rules::PlayerId player);

} // namespace hexmarch::battle
