#include "core/hex/hex.hpp"

#include <cmath>

namespace hexmarch::hex {

Hex hexAt(Point point) {
    const double q = point.x / columnPitch;
    const Hex guess = toHex({static_cast<int>(std::lround(q)),
                             static_cast<int>(std::lround((point.y / rowPitch) - (q / 2)))});
    const auto gap = [&](Hex hex) {
        const Point centre = centreOf(hex);
        return std::hypot(centre.x - point.x, centre.y - point.y);
    };
    return std::ranges::min(guess, std::ranges::min(neighbours(guess), {}, gap), {}, gap);
}

std::string toText(Hex hex) {
    return std::to_string(hex.x) + ',' + std::to_string(hex.y);
}

} // namespace hexmarch::hex
