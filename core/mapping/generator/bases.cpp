#include "core/mapping/generator/sketch.hpp"
#include "core/mapping/generator/watershed.hpp"

namespace hexmarch::mapping {
namespace {

/// Steps from a start at `hex` to its own copies and to the copies of the `others`.
int elbowRoom(const Sketch& sketch, Hex hex, std::span<const Hex> others) {
    int room = sketch.gapToCopies(hex);
    for (const Hex other : others) {
        for (const Isometry& copy : sketch.glass.copies()) {
            room = std::min(room, hex::distance(hex, copy(other)));
        }
    }
    return room;
}

/// One of the places whose room is at least `percent` of the best.
Hex roomyPlace(Sketch& sketch, std::vector<Hex> places, std::span<const Hex> others, int percent) {
    int best = 0;
    for (const Hex place : places) {
        best = std::max(best, elbowRoom(sketch, place, others));
    }
    std::erase_if(places,
                  [&](Hex hex) { return elbowRoom(sketch, hex, others) * 100 < best * percent; });
    return sketch.random.pick(places);
}

/// A free hex of this player's home, towards the enemy and clear of its other buildings.
std::optional<Hex> plotFor(Sketch& sketch, rules::PlayerId player) {
    const Hex start = sketch.starts[player];
    const Hex middle{sketch.recipe.width / 2, sketch.recipe.height / 2};
    std::optional<std::pair<int, Hex>> best;
    sketch.shape().forEachWithin(start, 2, [&](Hex hex) {
        const auto claims = [&](Hex other) {
            return hex::distance(other, hex) <= hex::distance(start, hex);
        };
        if (!isOpen(sketch.at(hex)) || !sketch.isHome(hex) || sketch.gapToCopies(hex) == 0 ||
            std::ranges::count_if(sketch.starts, claims) > 1) {
            return;
        }
        const auto crowd = std::ranges::count_if(
            hex::neighbours(hex), [&](Hex next) { return rules::isProperty(sketch.at(next)); });
        const std::pair drawback{(2 * hex::distance(hex, middle)) + (7 * static_cast<int>(crowd)) +
                                     sketch.random.below(3),
                                 hex};
        best = std::min(best.value_or(drawback), drawback);
    });
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace

bool chooseStarts(Sketch& sketch) {
    int deepest = 0;
    for (const Hex hex : sketch.originals) {
        deepest = std::max(deepest, sketch.depth[hex]);
    }
    const int inset =
        sketch.areaPerPlayer() < 24 ? 0 : std::min(deepest / 2, std::max(2, sketch.span() / 9));
    std::vector<Hex> ring;
    sketch.shape().forEach([&](Hex hex) {
        if (sketch.at(hex) != Terrain::Void && sketch.depth[hex] == inset) {
            ring.push_back(hex);
        }
    });
    if (ring.empty()) {
        return false;
    }
    // Each start in turn moves to where it has most room, which spaces them evenly. A lone one is
    // given more choice, or every duel would run from corner to corner.
    const int count = sketch.recipe.players / sketch.copies();
    std::vector<Hex> firsts;
    for (int move = 0; move < count * 6; ++move) {
        if (std::ssize(firsts) == count) {
            firsts.erase(firsts.begin());
        }
        firsts.push_back(roomyPlace(sketch, ring, firsts, count == 1 ? 86 : 100));
    }
    for (std::size_t index = 0; index < firsts.size(); ++index) {
        if (elbowRoom(sketch, firsts[index], std::span(firsts).first(index)) < 2) {
            return false;
        }
        for (const Isometry& copy : sketch.glass.copies()) {
            sketch.starts.push_back(copy(firsts[index]));
        }
    }
    sketch.remoteness = stepsFrom(sketch.shape(), sketch.starts);
    return true;
}

bool foundBases(Sketch& sketch) {
    std::vector<Terrain> works{Terrain::Factory};
    if (sketch.areaPerPlayer() >= 45) {
        works.push_back(Terrain::Factory);
    }
    if (sketch.areaPerPlayer() >= 500) {
        works.push_back(Terrain::Factory);
    }
    if (sketch.areaPerPlayer() >= 150 || sketch.islands()) {
        works.push_back(Terrain::Airfield);
    }
    for (int player = 0; player < sketch.recipe.players; player += sketch.copies()) {
        sketch.grant(sketch.starts[player], Terrain::Hq, player);
        for (const Terrain work : works) {
            const std::optional<Hex> plot = plotFor(sketch, player);
            if (!plot) {
                return false;
            }
            sketch.grant(*plot, work, player);
        }
    }
    return true;
}

} // namespace hexmarch::mapping
