#include "core/hex/distance_field.hpp"
#include "core/io/wesnoth/wesnoth.hpp"

#include <cmath>

namespace hexmarch::io {
namespace {

using rules::Terrain;

constexpr std::array baseSites{Terrain::Factory, Terrain::Factory, Terrain::Airfield};
/// A castle further from the start than this is somebody else's.
constexpr int ownCastleSteps = 3;
/// Starts this near are meant for allies.
constexpr int sideBySide = 3;

bool isWalkable(Terrain terrain) {
    return terrain != Terrain::Void && terrain != Terrain::Cliff && terrain != Terrain::Sea;
}

/// The free hex that best suits a new site: in the castle, else the fewest steps away on foot, else
/// the nearest. Ties go towards the centre, so that a symmetric map stays fair.
std::optional<hex::Hex> bestSite(const rules::Map& map, const hex::Grid<std::uint8_t>& castles,
                                 hex::Hex hq, const hex::DistanceField& walk) {
    const hex::Point centre{(map.terrain.width() - 1) * hex::columnPitch / 2,
                            (map.terrain.height() - 0.5) * hex::rowPitch / 2};
    const auto rank = [&](hex::Hex at) {
        const hex::Distance steps = walk.at(at);
        const hex::Point place = hex::centreOf(at);
        return std::tuple(!steps, castles[at] == 0 || steps > ownCastleSteps,
                          map.terrain[at] == Terrain::Void, steps.value_or(hex::distance(hq, at)),
                          std::lround(16 * std::hypot(place.x - centre.x, place.y - centre.y)));
    };
    std::optional<hex::Hex> best;
    for (int radius = 2 * ownCastleSteps; !best && radius < 4 * rules::maxMapSide; radius *= 2) {
        map.shape().forEachWithin(hq, radius, [&](hex::Hex at) {
            if (!isProperty(map.terrain[at]) && (!best || rank(at) < rank(*best))) {
                best = at;
            }
        });
    }
    return best;
}

bool startsSideBySide(const rules::Map& map) {
    for (std::size_t a = 0; a < map.players.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (hex::distance(map.players[a].owns[0], map.players[b].owns[0]) <= sideBySide) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

void addBases(MapFile& file, const hex::Grid<std::uint8_t>& castles) {
    rules::Map& map = file.map;
    if (map.players.empty()) {
        return;
    }
    const hex::Costs steps(map.shape(), [&](hex::Hex at) {
        return isWalkable(map.terrain[at]) ? hex::StepCost(1) : std::nullopt;
    });
    std::vector<hex::DistanceField> walks;
    walks.reserve(map.players.size());
    for (const rules::Side& side : map.players) {
        walks.push_back(hex::DistanceField::from(steps, side.owns[0]));
    }
    // In turns, so that players who share a castle share it evenly.
    bool whole = true;
    for (const Terrain site : baseSites) {
        for (std::size_t player = 0; player < map.players.size(); ++player) {
            std::vector<hex::Hex>& owns = map.players[player].owns;
            if (const auto at = bestSite(map, castles, owns[0], walks[player])) {
                map.terrain[*at] = site;
                owns.push_back(*at);
            } else {
                whole = false;
            }
        }
    }
    file.report.push_back(
        whole ? phrase("Each player was given two factories and an airfield beside its HQ.")
              : phrase("There was no room to give every player two factories and an airfield."));
    if (startsSideBySide(map)) {
        file.report.push_back(phrase(
            "Some players start side by side, as on a co-operative map. Put them in one team."));
    }
}

} // namespace hexmarch::io
