#pragma once

// The board's art for menus, cards and files. Sizes are in logical pixels.

#include "ui/board/scene.hpp"

#include <QIcon>
#include <QImage>
#include <QPixmap>

#include <stop_token>

namespace hexmarch::board {

// Icons are drawn afresh at each size and pixel ratio, so they are sharp in any place. For a
// label, use `icon.pixmap(QSize(96, 96), devicePixelRatio())`.

/// `look` is `UnitType::look`.
QIcon unitIcon(std::string_view look, rules::PlayerId owner);
/// One hex of it.
QIcon terrainIcon(rules::Terrain terrain, std::optional<rules::PlayerId> owner = {});
/// The side's emblem on a shield of its colour.
QIcon emblemIcon(std::optional<rules::PlayerId> player);

// These need no display, and may be called on any thread.

/// The whole map, as large as fits in `bounds` pixels, with hexes of at most `maxRadius`. Null if
/// it is stopped.
QImage renderScene(const Scene& scene, QSize bounds, double maxRadius = 48,
                   const std::stop_token& stop = {});
/// One row of hexes, each `tile` pixels, in the order of `rules::allTerrains`.
QImage renderTileset(QSize tile);

} // namespace hexmarch::board
