#pragma once

#include "core/rules/state.hpp"

namespace hexmarch::mapping {

/// The race for one property: the first day on which each player could end a move on it with a
/// unit that captures, whether it has that unit or must build it. It counts terrain and whole
/// moves, and leaves out enemies and transports.
struct Race {
    hex::Hex at;
    std::optional<rules::PlayerId> owner;
    /// By player. Nothing for one that cannot walk there.
    std::array<std::optional<int>, rules::maxPlayers> days;

    /// The earliest of `days`.
    [[nodiscard]] std::optional<int> day() const;
    /// All who arrive on that day, in the order that they move.
    [[nodiscard]] std::vector<rules::PlayerId> leaders() const;
};

/// For each property, row by row, from the start of a game. It takes any map, however broken.
std::vector<Race> racesOf(const rules::Map& map, const rules::Ruleset& rules);

/// For each property, row by row, from this position. Days are the game's own.
std::vector<Race> racesOf(const rules::State& state);

} // namespace hexmarch::mapping
