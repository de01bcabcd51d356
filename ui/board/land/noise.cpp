#include "ui/board/land/noise.hpp"

#include "core/base/random.hpp"

#include <cmath>
#include <vector>

namespace hexmarch::board {
namespace {

/// The fields repeat after this many samples, of which `noiseDensity` span a radius.
constexpr int noiseSide = 256;
constexpr float noiseDensity = 9;

/// Adds random values `period` samples apart, eased between.
void addOctave(std::vector<Noise>& table, float Noise::* field, int period, float weight,
               Random& random) {
    const int knots = noiseSide / period;
    std::vector<float> values(static_cast<std::size_t>(knots) * knots);
    for (float& value : values) {
        value = weight * static_cast<float>(random.between(-1000, 1000)) / 1000;
    }
    const auto ease = [&](int sample) {
        const float t = static_cast<float>(sample) / static_cast<float>(period);
        return t * t * (3 - (2 * t));
    };
    // An offset keeps the octaves' grids from lining up.
    const int shift = random.below(noiseSide);
    std::vector<float> row(knots + 1);
    for (int y = 0; y < noiseSide; ++y) {
        const float down = ease(y % period);
        for (int k = 0; k <= knots; ++k) {
            const float above = values[(y / period * knots) + (k % knots)];
            const float below = values[(((y / period) + 1) % knots * knots) + (k % knots)];
            row[k] = above + ((below - above) * down);
        }
        Noise* line = &table[static_cast<std::size_t>((y + shift) % noiseSide) * noiseSide];
        for (int i = 0; i < period; ++i) {
            const float across = ease(i);
            for (int k = 0; k < knots; ++k) {
                line[((k * period) + i + shift) % noiseSide].*field +=
                    row[k] + ((row[k + 1] - row[k]) * across);
            }
        }
    }
}

std::vector<Noise> makeNoise() {
    std::vector<Noise> table(static_cast<std::size_t>(noiseSide) * noiseSide);
    Random random(7);
    for (const auto field : {&Noise::strayX, &Noise::strayY}) {
        addOctave(table, field, 8, 0.9F, random);
        addOctave(table, field, 4, 0.3F, random);
    }
    addOctave(table, &Noise::patch, 32, 0.7F, random);
    addOctave(table, &Noise::patch, 16, 0.45F, random);
    addOctave(table, &Noise::patch, 4, 0.2F, random);
    addOctave(table, &Noise::roll, 32, 1, random);
    addOctave(table, &Noise::roll, 16, 0.45F, random);
    const auto at = [&](int x, int y) -> Noise& {
        return table[(y % noiseSide * noiseSide) + (x % noiseSide)];
    };
    const auto height = [&](int x, int y) {
        return at(x, y).strayX + at(x, y).strayY + (2 * at(x, y).patch);
    };
    for (int y = 0; y < noiseSide; ++y) {
        for (int x = 0; x < noiseSide; ++x) {
            at(x, y).relief = height(x + 1, y + 2) - height(x, y);
        }
    }
    return table;
}

} // namespace

Noise noiseAt(float x, float y) {
    static const std::vector<Noise> table = makeNoise();
    // The shift keeps the map's surround positive, so that truncating is flooring.
    const float u = (x * noiseDensity) + noiseSide;
    const float v = (y * noiseDensity) + noiseSide;
    const int column = static_cast<int>(u);
    const int row = static_cast<int>(v);
    const float across = u - static_cast<float>(column);
    const float down = v - static_cast<float>(row);
    const auto at = [&](int i, int j) {
        return table[((j & (noiseSide - 1)) * noiseSide) + (i & (noiseSide - 1))];
    };
    const auto between = [](const Noise& a, const Noise& b, float t) {
        return Noise{a.strayX + ((b.strayX - a.strayX) * t), a.strayY + ((b.strayY - a.strayY) * t),
                     a.patch + ((b.patch - a.patch) * t), a.relief + ((b.relief - a.relief) * t),
                     a.roll + ((b.roll - a.roll) * t)};
    };
    return between(between(at(column, row), at(column + 1, row), across),
                   between(at(column, row + 1), at(column + 1, row + 1), across), down);
}

} // namespace hexmarch::board
