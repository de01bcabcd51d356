#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace hexmarch {

/// Scrambles a number so that near inputs give unrelated outputs (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
    return x ^ (x >> 31U);
}

inline constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15ULL;

/// Folds values, in order, into a hash or a seed.
template <class... Values>
constexpr std::uint64_t mix(std::uint64_t seed, Values... values) {
    ((seed =
          mix(seed + goldenGamma + (static_cast<std::uint64_t>(values) * 0xd6e8feb86659fd93ULL))),
     ...);
    return seed;
}

/// SplitMix64. The standard library's distributions differ between vendors, and one seed must
/// give one game everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return mix(state_ += goldenGamma); }
    /// From 0 to `bound` - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }

    template <class Range>
    constexpr decltype(auto) pick(const Range& range) {
        return range[below(static_cast<int>(std::size(range)))];
    }
    template <class Range>
    constexpr void shuffle(Range& range) {
        for (int i = static_cast<int>(std::size(range)); i > 1; --i) {
            std::swap(range[i - 1], range[below(i)]);
        }
    }

    /// As a seed, this goes on with the same sequence.
    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

} // namespace hexmarch
