#pragma once

#include "core/hex/grid.hpp"
#include "core/rules/limits.hpp"
#include "core/rules/terrain.hpp"

#include <string>
#include <vector>

namespace hexmarch::rules {

using hex::Hex;

/// An index into `Map::players`. Files and people count from 1; the code counts from 0.
using PlayerId = int;

/// A unit as a map lists it.
struct Placement {
    std::string type;
    Hex at;
    int hp = fullHealth;
    bool guard = false;
    /// A guard's radius in hexes, where it is not the ruleset's.
    std::optional<int> territory;
    /// Full where not given.
    std::optional<int> fuel;
    std::optional<int> ammo;
    /// Points towards capturing the property that it stands on.
    int capture = 0;
    /// Their own `at` means nothing.
    std::vector<Placement> cargo;
    bool operator==(const Placement&) const = default;
};

struct Side {
    /// Empty for the name of its colour.
    std::string name;
    /// Sides with the same number are allies. A side with none fights alone.
    std::optional<int> team;
    int funds = 0;
    /// Percent of the usual income: the handicap.
    int income = 100;
    std::vector<Hex> owns;
    std::vector<Placement> units;
    bool operator==(const Side&) const = default;
};

/// Ways to win besides conquest. A hex is taken by capturing it; where it cannot be captured, by
/// ending a move on it with a surface unit.
struct Goal {
    /// After this day most properties win, then army value.
    std::optional<int> days;
    /// This player's team wins by lasting to the day limit.
    std::optional<PlayerId> survive;
    /// The first team to hold this many wins.
    std::optional<int> properties;
    /// Taking this hex wins: for `player` if given, else for anyone but its first owner's team.
    std::optional<Hex> capture;
    /// Its keeper loses if an enemy takes it, and wins by holding it to the day limit. The keeper
    /// is `player`, else `survive`, else its first owner, else the first player.
    std::optional<Hex> keep;
    std::optional<PlayerId> player;
    bool operator==(const Goal&) const = default;
};

/// Reinforcements. They arrive, ready to act, as their player's turn starts: each on its hex, or
/// on the nearest free one.
struct Wave {
    int day = 1;
    PlayerId player = 0;
    std::vector<Placement> units;
    bool operator==(const Wave&) const = default;
};

/// Shown to a player as its turn starts.
struct Message {
    int day = 1;
    PlayerId player = 0;
    std::string speaker;
    std::string text;
    /// A hex to point at.
    std::optional<Hex> at;
    bool operator==(const Message&) const = default;
};

/// All that a map file says: the land, and how a game on it starts and ends. The editor changes
/// it freely, so it may be unfit to play; `Battlefield::make` is the gate.
struct Map {
    std::string name;
    std::string author;
    std::string description;
    /// Void beyond the edge.
    hex::Grid<Terrain> terrain;
    bool fog = false;
    bool building = true;
    bool capturing = true;
    /// Whether later seats get the rules' bonus on day 1. A position from mid-game has had it.
    bool lateSeatBonus = true;
    std::vector<Side> players;
    Goal goal;
    std::vector<Wave> waves;
    std::vector<Message> messages;

    [[nodiscard]] const hex::Shape& shape() const { return terrain.shape(); }
    /// Who owns a property at the start.
    [[nodiscard]] std::optional<PlayerId> ownerOf(Hex hex) const;
    bool operator==(const Map&) const = default;
};

/// The side's own name, or else its colour's.
Phrase nameOfSide(const Map& map, PlayerId player);

} // namespace hexmarch::rules
