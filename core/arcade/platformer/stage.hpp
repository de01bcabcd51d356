#pragma once

#include "core/arcade/cell.hpp"
#include "core/base/result.hpp"

namespace hexmarch::arcade::platformer {

/// In pixels.
inline constexpr int tileSize = 16;

/// Each is its glyph in a stage's text.
enum class Tile : char {
    Air = '.',
    Ground = '#',
    Stone = '=',
    Plank = '-',
    Log = 'I',
    Block = '?',
    SpentBlock = 'x',
    Coin = 'o',
    Tree = 't',
    Bush = 'b',
    Start = '@',
    Finish = 'F',
};

constexpr bool isSolid(Tile tile) {
    return std::string_view("#=-I?x").find(static_cast<char>(tile)) != std::string_view::npos;
}

/// The tile that holds a pixel, on either axis.
constexpr int tileOf(int pixel) {
    return (pixel >= 0 ? pixel : pixel - tileSize + 1) / tileSize;
}

/// An enemy: the top left corner of its tile, and the least and greatest x that it walks to.
struct Patrol {
    int x = 0;
    int y = 0;
    int left = 0;
    int right = 0;
    bool operator==(const Patrol&) const = default;
};

struct Stage {
    std::vector<std::string> rows;
    /// In pixels.
    std::vector<Patrol> patrols;
    Cell start;
    Cell finish;

    [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
    /// The stage has walls at both ends, and is open above and below.
    [[nodiscard]] Tile at(Cell cell) const;
    /// Those still to be had, loose or in blocks.
    [[nodiscard]] int coins() const;
    void set(Cell cell, Tile tile) { rows[cell.y][cell.x] = static_cast<char>(tile); }

    bool operator==(const Stage&) const = default;
};

/// Rows of `Tile` glyphs, and a line "beetle X,Y,LEFT,RIGHT" in tiles for each enemy.
Result<Stage> parseStage(std::string_view text);

} // namespace hexmarch::arcade::platformer
