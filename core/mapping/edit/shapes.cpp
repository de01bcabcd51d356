#include "core/mapping/edit/shapes.hpp"

#include <map>
#include <set>

namespace hexmarch::mapping {
namespace {

int roadDrawback(const rules::Map& map, Hex hex) {
    using enum rules::Terrain;
    const auto paved = [&](Hex at) { return map.terrain[at] == Road || map.terrain[at] == Bridge; };
    if (!map.terrain.contains(hex)) {
        return 100;
    }
    if (paved(hex) || rules::isProperty(map.terrain[hex])) {
        return 0;
    }
    const rules::Terrain ground = map.terrain[hex];
    const bool easy = ground == Plains || ground == Forest || ground == Hills;
    return (easy ? 3 : 8) +
           (3 * static_cast<int>(std::ranges::count_if(hex::neighbours(hex), paved)));
}

} // namespace

std::vector<Hex> lineBetween(Hex from, Hex to) {
    const int steps = hex::distance(from, to);
    const hex::Point a = hex::centreOf(from);
    const hex::Point b = hex::centreOf(to);
    // A line along the edge between two hexes keeps to one side of it.
    constexpr hex::Point nudge{1e-4, 3e-4};
    std::vector<Hex> line{from};
    for (int step = 1; step <= steps; ++step) {
        const double along = static_cast<double>(step) / steps;
        line.push_back(hex::hexAt(
            {a.x + ((b.x - a.x) * along) + nudge.x, a.y + ((b.y - a.y) * along) + nudge.y}));
        // One along a row stays in that row.
        line.back().y = std::clamp(line.back().y, std::min(from.y, to.y), std::max(from.y, to.y));
    }
    return line;
}

std::vector<Hex> roadBetween(const rules::Map& map, Hex from, Hex to) {
    std::vector<Hex> way = lineBetween(from, to);
    // For each hex that is as many steps along as the line: the least drawback so far, and whence.
    std::vector<std::map<Hex, std::pair<int, Hex>>> stages(way.size());
    stages[0][from] = {0, from};
    for (std::size_t step = 1; step < way.size(); ++step) {
        for (const auto& [last, best] : stages[step - 1]) {
            for (const Hex hex : hex::neighbours(last)) {
                const int stray = hex::distance(hex, way[step]);
                if (hex::distance(hex, to) < hex::distance(last, to) && stray <= 2) {
                    const std::pair offer{best.first + stray + roadDrawback(map, hex), last};
                    auto& held = stages[step].try_emplace(hex, offer).first->second;
                    held = std::min(held, offer);
                }
            }
        }
    }
    for (std::size_t step = way.size() - 1; step > 0; --step) {
        way[step - 1] = stages[step][way[step]].second;
    }
    return way;
}

std::vector<Hex> roadBetween(const rules::Map& map, Hex from, Hex to, const Kaleidoscope& glass) {
    std::vector<Hex> way = roadBetween(map, from, to);
    rules::Map paved{.terrain = map.terrain};
    std::set<Hex> copies;
    for (auto step = way.begin(); step != way.end(); ++step) {
        for (const Isometry& copy : glass.copies()) {
            if (const Hex hex = copy(*step); paved.terrain.contains(hex)) {
                paved.terrain[hex] = rules::Terrain::Road;
            }
            if (&copy != glass.copies().data()) {
                copies.insert(copy(*step));
            }
        }
        // A step sideways on to a copy is worth it: the two may run side by side for ever.
        const std::array<Hex, 6> beside = hex::neighbours(*step);
        const auto* const join = std::ranges::find_if(beside, [&](Hex hex) {
            return copies.contains(hex) && hex::distance(hex, to) <= hex::distance(*step, to);
        });
        if (join != beside.end()) {
            const std::vector<Hex> rest = roadBetween(paved, *join, to);
            way.erase(step + 1, way.end());
            way.insert(way.end(), rest.begin(), rest.end());
            break;
        }
    }
    return way;
}

std::vector<Hex> widened(std::span<const Hex> path, int radius) {
    std::vector<Hex> hexes;
    for (const Hex centre : path) {
        hex::forEachWithin(centre, radius, [&](Hex hex) { hexes.push_back(hex); });
    }
    std::ranges::sort(hexes);
    hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
    return hexes;
}

std::vector<Hex> boxBetween(const hex::Shape& shape, Hex a, Hex b) {
    const int right = std::min(std::max(a.x, b.x), shape.width() - 1);
    const int bottom = std::min(std::max(a.y, b.y), shape.height() - 1);
    std::vector<Hex> hexes;
    for (int x = std::max(std::min(a.x, b.x), 0); x <= right; ++x) {
        for (int y = std::max(std::min(a.y, b.y), 0); y <= bottom; ++y) {
            hexes.push_back({x, y});
        }
    }
    return hexes;
}

std::vector<Hex> expanseAt(const rules::Map& map, Hex start) {
    if (!map.terrain.contains(start)) {
        return {};
    }
    const hex::Shape& shape = map.shape();
    const std::array<int, 6> steps = shape.steps();
    const rules::Terrain terrain = map.terrain[start];
    hex::Grid<std::uint8_t> seen(shape, 0, 1);
    seen[start] = 1;
    std::vector<hex::Cell> cells{shape.cell(start)};
    for (std::size_t done = 0; done < cells.size(); ++done) {
        for (const int step : steps) {
            const hex::Cell next = cells[done] + step;
            if (seen[next] == 0 && map.terrain[next] == terrain) {
                seen[next] = 1;
                cells.push_back(next);
            }
        }
    }
    std::vector<Hex> hexes(cells.size());
    std::ranges::transform(cells, hexes.begin(), [&](hex::Cell cell) { return shape.hexOf(cell); });
    return hexes;
}

Hex middleOf(std::span<const Hex> hexes) {
    hex::Point sum;
    for (const Hex hex : hexes) {
        sum = {sum.x + hex::centreOf(hex).x, sum.y + hex::centreOf(hex).y};
    }
    const auto count = static_cast<double>(hexes.size());
    return hex::hexAt({sum.x / count, sum.y / count});
}

} // namespace hexmarch::mapping
