#pragma once

// Flat-topped hexes, with odd columns half a hex lower. This is the one file that knows about
// odd columns: everything else goes through axial coordinates, where steps are uniform.

#include <algorithm>
#include <array>
#include <compare>
#include <string>

namespace hexmarch::hex {

/// Column and row, as in files and on screen.
struct Hex {
    int x = 0;
    int y = 0;
    auto operator<=>(const Hex&) const = default;
};

/// A position or an offset that can be added, turned and mirrored.
struct Axial {
    int q = 0;
    int r = 0;
    bool operator==(const Axial&) const = default;
    constexpr Axial operator+(Axial other) const { return {q + other.q, r + other.r}; }
    constexpr Axial operator-(Axial other) const { return {q - other.q, r - other.r}; }
};

constexpr Axial toAxial(Hex hex) {
    return {hex.x, hex.y - (hex.x >> 1)};
}

constexpr Hex toHex(Axial axial) {
    return {axial.q, axial.r + (axial.q >> 1)};
}

constexpr Hex operator+(Hex hex, Axial offset) {
    return toHex(toAxial(hex) + offset);
}

constexpr Axial operator-(Hex to, Hex from) {
    return toAxial(to) - toAxial(from);
}

/// Clockwise from north.
inline constexpr std::array<Axial, 6> directions{
    {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

/// In the order of `directions`. Some may lie off the map.
constexpr std::array<Hex, 6> neighbours(Hex hex) {
    std::array<Hex, 6> result;
    std::ranges::transform(directions, result.begin(), [&](Axial step) { return hex + step; });
    return result;
}

/// Steps between two hexes, as the crow flies.
constexpr int distance(Hex a, Hex b) {
    const auto [q, r] = a - b;
    const auto size = [](int n) { return n < 0 ? -n : n; };
    return (size(q) + size(r) + size(q + r)) / 2;
}

/// Visits every hex within `radius` steps of `centre`, on the map or not.
template <class Visit>
constexpr void forEachWithin(Hex centre, int radius, Visit visit) {
    for (int q = -radius; q <= radius; ++q) {
        for (int r = std::max(-radius, -q - radius); r <= std::min(radius, radius - q); ++r) {
            visit(centre + Axial{q, r});
        }
    }
}

/// A place on the plane, in units of a hex's side. Hex 0,0 is centred on the origin.
struct Point {
    double x = 0;
    double y = 0;
};

inline constexpr double columnPitch = 1.5;
inline constexpr double rowPitch = 1.7320508075688772;

constexpr Point centreOf(Hex hex) {
    const auto [q, r] = toAxial(hex);
    return {q * columnPitch, (r + (q / 2.0)) * rowPitch};
}

/// The hex that covers a point.
Hex hexAt(Point point);

/// "12,4"
std::string toText(Hex hex);

} // namespace hexmarch::hex
