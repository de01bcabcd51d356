#include "core/mapping/generator/sketch.hpp"
#include "core/mapping/generator/watershed.hpp"

namespace hexmarch::mapping {
namespace {

/// Paints the `count` hexes that score least.
template <class Score>
void paintLeast(Sketch& sketch, std::vector<Hex> hexes, std::size_t count, Terrain terrain,
                Score score) {
    std::ranges::sort(hexes, {}, [&](Hex hex) { return std::pair(score(hex), hex); });
    hexes.resize(std::min(count, hexes.size()));
    for (const Hex hex : hexes) {
        sketch.paint(hex, terrain);
    }
}

std::size_t percentOfLand(const Sketch& sketch, int percent) {
    return sketch.where([&](Hex hex) { return isLand(sketch.at(hex)); }).size() * percent / 100;
}

std::vector<Hex> wildPlains(const Sketch& sketch) {
    return sketch.where(
        [&](Hex hex) { return sketch.at(hex) == Terrain::Plains && !sketch.isHome(hex); });
}

/// Noise, tilted into one of the shapes that a country may have, with the homes on high ground.
Field elevationOf(Sketch& sketch) {
    const int span = sketch.span();
    Field height = sketch.noise(std::clamp(span / (sketch.islands() ? 4 : 2), 5, 64));
    // Above 0 the sea lies round the edge; below, in the middle.
    constexpr std::array tilts{1000, 750, 500, 250, -600};
    const int tilt = sketch.islands() ? 300 : sketch.random.pick(tilts);
    const int shelf = std::max(2, tilt > 0 ? span / 5 : span / 2);
    const int homeReach = std::max(4, sketch.islands() ? span / 2 : span / 4);
    for (const Hex hex : sketch.originals) {
        height[hex] += tilt * std::min(sketch.depth[hex], shelf) / shelf;
        height[hex] += (sketch.islands() ? 1300 : 800) *
                       std::max(0, homeReach - sketch.remoteness[hex]) / homeReach;
    }
    return height;
}

/// Raises an isthmus to each start that the sea has cut off from the first.
void joinHomelands(Sketch& sketch) {
    for (const Hex start : sketch.starts) {
        if (sketch.regionsOf(isLand).joined(start, sketch.starts[0])) {
            continue;
        }
        const hex::Costs costs(sketch.shape(), [&](Hex hex) -> hex::StepCost {
            if (sketch.at(hex) == Terrain::Void) {
                return std::nullopt;
            }
            return isLand(sketch.at(hex)) ? 1 : 8;
        });
        for (const Hex hex : Watershed(costs, {&start, 1}).wayFrom(sketch.starts[0])) {
            sketch.shape().forEachWithin(hex, 1, [&](Hex near) {
                if (sketch.at(near) == Terrain::Sea) {
                    sketch.paint(near, Terrain::Plains);
                }
            });
        }
    }
}

} // namespace

void floodSea(Sketch& sketch) {
    const Field height = elevationOf(sketch);
    paintLeast(sketch, wildPlains(sketch), sketch.originals.size() * sketch.recipe.water / 100,
               Terrain::Sea, [&](Hex hex) { return height[hex]; });
    const hex::Regions lands = sketch.regionsOf(isLand);
    for (const Hex hex : wildPlains(sketch)) {
        if (lands.sizeAt(hex) < 3) {
            sketch.paint(hex, Terrain::Sea);
        }
    }
    if (!sketch.islands()) {
        joinHomelands(sketch);
    }
    const hex::Regions seas = sketch.regionsOf(isSea);
    for (const Hex hex : sketch.originals) {
        if (isSea(sketch.at(hex)) && seas.sizeAt(hex) < 6) {
            sketch.paint(hex, Terrain::Plains);
        }
    }
}

void raiseRanges(Sketch& sketch) {
    // A contour line of one noise is long and thin, like a range. Another breaks it into lengths.
    const int wavelength = std::clamp(sketch.span() * 2 / 3, 6, 28);
    const Field folds = sketch.noise(wavelength);
    const Field gaps = sketch.noise(wavelength * 2 / 3);
    const Field roughness = sketch.noise(2);
    const auto lowness = [&](Hex hex) {
        return (5 * std::abs(folds[hex] - (fieldTop / 2))) + gaps[hex] +
               (sketch.beside(hex, Terrain::Sea) ? 250 : 0) +
               (std::max(0, 5 - sketch.remoteness[hex]) * 150);
    };
    Field score(sketch.shape());
    for (const Hex hex : sketch.originals) {
        score[hex] = lowness(hex);
    }
    paintLeast(sketch, wildPlains(sketch), percentOfLand(sketch, sketch.recipe.mountains),
               Terrain::Mountain, [&](Hex hex) { return score[hex]; });
    paintLeast(sketch, wildPlains(sketch), percentOfLand(sketch, 3 + (sketch.recipe.mountains / 2)),
               Terrain::Hills, [&](Hex hex) { return score[hex] + (roughness[hex] / 2); });
}

void plantForests(Sketch& sketch) {
    const Field dryness = sketch.noise(std::clamp(sketch.span() / 5, 4, 12));
    const Field clearings = sketch.noise(2);
    paintLeast(sketch, wildPlains(sketch), percentOfLand(sketch, sketch.random.between(13, 22)),
               Terrain::Forest, [&](Hex hex) { return (2 * dryness[hex]) + clearings[hex]; });
}

void weatherCoast(Sketch& sketch) {
    const Field sand = sketch.noise(4);
    const auto sailable = [](Terrain kind) {
        return kind == Terrain::Sea || kind == Terrain::Bridge;
    };
    const auto walkable = [](Terrain kind) { return isLand(kind) && kind != Terrain::Cliff; };
    for (const Hex hex : sketch.originals) {
        if (sketch.at(hex) == Terrain::Sea && sand[hex] < fieldTop * 2 / 5 &&
            sketch.beside(hex, Terrain::Plains) && !sketch.beside(hex, Terrain::Port) &&
            !sketch.beside(hex, Terrain::River) && !sketch.beside(hex, Terrain::Bridge) &&
            sketch.oneArcRound(hex, sailable)) {
            sketch.paint(hex, Terrain::Shoal);
        } else if (sketch.at(hex) == Terrain::Mountain && sketch.beside(hex, Terrain::Sea) &&
                   sketch.oneArcRound(hex, walkable)) {
            sketch.paint(hex, Terrain::Cliff);
        }
    }
}

} // namespace hexmarch::mapping
