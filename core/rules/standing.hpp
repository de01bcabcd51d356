#pragma once

#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// How one player is doing.
struct Standing {
    int properties = 0;
    /// Paid each day, handicap included.
    int income = 0;
    /// The price of its units, each scaled by its health.
    int army = 0;
    bool operator==(const Standing&) const = default;
};

Standing standingOf(const State& state, PlayerId player);

/// Whether a hex is a friendly property of the kind that repairs and resupplies this unit.
bool servicedAt(const State& state, const Unit& unit, Hex at);

/// Who must hold the map's `keep` hex.
PlayerId keeperOf(const Map& map);

/// Whether taking the map's `capture` hex would win the game for this player.
bool winsByCapture(const Battlefield& field, PlayerId player);

/// Whether a goal hex is taken by standing on it, because it cannot be captured.
bool takenByStanding(const Map& map, Hex hex);

/// One line on what this player must do to win.
Phrase objectiveOf(const Battlefield& field, PlayerId player);

} // namespace hexmarch::rules
