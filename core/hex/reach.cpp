#include "core/hex/reach.hpp"

#include "core/hex/retrace.hpp"

#include <cstring>

namespace hexmarch::hex {
namespace {

/// Four columns at once. GCC and Clang map this to the vector registers of any processor.
using Lanes [[gnu::vector_size(16)]] = std::uint32_t;
using WideLanes [[gnu::vector_size(16)]] = std::uint64_t;
constexpr int laneCount = 4;

template <class Vector, class Word>
Vector load(const Word* words) {
    Vector vector;
    std::memcpy(&vector, words, sizeof vector);
    return vector;
}

/// The 32 rows from `bit` upwards of four neighbouring columns of a plane.
Lanes cut(const std::uint64_t* words, int bit) {
    const auto left = std::bit_cast<Lanes>(load<WideLanes>(words) >> bit);
    const auto right = std::bit_cast<Lanes>(load<WideLanes>(words + 2) >> bit);
    constexpr int low = std::endian::native == std::endian::little ? 0 : 1;
    return __builtin_shufflevector(left, right, low, low + 2, low + 4, low + 6);
}

/// The neighbours of the hexes in `middle`, and of those that touch it from either side.
Lanes grow(Lanes before, Lanes middle, Lanes after) {
    const Lanes none{};
    const Lanes west = __builtin_shufflevector(none, middle, 0, 4, 5, 6) |
                       __builtin_shufflevector(before, none, 3, 4, 4, 4);
    const Lanes east = __builtin_shufflevector(middle, none, 1, 2, 3, 4) |
                       __builtin_shufflevector(none, after, 0, 0, 0, 4);
    return west | east | ((middle | west) >> 1) | ((middle | east) << 1);
}

} // namespace

Reach::Reach(const Costs& costs, const Obstacles& obstacles)
    : costs_(&costs), start_(obstacles.start), budget_(obstacles.budget),
      halting_(obstacles.halting) {
    halting_.columns_[budget_] &= ~(1U << budget_);
    // A fixed width lets the compiler keep a whole window in registers.
    if (budget_ < 4) {
        spread<2>(costs, obstacles.blocked);
    } else if (budget_ < 6) {
        spread<3>(costs, obstacles.blocked);
    } else if (budget_ < 8) {
        spread<4>(costs, obstacles.blocked);
    } else {
        spread<8>(costs, obstacles.blocked);
    }
}

template <int Vectors>
void Reach::spread(const Costs& costs, const Window& blocked) {
    using Mask = std::array<Lanes, Vectors>;
    const auto [word, bit] = costs.placeOf(halting_.corner_);
    const int planeCount = static_cast<int>(costs.planes_.size());
    std::array<Mask, maxCost> open;
    for (int plane = 0; plane < planeCount; ++plane) {
        const std::uint64_t* words = &costs.planes_[plane].words[word];
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
            open[plane][v] =
                cut(words + (v * laneCount), bit) & ~load<Lanes>(&blocked.columns_[v * laneCount]);
        }
    }

    Mask within;
#pragma GCC unroll 8
    for (int v = 0; v < Vectors; ++v) {
        const Lanes column = Lanes{0, 1, 2, 3} + (v * laneCount);
        within[v] =
            std::bit_cast<Lanes>(column == static_cast<unsigned>(budget_)) & (1U << budget_);
    }
    std::memcpy(within_[0].data(), within.data(), sizeof within);

    // beside[c]: the hexes one step from somewhere that costs at most c and can be left.
    std::array<Mask, maxCost> beside;
    for (int spent = 0; spent < budget_; ++spent) {
        std::array<Lanes, Vectors + 2> free;
        free.front() = free.back() = Lanes{};
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
            free[v + 1] = within[v] & ~load<Lanes>(&halting_.columns_[v * laneCount]);
        }
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
            beside[spent][v] = grow(free[v], free[v + 1], free[v + 2]);
        }
        for (int plane = 0; plane < planeCount && costs.planes_[plane].cost <= spent + 1; ++plane) {
            const Mask& from = beside[spent + 1 - costs.planes_[plane].cost];
#pragma GCC unroll 8
            for (int v = 0; v < Vectors; ++v) {
                within[v] |= from[v] & open[plane][v];
            }
        }
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
            std::memcpy(&within_[spent + 1][v * laneCount], &within[v], sizeof(Lanes));
        }
    }
}

Distance Reach::costTo(Hex hex) const {
    if (!contains(hex)) {
        return std::nullopt;
    }
    int cost = budget_;
    while (cost > 0 && has(within_[cost - 1], hex)) {
        --cost;
    }
    return cost;
}

std::span<const Hex> Reach::routeTo(Hex hex, std::span<Hex, maxCost> buffer) const {
    int first = maxCost;
    for (int cost = costTo(hex).value_or(0); cost > 0;) {
        buffer[--first] = hex;
        cost -= *costs_->at(hex);
        hex = stepBack(hex, start_, [&](Hex before) {
            return has(within_[cost], before) && !has(halting_.columns_, before);
        });
    }
    return buffer.subspan(first);
}

Route Reach::routeTo(Hex hex) const {
    std::array<Hex, maxCost> buffer;
    const std::span<const Hex> route = routeTo(hex, buffer);
    return {route.begin(), route.end()};
}

int Reach::size() const {
    int count = 0;
    for (int q = 0; q <= 2 * budget_; ++q) {
        count += std::popcount(within_[budget_][q]);
    }
    return count;
}

} // namespace hexmarch::hex
