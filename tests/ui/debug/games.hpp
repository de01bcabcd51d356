#pragma once

#include "ui/debug/model/subject.hpp"

namespace hexmarch::debug::testing {

/// Blue, the second side, has something to explain for each of its units: an infantry that passes a
/// nearer town and must cross one of two bridges, a tank that leaves an enemy alone, and an
/// airfield with an island in reach.
extern const char* const crossing;

/// Throws if an order was refused.
void accept(const Result<>& played);

/// The text of a `.hexmap` at its opening.
ai::Match matchOn(std::string_view text, std::vector<std::string> seats, bool fog = false);
/// A generated map for as many sides as there are seats.
ai::Match generatedMatch(std::vector<std::string> seats, bool fog = false, std::uint64_t seed = 3);

/// Has the seated computers play that many turns. A person only ends the turn.
void playTurns(ai::Match& match, int turns, const ai::Request& request = {});

/// The index of the first order that the unit standing there at the opening was given.
int firstOrderOf(const ai::Match& match, Hex start);

} // namespace hexmarch::debug::testing
