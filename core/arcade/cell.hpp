#pragma once

#include <string>

namespace hexmarch::arcade {

/// A place on a square grid, or a step across it. y grows downwards.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Cell&) const = default;

    [[nodiscard]] constexpr bool within(int width, int height) const {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
};

constexpr int signOf(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

inline std::string toText(Cell cell) {
    return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

} // namespace hexmarch::arcade
