#pragma once

#include "core/arcade/cell.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace hexmarch::arcade::robots {

/// Cells as one bit each, a word to a row, so that a whole row of robots moves in a few
/// instructions. It knows which rows are in use: a chasing swarm soon fits in two or three.
class CellSet {
public:
    using Bits = std::uint64_t;
    static constexpr int maxWidth = 63;
    static constexpr int maxHeight = 22;

    [[nodiscard]] bool empty() const { return top_ > bottom_; }
    [[nodiscard]] int top() const { return top_; }
    [[nodiscard]] int bottom() const { return bottom_; }
    /// Empty for the rows just outside the field.
    [[nodiscard]] Bits row(int y) const { return rows_[y + 1]; }

    [[nodiscard]] bool contains(Cell cell) const { return ((row(cell.y) >> cell.x) & 1U) != 0; }
    /// Whether it holds the cell or one of its eight neighbours.
    [[nodiscard]] bool touches(Cell cell) const { return ((halo(cell.y) >> cell.x) & 1U) != 0; }
    /// The cells of a row that it touches.
    [[nodiscard]] Bits halo(int y) const {
        const Bits near = row(y - 1) | row(y) | row(y + 1);
        return near | (near << 1U) | (near >> 1U);
    }
    [[nodiscard]] int size() const;
    /// The columns in which it has a cell.
    [[nodiscard]] Bits columns() const;
    [[nodiscard]] std::vector<Cell> cells() const;
    [[nodiscard]] std::uint64_t hash() const;

    void insert(Cell cell) { insert(cell.y, Bits{1} << cell.x); }
    void insert(int y, Bits bits);
    void erase(Cell cell);
    void erase(const CellSet& other);
    /// Moves every cell one step toward `goal` on both axes. Where two land together, the cell is
    /// also added to `collisions`.
    void converge(Cell goal, CellSet& collisions);

    bool operator==(const CellSet& other) const { return rows_ == other.rows_; }

private:
    Bits& at(int y) { return rows_[y + 1]; }
    void tighten();

    std::array<Bits, maxHeight + 2> rows_{};
    int top_ = maxHeight;
    int bottom_ = -1;
};

/// `std::popcount` is a library call unless the build may assume a recent processor.
constexpr int countBits(CellSet::Bits bits) {
    bits -= (bits >> 1U) & 0x5555555555555555ULL;
    bits = (bits & 0x3333333333333333ULL) + ((bits >> 2U) & 0x3333333333333333ULL);
    return static_cast<int>(
        (((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fULL) * 0x0101010101010101ULL) >> 56U);
}

} // namespace hexmarch::arcade::robots
