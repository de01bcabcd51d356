#pragma once

#include "core/rules/view.hpp"

namespace hexmarch::board {

using hex::Hex;

/// What is drawn of one hex's ground.
struct Tile {
    static constexpr std::int8_t nobody = -1;

    rules::Terrain terrain = rules::Terrain::Void;
    std::int8_t owner = nobody;
    bool fogged = false;
    bool operator==(const Tile&) const = default;
};

/// A unit as it is drawn.
struct Piece {
    /// 0 for one that is not in a game.
    rules::UnitId id = 0;
    /// `UnitType::look`.
    std::string look;
    rules::PlayerId owner = 0;
    Hex at;
    int hp = rules::fullHealth;
    /// How many units it carries.
    int load = 0;
    /// How far its capture has come, in percent.
    int capture = 0;
    bool lowFuel = false;
    bool lowAmmo = false;
    bool acted = false;
    bool guard = false;
    bool operator==(const Piece&) const = default;
};

/// All that the board shows. It refers to nothing, so it may outlive what it was made from.
struct Scene {
    hex::Grid<Tile> tiles;
    std::vector<Piece> pieces;

    [[nodiscard]] const hex::Shape& shape() const { return tiles.shape(); }
    bool operator==(const Scene&) const = default;
};

/// What one side sees, with its fog.
Scene sceneOf(const rules::PlayerView& view);
/// Everything.
Scene sceneOf(const rules::State& state);
/// A map as it starts. It need not be fit to play.
Scene sceneOf(const rules::Map& map, const rules::Ruleset& rules);

Tile tileOf(const rules::Property& property, bool fogged = false);
Piece pieceOf(const rules::Unit& unit, const rules::Ruleset& rules);
Piece pieceOf(const rules::Placement& unit, rules::PlayerId owner, const rules::Ruleset& rules);
/// The position's units but for cargo. Only the player to move has any that show as having acted.
std::vector<Piece> piecesOf(const rules::State& state);

} // namespace hexmarch::board
