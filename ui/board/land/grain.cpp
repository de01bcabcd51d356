#include "ui/board/land/grain.hpp"

#include "core/base/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hexmarch::board {

Grain::Grain(int length, bool upright, int spacing, int strength)
    : values_(static_cast<std::size_t>(side) * side, level) {
    Random random(length);
    const auto add = [&](int x, int y, double amount) {
        std::uint8_t& value = values_[indexOf(x, y)];
        value = static_cast<std::uint8_t>(
            std::clamp(value + static_cast<int>(amount), 0, (2 * level) - 1));
    };
    for (int stroke = 0; stroke < side * side / spacing; ++stroke) {
        const int x = random.below(side);
        const int y = random.below(side);
        const int span = random.between((length + 1) / 2, length * 3 / 2);
        const double lean = random.between(-45, 45) / 100.0;
        const int tone = random.between(strength / 2, strength) * (random.chance(50) ? 1 : -1);
        for (int i = 0; i < span; ++i) {
            const double t = (i + 0.5) / span;
            const double arch = 4 * t * (1 - t);
            // A blade leans and tapers; a wavelet arches, and fades at both ends.
            const double aside = 64 + (upright ? lean * i : -arch * span / 12);
            const double weight = tone * (upright ? 1.2 - (t * 0.6) : arch);
            const int whole = static_cast<int>(aside);
            for (const int next : {0, 1}) {
                const double share = next == 0 ? 1 - (aside - whole) : aside - whole;
                add(x + (upright ? whole + next : i), y + (upright ? -i : whole + next),
                    weight * (share + (length > 5 && upright ? 0.35 : 0)));
            }
        }
    }
}

const Grain& Grain::turf(int coarseness) {
    static const std::array<Grain, 3> grains{
        {{2, true, 10, 8}, {4, true, 10, 15}, {9, true, 36, 14}}};
    return grains[coarseness - 1];
}

const Grain& Grain::swell(int coarseness) {
    static const std::array<Grain, 3> grains{
        {{6, false, 50, 6}, {13, false, 70, 10}, {28, false, 220, 12}}};
    return grains[coarseness - 1];
}

} // namespace hexmarch::board
