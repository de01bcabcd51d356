#include "core/mapping/generator/sketch.hpp"
#include "core/mapping/generator/watershed.hpp"

#include <bitset>

namespace hexmarch::mapping {
namespace {

/// For each start that is not a copy, the places that it would reach first, nearest first.
using Hinterlands = std::vector<std::vector<Hex>>;

/// Roughly what a step costs a foot soldier, with the sea as a slow crossing.
hex::StepCost toilOn(Terrain terrain) {
    switch (terrain) {
    case Terrain::Void:
        return std::nullopt;
    case Terrain::Hills:
    case Terrain::River:
        return 2;
    case Terrain::Mountain:
    case Terrain::Sea:
        return 3;
    default:
        return 1;
    }
}

Hinterlands hinterlandsOf(Sketch& sketch, const Watershed& realms) {
    const hex::Regions lands = sketch.regionsOf(isLand);
    const bool airlift = std::ranges::any_of(
        sketch.map.players[0].owns, [&](Hex hex) { return sketch.at(hex) == Terrain::Airfield; });
    Hinterlands places(sketch.recipe.players / sketch.copies());
    sketch.shape().forEach([&](Hex hex) {
        const std::optional<int> player = realms.springOf(hex);
        if (player && *player % sketch.copies() == 0 && isOpen(sketch.at(hex)) &&
            (airlift || lands.joined(hex, sketch.starts[*player]))) {
            places[*player / sketch.copies()].push_back(hex);
        }
    });
    const std::uint64_t seed = sketch.random.next();
    for (std::vector<Hex>& list : places) {
        std::ranges::sort(list, {}, [&](Hex hex) {
            return std::pair(realms.costAt(hex), mix(seed, hex.x, hex.y));
        });
    }
    return places;
}

/// Whether a property here would be at least `gap` steps from every other.
bool hasRoom(const Sketch& sketch, Hex hex, int gap) {
    const int toCopies = sketch.gapToCopies(hex);
    bool room = toCopies >= gap || (toCopies == 0 && sketch.copies() == 2);
    sketch.shape().forEachWithin(
        hex, gap - 1, [&](Hex near) { room = room && !rules::isProperty(sketch.at(near)); });
    return room;
}

/// A site for the `round`th of `rounds` properties, which go from near to far.
std::optional<Hex> siteAmong(const Sketch& sketch, std::span<const Hex> places, int round,
                             int rounds) {
    constexpr std::size_t patience = 80;
    const std::size_t from = places.size() * round / rounds;
    for (const int gap : {3, 2}) {
        for (std::size_t step = 0; step < std::min(places.size(), patience); ++step) {
            const Hex hex = places[(from + step) % places.size()];
            if (hasRoom(sketch, hex, gap) && (gap == 2 || sketch.depth[hex] > 0)) {
                return hex;
            }
        }
    }
    return std::nullopt;
}

/// Builds one property for each start, or for none if any lacks the room, so that all have as
/// many. Gives the sites.
std::vector<Hex> deal(Sketch& sketch, const Hinterlands& places, Terrain kind, int round,
                      int rounds) {
    std::vector<Hex> sites;
    std::vector<Terrain> before;
    for (const std::vector<Hex>& list : places) {
        const std::optional<Hex> site = siteAmong(sketch, list, round, rounds);
        if (!site) {
            for (std::size_t index = 0; index < sites.size(); ++index) {
                sketch.paint(sites[index], before[index]);
            }
            return {};
        }
        sites.push_back(*site);
        before.push_back(sketch.at(*site));
        sketch.paint(*site, kind);
    }
    return sites;
}

/// Ports go only on a sea that is worth a fleet: a large one that washes two realms.
void buildPorts(Sketch& sketch, const Watershed& realms, Hinterlands places) {
    const hex::Regions seas = sketch.regionsOf(isSea);
    std::vector<std::bitset<rules::maxPlayers>> washes(seas.tableSize());
    sketch.shape().forEach([&](Hex hex) {
        if (realms.springOf(hex)) {
            washes[seas.at(hex)].set(*realms.springOf(hex));
        }
    });
    const auto navigable = [&](Hex hex) {
        return seas.sizeAt(hex) >= std::max(14, sketch.span()) && washes[seas.at(hex)].count() > 1;
    };
    for (std::vector<Hex>& list : places) {
        std::erase_if(list, [&](Hex hex) {
            return std::ranges::count_if(hex::neighbours(hex), navigable) < 2 ||
                   sketch.gapToCopies(hex) == 0;
        });
    }
    const int rounds = 1 + static_cast<int>(places[0].size() / 30);
    const std::vector<Hex> nearest = deal(sketch, places, Terrain::Port, 0, rounds);
    if (sketch.islands() ||
        std::ranges::all_of(nearest, [&](Hex hex) { return sketch.remoteness[hex] <= 3; })) {
        for (std::size_t index = 0; index < nearest.size(); ++index) {
            sketch.grant(nearest[index], Terrain::Port, static_cast<int>(index) * sketch.copies());
        }
    }
    for (int round = 1; round < rounds && sketch.recipe.towns > 0; ++round) {
        deal(sketch, places, Terrain::Port, round, rounds);
    }
}

} // namespace

void settle(Sketch& sketch) {
    const hex::Costs costs(sketch.shape(), [&](Hex hex) { return toilOn(sketch.at(hex)); });
    const Watershed realms(costs, sketch.starts);
    const Hinterlands places = hinterlandsOf(sketch, realms);
    buildPorts(sketch, realms, places);

    const int land = static_cast<int>(
        sketch.where([&](Hex hex) { return isLand(sketch.at(hex)); }).size() * sketch.copies());
    const int rounds = ((land * sketch.recipe.towns / sketch.recipe.players) + 70) / 100;
    // A player with no airfield at home finds one sooner.
    const int airfieldRound = sketch.areaPerPlayer() < 150 && !sketch.islands() ? 3 : 13;
    for (int round = 0; round < rounds; ++round) {
        Terrain kind = Terrain::Town;
        if (round % 10 == 6) {
            kind = Terrain::Factory;
        } else if (round % 20 == airfieldRound) {
            kind = Terrain::Airfield;
        }
        deal(sketch, places, kind, round, rounds);
    }
}

} // namespace hexmarch::mapping
