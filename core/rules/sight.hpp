#pragma once

#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// How far a unit sees from where it stands.
int visionOf(const State& state, const Unit& unit);

/// Whether the player's team sees one hex. To ask about many, make a `Sight`.
bool sees(const State& state, PlayerId player, Hex hex);

/// The unit on a hex of the map, if the player's team can see it; else null.
const Unit* seenUnitAt(const State& state, PlayerId player, Hex hex);

/// An enemy as it looks from outside: its cargo does not show.
inline Unit asSeenByEnemy(Unit unit) {
    unit.load = 0;
    return unit;
}

/// The hexes that one team sees: those round its units, and its own properties.
class Sight {
public:
    /// Sees everything.
    Sight() = default;
    Sight(const State& state, PlayerId player);

    [[nodiscard]] bool covers(Hex hex) const { return !seen_ || (*seen_)[hex] != 0; }
    bool operator==(const Sight&) const = default;

private:
    std::optional<hex::Grid<std::uint8_t>> seen_;
};

} // namespace hexmarch::rules
