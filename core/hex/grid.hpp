#pragma once

#include "core/hex/hex.hpp"

#include <span>
#include <vector>

namespace hexmarch::hex {

/// A hex's place in a grid's storage, for inner loops. Every hex of the map has a cell, and so has
/// each of its neighbours, so a search needs no bounds checks.
using Cell = int;

/// The size of a map, and how its hexes are laid out in memory.
class Shape {
public:
    constexpr Shape() = default;
    constexpr Shape(int width, int height) : width_(width), height_(height) {}

    [[nodiscard]] constexpr int width() const { return width_; }
    [[nodiscard]] constexpr int height() const { return height_; }
    [[nodiscard]] constexpr bool contains(Hex hex) const {
        return hex.x >= 0 && hex.y >= 0 && hex.x < width_ && hex.y < height_;
    }

    [[nodiscard]] constexpr int cellCount() const { return cell({width_, height_}) + 1; }
    [[nodiscard]] constexpr Cell cell(Hex hex) const { return offset(toAxial(hex)) + stride() + 1; }
    /// For a cell of the map itself, not of the margin.
    [[nodiscard]] constexpr Hex hexOf(Cell index) const {
        const int x = 2 * (index - stride() - 1) / ((2 * stride()) - 1);
        return {x, index - cell({x, 0})};
    }
    /// What to add to a cell to move by `step`.
    [[nodiscard]] constexpr int offset(Axial step) const { return (step.q * stride()) + step.r; }
    /// The offsets of the six `directions`.
    [[nodiscard]] constexpr std::array<int, 6> steps() const {
        std::array<int, 6> result{};
        std::ranges::transform(directions, result.begin(), [&](Axial a) { return offset(a); });
        return result;
    }

    /// Visits each hex, row by row.
    template <class Visit>
    constexpr void forEach(Visit visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                visit(Hex{x, y});
            }
        }
    }
    /// Visits each hex of the map within `radius` steps of `centre`.
    template <class Visit>
    constexpr void forEachWithin(Hex centre, int radius, Visit visit) const {
        hex::forEachWithin(centre, radius, [&](Hex near) {
            if (contains(near)) {
                visit(near);
            }
        });
    }

    bool operator==(const Shape&) const = default;

private:
    [[nodiscard]] constexpr int stride() const { return height_ + 2; }

    int width_ = 0;
    int height_ = 0;
};

/// A value for each hex of a map. The neighbours of its edge can be read too, and hold `margin`.
/// For flags use `std::uint8_t`, not `bool`.
template <class Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Shape shape, Value fill = {}) : shape_(shape), cells_(shape.cellCount(), fill) {}
    Grid(Shape shape, Value fill, Value margin) : Grid(shape, margin) {
        for (int x = 0; x < shape.width(); ++x) {
            std::fill_n(cells_.begin() + shape.cell({x, 0}), shape.height(), fill);
        }
    }

    [[nodiscard]] const Shape& shape() const { return shape_; }
    [[nodiscard]] int width() const { return shape_.width(); }
    [[nodiscard]] int height() const { return shape_.height(); }
    [[nodiscard]] bool contains(Hex hex) const { return shape_.contains(hex); }

    Value& operator[](Hex hex) { return cells_[shape_.cell(hex)]; }
    const Value& operator[](Hex hex) const { return cells_[shape_.cell(hex)]; }
    Value& operator[](Cell cell) { return cells_[cell]; }
    const Value& operator[](Cell cell) const { return cells_[cell]; }

    /// All the storage, margin included.
    [[nodiscard]] std::span<Value> cells() { return cells_; }
    [[nodiscard]] std::span<const Value> cells() const { return cells_; }

    bool operator==(const Grid&) const = default;

private:
    Shape shape_;
    std::vector<Value> cells_;
};

} // namespace hexmarch::hex
