#include "core/mapping/generator/sketch.hpp"

#include "core/mapping/generator/watershed.hpp"

namespace hexmarch::mapping {
namespace {

/// Random heights on a square lattice, blended smoothly between its points. From 0 to 1023.
int latticeNoise(std::uint64_t seed, Hex hex, int wavelength) {
    // Neighbouring hexes are 110 of these units apart.
    const auto [q, r] = hex::toAxial(hex);
    const int pitch = wavelength * 110;
    const int x = (q * 95) + static_cast<int>(seed % 9973);
    const int y = (((2 * r) + q) * 55) + static_cast<int>((seed >> 32U) % 9973);
    const auto height = [&](int right, int down) {
        return static_cast<int>(mix(seed, (x / pitch) + right, (y / pitch) + down) % 1024);
    };
    const auto blend = [&](int from, int to, int along) {
        const int t = along % pitch * 256 / pitch;
        return from + ((to - from) * (t * t * (768 - (2 * t)) / 65536) / 256);
    };
    return blend(blend(height(0, 0), height(1, 0), x), blend(height(0, 1), height(1, 1), x), y);
}

} // namespace

Sketch::Sketch(const Recipe& wanted, Symmetry symmetry, std::uint64_t seed)
    : recipe(wanted), glass(symmetry, {wanted.width, wanted.height}), random(seed) {
    map.terrain = hex::Grid<Terrain>({recipe.width, recipe.height});
    map.players.resize(recipe.players);
    shape().forEach([&](Hex hex) {
        if (glass.covers(hex) && glass.original(hex) == hex) {
            originals.push_back(hex);
            paint(hex, Terrain::Plains);
        }
    });
    std::vector<Hex> edge;
    shape().forEach([&](Hex hex) {
        if (at(hex) != Terrain::Void && beside(hex, Terrain::Void)) {
            edge.push_back(hex);
        }
    });
    depth = stepsFrom(shape(), edge);
}

int Sketch::span() const {
    int side = 1;
    while (side * side < area()) {
        ++side;
    }
    return side;
}

bool Sketch::beside(Hex hex, Terrain terrain) const {
    return std::ranges::any_of(hex::neighbours(hex), [&](Hex next) { return at(next) == terrain; });
}

int Sketch::gapToCopies(Hex hex) const {
    int gap = recipe.width + recipe.height;
    for (const Isometry& copy : glass.copies().subspan(1)) {
        gap = std::min(gap, hex::distance(hex, copy(hex)));
    }
    return gap;
}

bool Sketch::oneArcRound(Hex hex, bool (*test)(Terrain)) const {
    const std::array<Hex, 6> round = hex::neighbours(hex);
    int arcs = 0;
    for (int side = 0; side < 6; ++side) {
        arcs += test(at(round[side])) && !test(at(round[(side + 1) % 6])) ? 1 : 0;
    }
    return arcs == 1 && gapToCopies(hex) > 1;
}

void Sketch::paint(Hex hex, Terrain terrain) {
    for (const Isometry& copy : glass.copies()) {
        map.terrain[copy(hex)] = terrain;
    }
}

void Sketch::grant(Hex hex, Terrain property, rules::PlayerId player) {
    paint(hex, property);
    for (const Isometry& copy : glass.copies()) {
        map.players[player++].owns.push_back(copy(hex));
    }
}

Field Sketch::noise(int wavelength) {
    const std::uint64_t seed = random.next();
    std::vector<std::pair<int, Hex>> heights;
    heights.reserve(originals.size());
    for (const Hex hex : originals) {
        // Summing over the copies leaves no seam where they meet.
        int height = 0;
        for (int length = std::max(wavelength, 2); length >= 2; length /= 2) {
            for (const Isometry& copy : glass.copies()) {
                height += length * latticeNoise(mix(seed, length), copy(hex), length);
            }
        }
        heights.emplace_back(height, hex);
    }
    std::ranges::sort(heights);
    Field field(shape());
    for (std::size_t rank = 0; rank < heights.size(); ++rank) {
        for (const Isometry& copy : glass.copies()) {
            field[copy(heights[rank].second)] = static_cast<int>(rank * fieldTop / heights.size());
        }
    }
    return field;
}

} // namespace hexmarch::mapping
