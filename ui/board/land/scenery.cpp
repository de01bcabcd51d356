#include "ui/board/land/scenery.hpp"

#include "core/base/random.hpp"
#include "ui/board/land/noise.hpp"

#include <QPainter>

namespace hexmarch::board {
namespace {

using rules::Terrain;
using Variants = std::initializer_list<std::string_view>;

std::optional<Art> pickVariant(Variants names, std::uint64_t dice) {
    const std::string_view name = names.begin()[dice % names.size()];
    return name.empty() ? std::nullopt : std::optional(Art{"terrain", name});
}

/// What joins two hexes of one terrain into a wood or a range.
std::optional<Art> jointOf(Terrain terrain, std::uint64_t dice) {
    switch (terrain) {
    case Terrain::Forest:
        return pickVariant({"copse-1", "copse-2", "copse-3"}, dice);
    case Terrain::Mountain:
        return pickVariant({"ridge-1", "ridge-2"}, dice);
    case Terrain::Hills:
        return pickVariant({"knoll"}, dice);
    case Terrain::Cliff:
        return pickVariant({"crag"}, dice);
    default:
        return {};
    }
}

/// Flowers grow in drifts of one kind.
std::optional<Art> meadowAt(Hex at) {
    const hex::Point place = hex::centreOf(at);
    const Noise noise = noiseAt(static_cast<float>(place.x / 4), static_cast<float>(place.y / 4));
    if (noise.strayX < 0.15F) {
        return {};
    }
    return pickVariant({"meadow-1", "meadow-2", "meadow-3"},
                       static_cast<std::uint64_t>((noise.patch + 2) * 2));
}

/// Waves, fields and the like lie flat, and would spill over a shore.
bool suitsItsPlace(const Tiles& tiles, Hex at, const Art& art) {
    if (tiles[at].terrain == Terrain::River) {
        return isOpenWater(tiles, at);
    }
    return !art.name.starts_with("field") ||
           std::ranges::none_of(hex::neighbours(at), [&](Hex near) {
               const Terrain terrain = tileAt(tiles, near).terrain;
               return terrain >= Terrain::River && terrain <= Terrain::Sea;
           });
}

} // namespace

std::optional<Art> sceneryOf(const Tile& tile, std::uint64_t dice) {
    const auto building = [&](Variants names) {
        return Art{"buildings", names.begin()[dice % names.size()], tile.owner};
    };
    switch (tile.terrain) {
    case Terrain::Plains:
        return pickVariant({"grass-1", "grass-2", "grass-3", "grass-4", "grass-5", "grass-6"},
                           dice);
    case Terrain::Forest:
        return pickVariant({"forest-1", "forest-2", "forest-3", "forest-4"}, dice);
    case Terrain::Hills:
        return pickVariant({"hills-1", "hills-2", "hills-3"}, dice);
    case Terrain::Mountain:
        return pickVariant({"mountain-1", "mountain-2", "mountain-3", "mountain-4"}, dice);
    case Terrain::Cliff:
        return pickVariant({"cliff-1", "cliff-2", "cliff-3"}, dice);
    case Terrain::River:
        return pickVariant({"ripples-1", "ripples-2", "ripples-3"}, dice);
    case Terrain::Shoal:
        return pickVariant({"shoal-1", "shoal-2", "ripples-1", "shoal-1", "", "shoal-2"}, dice);
    case Terrain::Sea:
        return pickVariant({"waves-1", "waves-2", "waves-3", "", ""}, dice);
    case Terrain::Town:
        return building({"town-1", "town-2", "town-3"});
    case Terrain::Factory:
        return building({"factory"});
    case Terrain::Airfield:
        return building({"airfield"});
    case Terrain::Port:
        return building({"port"});
    case Terrain::Hq:
        return building({"hq"});
    default:
        return {};
    }
}

void paintScenery(QPainter& painter, Sprites& sprites, const Tiles& tiles, const Camera& camera) {
    struct Prop {
        Art art;
        QPointF place;
        /// Of equal rows, in radii, the first added is drawn first.
        double row;
    };
    std::vector<Prop> props;
    const auto nearTown = [&](Hex at) {
        return std::ranges::any_of(hex::neighbours(at), [&](Hex near) {
            return tileAt(tiles, near).terrain == Terrain::Town;
        });
    };
    const auto isHigh = [&](Hex at) {
        const Terrain terrain = tileAt(tiles, at).terrain;
        return terrain == Terrain::Mountain || terrain == Terrain::Cliff;
    };
    camera.forEachVisible([&](Hex at) {
        const Tile& tile = tiles[at];
        Random dice(mix(at.x, at.y));
        const auto jitter = [&] { return QPointF(dice.between(-7, 7), dice.between(-5, 5)) / 100; };
        const QPointF centre = camera.centreOf(at);
        const double row = hex::centreOf(at).y;
        std::optional<Art> art = sceneryOf(tile, dice.next());
        if (tile.terrain == Terrain::Plains && dice.chance(24) && nearTown(at)) {
            art = pickVariant({"field-1", "field-2", "field-3"}, dice.next());
        } else if (tile.terrain == Terrain::Plains && dice.chance(50)) {
            art = meadowAt(at).value_or(*art);
        }
        if (art && suitsItsPlace(tiles, at, *art)) {
            const QPointF nudge = rules::isProperty(tile.terrain) ? QPointF() : jitter();
            // What lies flat goes under everything that stands.
            const bool flat = !jointOf(tile.terrain, 0) && !rules::isProperty(tile.terrain);
            props.push_back({*art, centre + (nudge * camera.radius), flat ? -10 : row});
        }
        if (isHigh(at) && std::ranges::count_if(hex::neighbours(at), isHigh) >= 3 &&
            dice.chance(40)) {
            // In front of the next row of peaks too.
            props.push_back({*pickVariant({"mist-1", "mist-2"}, dice.next()), centre, row + 1.8});
        }
        for (const int direction : {1, 2, 3}) {
            const std::optional<Art> joint = jointOf(tile.terrain, dice.next());
            if (joint && tileAt(tiles, at + hex::directions[direction]).terrain == tile.terrain) {
                const QPointF edge = edgeMiddle(direction) + jitter();
                props.push_back({*joint, centre + (edge * camera.radius), row + edge.y()});
            }
        }
    });
    std::ranges::stable_sort(props, {}, &Prop::row);
    const double reach = camera.radius * 1.6;
    const QRectF view = QRectF({}, camera.size).adjusted(-reach, -reach, reach, reach);
    for (const Prop& prop : props) {
        if (view.contains(prop.place)) {
            sprites.draw(painter, prop.art, prop.place, camera.radius);
        }
    }
}

} // namespace hexmarch::board
