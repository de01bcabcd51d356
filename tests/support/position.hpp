#pragma once

// Small positions for tests:
//
//     Game game = position("T ^ ^ . = = T", {{red, "infantry", {3, 0}}, {blue, "tank", {6, 0}}});

#include "core/rules/game.hpp"

#include <ostream>

namespace hexmarch::test {

inline constexpr rules::PlayerId red = 0;
inline constexpr rules::PlayerId blue = 1;
inline constexpr rules::PlayerId yellow = 2;
inline constexpr rules::PlayerId green = 3;

struct Piece {
    rules::PlayerId owner;
    std::string type;
    hex::Hex at;
    int hp = rules::fullHealth;
};

/// A line of glyphs for each row, with at least two players.
rules::Map mapOf(std::string_view terrain, const std::vector<Piece>& pieces = {});

/// Under the standard rules. Throws if the map is flawed.
rules::Game start(rules::Map map);

inline rules::Game position(std::string_view terrain, const std::vector<Piece>& pieces) {
    return start(mapOf(terrain, pieces));
}

/// In the standard rules.
rules::TypeId typeId(std::string_view name);
const rules::UnitType& unitType(std::string_view name);

/// Throws if no unit is there.
const rules::Unit& unitAt(const rules::Game& game, hex::Hex at);

/// Plays an order and gives its events, a line each. Throws if it is refused.
std::vector<std::string> played(rules::Game& game, const rules::Order& order);

/// A small crowded map with every terrain and unit, and by turns fog, teams, guards, goals and
/// waves.
rules::Map randomMap(std::uint64_t seed);

} // namespace hexmarch::test

namespace hexmarch::hex {

inline void PrintTo(Hex hex, std::ostream* out) {
    *out << toText(hex);
}

} // namespace hexmarch::hex
