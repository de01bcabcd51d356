#include "ui/board/scene.hpp"

namespace hexmarch::board {
namespace {

hex::Grid<Tile> tilesOf(const rules::Map& map) {
    hex::Grid<Tile> tiles(map.shape());
    std::ranges::transform(map.terrain.cells(), tiles.cells().begin(),
                           [](rules::Terrain terrain) { return Tile{terrain}; });
    return tiles;
}

void markSupplies(Piece& piece, const rules::UnitType& type, int fuel, int ammo) {
    piece.lowFuel = type.fuel > 0 && fuel < type.fuel &&
                    fuel <= std::max(type.fuel / 5, type.move + type.upkeep);
    piece.lowAmmo = type.ammo > 0 && ammo <= type.ammo / 3;
}

int capturePercent(int points, const rules::Ruleset& rules) {
    return points > 0 ? std::clamp(points * 100 / std::max(rules.capturePoints, 1), 1, 100) : 0;
}

} // namespace

Tile tileOf(const rules::Property& property, bool fogged) {
    return {property.kind, static_cast<std::int8_t>(property.owner.value_or(Tile::nobody)), fogged};
}

Piece pieceOf(const rules::Unit& unit, const rules::Ruleset& rules) {
    const rules::UnitType& type = rules.units[unit.type];
    Piece piece{.id = unit.id,
                .look = type.look,
                .owner = unit.owner,
                .at = unit.at,
                .hp = unit.hp,
                .load = unit.load,
                .capture = capturePercent(unit.capture, rules),
                .guard = unit.territory.has_value()};
    markSupplies(piece, type, unit.fuel, unit.ammo);
    return piece;
}

Piece pieceOf(const rules::Placement& unit, rules::PlayerId owner, const rules::Ruleset& rules) {
    Piece piece{.look = unit.type,
                .owner = owner,
                .at = unit.at,
                .hp = unit.hp,
                .load = static_cast<int>(unit.cargo.size()),
                .capture = capturePercent(unit.capture, rules),
                .guard = unit.guard};
    if (const auto id = rules.typeNamed(unit.type)) {
        const rules::UnitType& type = rules.units[*id];
        piece.look = type.look;
        markSupplies(piece, type, unit.fuel.value_or(type.fuel), unit.ammo.value_or(type.ammo));
    }
    return piece;
}

std::vector<Piece> piecesOf(const rules::State& state) {
    std::vector<Piece> pieces;
    pieces.reserve(state.units().size());
    for (const rules::Unit& unit : state.units()) {
        if (!unit.aboard()) {
            pieces.push_back(pieceOf(unit, state.rules()));
            pieces.back().acted = unit.owner == state.toMove() && !unit.canAct();
        }
    }
    return pieces;
}

Scene sceneOf(const rules::State& state) {
    Scene scene{tilesOf(state.field().map()), piecesOf(state)};
    for (const rules::Property& property : state.properties()) {
        scene.tiles[property.at] = tileOf(property);
    }
    return scene;
}

Scene sceneOf(const rules::PlayerView& view) {
    Scene scene = sceneOf(view.known());
    if (view.fogged()) {
        scene.shape().forEach([&](Hex at) { scene.tiles[at].fogged = !view.sight().covers(at); });
    }
    return scene;
}

Scene sceneOf(const rules::Map& map, const rules::Ruleset& rules) {
    Scene scene{tilesOf(map), {}};
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        for (const Hex at : map.players[player].owns) {
            if (map.shape().contains(at) && rules::isProperty(map.terrain[at])) {
                scene.tiles[at].owner = static_cast<std::int8_t>(player);
            }
        }
        for (const rules::Placement& unit : map.players[player].units) {
            if (map.shape().contains(unit.at)) {
                scene.pieces.push_back(pieceOf(unit, player, rules));
            }
        }
    }
    return scene;
}

} // namespace hexmarch::board
