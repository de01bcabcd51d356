#include "ui/board/land/survey.hpp"

#include "ui/board/land/lookup.hpp"
#include "ui/board/land/noise.hpp"

namespace hexmarch::board {
namespace {

using rules::Terrain;

constexpr Rgb rgb(unsigned code) {
    return {static_cast<float>(code >> 16U), static_cast<float>((code >> 8U) & 255U),
            static_cast<float>(code & 255U)};
}

constexpr void addTo(Rgb& sum, const Rgb& colour, float weight) {
    sum.r += colour.r * weight;
    sum.g += colour.g * weight;
    sum.b += colour.b * weight;
}

constexpr Rgb scaled(const Rgb& colour, float factor) {
    return {colour.r * factor, colour.g * factor, colour.b * factor};
}

constexpr Rgb soilOf(Terrain terrain) {
    switch (terrain) {
    case Terrain::Forest:
        return rgb(0x426c3c);
    case Terrain::Hills:
        return rgb(0x8d9e52);
    case Terrain::Mountain:
        return rgb(0x8f9065);
    case Terrain::Cliff:
        return rgb(0x6e7054);
    case Terrain::Shoal:
        return rgb(0xd9cc96);
    case Terrain::River:
    case Terrain::Bridge:
        return rgb(0x6f9f4e);
    default:
        return rgb(0x80a851);
    }
}

constexpr float heightOf(Terrain terrain) {
    switch (terrain) {
    case Terrain::Mountain:
    case Terrain::Cliff:
        return 1.1F;
    case Terrain::Hills:
        return 0.7F;
    case Terrain::Forest:
        return 0.35F;
    case Terrain::River:
    case Terrain::Bridge:
    case Terrain::Shoal:
    case Terrain::Sea:
        return -0.2F;
    default:
        return 0;
    }
}

Rgb waterOf(const Tiles& tiles, Hex at) {
    constexpr Rgb river = rgb(0x4a9dbc);
    constexpr Rgb coastal = rgb(0x3a88a2);
    constexpr Rgb deep = rgb(0x2d7191);
    const Terrain terrain = tiles[at].terrain;
    if (terrain == Terrain::River) {
        return river;
    }
    int seas = 0;
    int voids = 0;
    for (const Hex near : hex::neighbours(at)) {
        seas += tiles[near].terrain == Terrain::Sea ? 1 : 0;
        voids += tiles[near].terrain == Terrain::Void ? 1 : 0;
    }
    if (terrain == Terrain::Sea) {
        return seas + voids == 6 ? deep : coastal;
    }
    return seas > 0 ? coastal : river;
}

/// The greater of two, with the corner between them rounded.
float smoothMax(float a, float b) {
    constexpr float rounding = 0.35F;
    const float overlap = std::max(rounding - std::abs(a - b), 0.0F);
    return std::max(a, b) + (overlap * overlap / (4 * rounding));
}

} // namespace

Survey::Survey(const Tiles& tiles, const QRect& range) {
    // Starting on an even column keeps the block's stagger the same as the map's.
    const Hex corner{range.left() & ~1, range.top()};
    shift_ = Hex{} - corner;
    plots_ = hex::Grid<Plot>({range.right() - corner.x + 1, range.height()});
    std::ranges::copy(plots_.shape().steps(), steps_.begin() + 1);
    plots_.shape().forEach([&](Hex local) {
        const Hex at = corner + (local - Hex{});
        plots_[local] = plotOf(tiles, at);
        addRivers(tiles, at);
    });
}

Survey::Plot Survey::plotOf(const Tiles& tiles, Hex at) {
    const Tile tile = tileAt(tiles, at);
    if (tile.terrain == Terrain::Void) {
        return {};
    }
    const bool wet = isOpenWater(tiles, at);
    // Land has a little say in the water's colour, for the sake of its rivers.
    const float say = wet ? 1.15F : 0.15F;
    const Rgb land = soilOf(tile.terrain);
    const Rgb water = scaled(waterOf(tiles, at), say);
    return {{land.r, land.g, land.b, 1, water.r, water.g, water.b, say, wet ? 1.F : 0.F,
             tile.terrain == Terrain::Shoal ? 1.F : 0.F, heightOf(tile.terrain)}};
}

void Survey::addRivers(const Tiles& tiles, Hex at) {
    Plot& plot = plots_[at + shift_];
    plot.firstReach = static_cast<int>(reaches_.size());
    if (plot.fields[Wet] > 0 || plot.fields[Solid] == 0) {
        // Carry on the narrow rivers that flow in, until they are clear of the beach or the map.
        for (int i = 0; i < 6; ++i) {
            if (channelLinks(tiles, at + hex::directions[i])[(i + 3) % 6]) {
                addReach(edgeMiddle(i), edgeMiddle(i) / 2);
            }
        }
    } else {
        constexpr int pieces = 5;
        for (const Bend& bend : bendsOf(channelLinks(tiles, at))) {
            for (int i = 0; i < pieces; ++i) {
                addReach(bend.at(1.0 * i / pieces), bend.at((i + 1.0) / pieces));
            }
            addReach(bend.from, bend.from * 1.3);
            addReach(bend.to, bend.to * 1.3);
        }
    }
    plot.reachCount = static_cast<int>(reaches_.size()) - plot.firstReach;
}

void Survey::addReach(QPointF from, QPointF to) {
    const QPointF along = to - from;
    reaches_.push_back({static_cast<float>(from.x()), static_cast<float>(from.y()),
                        static_cast<float>(along.x()), static_cast<float>(along.y()),
                        static_cast<float>(1 / (QPointF::dotProduct(along, along) + 1e-9))});
}

float Survey::distanceToRiver(const Plot& plot, float x, float y) const {
    float least = 4;
    for (const Reach& reach : std::span(reaches_).subspan(plot.firstReach, plot.reachCount)) {
        const float px = x - reach.x;
        const float py = y - reach.y;
        const float t =
            std::clamp(((px * reach.dx) + (py * reach.dy)) * reach.inverseLengthSquared, 0.F, 1.F);
        const float gapX = px - (t * reach.dx);
        const float gapY = py - (t * reach.dy);
        least = std::min(least, (gapX * gapX) + (gapY * gapY));
    }
    return std::sqrt(least);
}

Sample Survey::at(float x, float y) const {
    const Noise noise = noiseAt(x, y);
    const Spot spot = spotAt(x, y, noise);
    const hex::Cell cell = plots_.shape().cell(spot.home + shift_);

    Fields sum{};
    for (int i = 0; i < 7; ++i) {
        const float weight = spot.weightOf(i);
        const Fields& fields = plots_[cell + steps_[i]].fields;
#pragma GCC unroll 3
        for (int field = 0; field < FieldCount; ++field) {
            sum[field] += fields[field] * weight;
        }
    }
    const auto colour = [&](Field first, float factor) {
        return scaled({sum[first], sum[first + 1], sum[first + 2]}, factor);
    };
    const float share = 1 / (sum[Solid] + 1e-6F);
    Sample sample{.land = colour(Land, share * (1 + (noise.relief * 0.03F))),
                  .water = colour(Water, 1 / (sum[WaterWeight] + 1e-6F)),
                  .shore = ((sum[Wet] * share) - 0.5F) * 1.25F,
                  .height = (sum[Height] * share) + (0.5F * noise.roll)};
    // Meadows of drier grass have an edge to them, which keeps the ground from looking blurred.
    const float meadow = std::clamp((noise.patch + (0.25F * noise.strayX) - 0.15F) * 9, -1.F, 1.F);
    addTo(sample.land, {20, 10, 4}, (0.75F * noise.patch) + (0.3F * meadow));

    // A shoal ends at a clear edge, since ships care where it is.
    const float shallow = std::clamp(((sum[Shoal] / (sum[Wet] + 1e-6F)) - 0.3F) * 4, 0.F, 1.F);
    sample.water = scaled(sample.water, 1 - shallow);
    addTo(sample.water, rgb(0x6db3ae), shallow);
    // Sand shows through in ribs.
    const float rib =
        std::clamp(1 - (std::abs(noise.strayX + (0.6F * noise.strayY)) * 5), 0.F, 1.F);
    addTo(sample.water, {24, 14, 2}, shallow * (rib + (0.5F * noise.strayY)));
    addTo(sample.water, {3, 7, 6}, noise.patch + (noise.relief * 0.4F));

    // Sandbanks break the surface of a shoal.
    const float bank = std::clamp(0.85F * (noise.strayX - noise.strayY - 0.25F), 0.0F, 0.78F);
    sample.shore -= sum[Shoal] * share * bank * std::clamp(sample.shore * 2, 0.0F, 1.0F);
    if (sample.shore < 0) {
        // Beaches widen into coves and narrow under headlands.
        sample.shore *= std::max(0.62F, 1.25F + (0.6F * noise.strayY) + (0.5F * noise.patch));
    }
    if (const Plot& plot = plots_[cell]; plot.reachCount > 0) {
        // Steeper than a coast, so that a river's banks are narrower than beaches.
        const float river =
            (0.31F + (noise.patch * 0.03F) - distanceToRiver(plot, spot.x, spot.y)) * 2.2F;
        sample.shore = smoothMax(sample.shore, river);
    }
    return sample;
}

} // namespace hexmarch::board
