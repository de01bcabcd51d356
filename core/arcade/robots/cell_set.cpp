#include "core/arcade/robots/cell_set.hpp"

#include "core/base/random.hpp"

#include <algorithm>
#include <bit>

namespace hexmarch::arcade::robots {

int CellSet::size() const {
    int count = 0;
    for (int y = top_; y <= bottom_; ++y) {
        count += countBits(row(y));
    }
    return count;
}

CellSet::Bits CellSet::columns() const {
    Bits columns = 0;
    for (int y = top_; y <= bottom_; ++y) {
        columns |= row(y);
    }
    return columns;
}

std::vector<Cell> CellSet::cells() const {
    std::vector<Cell> result;
    for (int y = top_; y <= bottom_; ++y) {
        for (Bits bits = row(y); bits != 0; bits &= bits - 1) {
            result.push_back({std::countr_zero(bits), y});
        }
    }
    return result;
}

std::uint64_t CellSet::hash() const {
    auto hash = static_cast<std::uint64_t>(top_);
    for (int y = top_; y <= bottom_; ++y) {
        hash = (std::rotl(hash, 29) + row(y)) * goldenGamma;
    }
    return hash;
}

void CellSet::insert(int y, Bits bits) {
    if (bits != 0) {
        at(y) |= bits;
        top_ = std::min(top_, y);
        bottom_ = std::max(bottom_, y);
    }
}

void CellSet::erase(Cell cell) {
    at(cell.y) &= ~(Bits{1} << cell.x);
    tighten();
}

void CellSet::erase(const CellSet& other) {
    for (int y = top_; y <= bottom_; ++y) {
        at(y) &= ~other.row(y);
    }
    tighten();
}

void CellSet::tighten() {
    while (top_ <= bottom_ && row(top_) == 0) {
        ++top_;
    }
    while (top_ <= bottom_ && row(bottom_) == 0) {
        --bottom_;
    }
    if (empty()) {
        top_ = maxHeight;
        bottom_ = -1;
    }
}

void CellSet::converge(Cell goal, CellSet& collisions) {
    if (empty()) {
        return;
    }
    const Bits column = Bits{1} << goal.x;
    const Bits west = column - 1;
    const auto move = [&](int from, int to) {
        const Bits bits = std::exchange(at(from), 0);
        const Bits eastward = (bits & west) << 1U;
        const Bits westward = (bits & ~(west | column)) >> 1U;
        const Bits straight = bits & column;
        const Bits landed = eastward | westward | straight;
        collisions.insert(to, (eastward & westward) | ((eastward | westward) & straight) |
                                  (landed & at(to)));
        at(to) |= landed;
    };
    // From the goal's row outwards, so that each row moves into one that has already left.
    move(goal.y, goal.y);
    for (int y = std::min(goal.y - 1, bottom_); y >= top_; --y) {
        move(y, y + 1);
    }
    for (int y = std::max(goal.y + 1, top_); y <= bottom_; ++y) {
        move(y, y - 1);
    }
    top_ += signOf(goal.y - top_);
    bottom_ += signOf(goal.y - bottom_);
}

} // namespace hexmarch::arcade::robots
