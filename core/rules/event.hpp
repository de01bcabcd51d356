#pragma once

#include "core/rules/unit.hpp"

#include <bitset>
#include <variant>

namespace hexmarch::rules {

enum class Ending : std::uint8_t { Hq, Rout, Goal, Days, Forfeit };

/// The name in JSON: "hq", "days".
std::string_view nameOf(Ending ending);

struct Outcome {
    /// Every player of the winning team; nobody in a draw.
    std::bitset<maxPlayers> winners;
    Ending ending = Ending::Rout;
    bool operator==(const Outcome&) const = default;
};

/// The smallest things that happen. `State::apply` is the only code that acts on them.
namespace event {

struct Stepped {
    UnitId unit;
    Hex from;
    Hex to;
    int cost;
};
/// A hidden enemy at `enemy` stopped the unit, and its action is lost.
struct Ambushed {
    UnitId unit;
    Hex at;
    Hex enemy;
};
struct Finished {
    UnitId unit;
    Readiness readiness;
};
struct Fired {
    UnitId unit;
    Hex from;
    Hex target;
    bool counter;
};
struct Damaged {
    UnitId unit;
    Hex at;
    int damage;
};
enum class Loss : std::uint8_t { Shot, OutOfFuel, WithCarrier, Disbanded };
struct Destroyed {
    UnitId unit;
    Hex at;
    Loss how;
};
/// `points` is the total so far.
struct Besieged {
    UnitId unit;
    Hex at;
    int points;
};
/// No owner: its player is out, and it turns neutral.
struct Captured {
    Hex at;
    std::optional<PlayerId> owner;
    std::optional<PlayerId> from;
};
struct Boarded {
    UnitId unit;
    UnitId carrier;
    Hex at;
};
struct Unloaded {
    UnitId unit;
    Hex from;
    Hex to;
};
/// `unit` is gone, and health beyond full is paid back.
struct Joined {
    UnitId unit;
    UnitId into;
    Hex at;
    int refund;
};
struct Built {
    Unit unit;
    int cost;
};
/// Placed by the map, at the start or in a wave.
struct Arrived {
    Unit unit;
};
struct TurnStarted {
    PlayerId player;
    int day;
};
struct Paid {
    PlayerId player;
    int amount;
};
/// Fuel and ammunition are full again; a property also restores health, at a price.
struct Serviced {
    UnitId unit;
    Hex at;
    int health;
    int cost;
};
/// The daily upkeep. `low` warns that the unit has at most two more full moves in it.
struct FuelBurnt {
    UnitId unit;
    Hex at;
    int fuel;
    bool low;
};
/// A guard leaves its post for good.
struct Roused {
    UnitId unit;
    Hex at;
};
/// `message` indexes `Map::messages`.
struct Announced {
    PlayerId player;
    int message;
};
struct Defeated {
    PlayerId player;
    Ending how;
};
struct GameOver {
    Outcome outcome;
};

// These two occur only in what one side witnesses under fog.

struct Appeared {
    Unit unit;
};
struct Vanished {
    UnitId unit;
};

} // namespace event

using Event =
    std::variant<event::Stepped, event::Ambushed, event::Finished, event::Fired, event::Damaged,
                 event::Destroyed, event::Besieged, event::Captured, event::Boarded,
                 event::Unloaded, event::Joined, event::Built, event::Arrived, event::TurnStarted,
                 event::Paid, event::Serviced, event::FuelBurnt, event::Roused, event::Announced,
                 event::Defeated, event::GameOver, event::Appeared, event::Vanished>;
using Events = std::vector<Event>;

/// One terse line that holds the whole event: "step 3 1,0>2,0 cost 1". Saves keep these, and
/// events with equal lines are equal.
std::string toText(const Event& event);

} // namespace hexmarch::rules
