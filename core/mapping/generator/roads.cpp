#include "core/mapping/generator/sketch.hpp"
#include "core/mapping/generator/watershed.hpp"

#include <map>

namespace hexmarch::mapping {
namespace {

/// The cheapest way between two neighbouring properties, by the hexes where their lands meet.
struct Link {
    int cost = 0;
    Hex a;
    Hex b;
    auto operator<=>(const Link&) const = default;
};

/// Which properties are joined, and by how many links.
class Network {
public:
    explicit Network(std::size_t size) : links_(size), parents_(size, -1) {}

    void join(int a, int b) {
        links_[a].push_back(b);
        links_[b].push_back(a);
        if (!joined(a, b)) {
            parents_[root(a)] = root(b);
        }
    }
    bool joined(int a, int b) { return root(a) == root(b); }
    [[nodiscard]] bool within(int a, int b, int hops, int cameFrom = -1) const {
        return a == b || (hops > 0 && std::ranges::any_of(links_[a], [&](int next) {
                              return next != cameFrom && within(next, b, hops - 1, a);
                          }));
    }
    [[nodiscard]] bool deadEnd(int site) const { return links_[site].size() == 1; }

private:
    int root(int site) {
        while (parents_[site] >= 0) {
            if (parents_[parents_[site]] >= 0) {
                parents_[site] = parents_[parents_[site]];
            }
            site = parents_[site];
        }
        return site;
    }

    std::vector<std::vector<int>> links_;
    std::vector<int> parents_;
};

/// Sea that one bridge can span.
bool isStrait(const Sketch& sketch, Hex hex) {
    const std::array<Hex, 6> round = hex::neighbours(hex);
    const auto dry = [&](Hex next) { return isLand(sketch.at(next)); };
    return std::ranges::count_if(round, dry) <= 4 &&
           ((dry(round[0]) && dry(round[3])) || (dry(round[1]) && dry(round[4])) ||
            (dry(round[2]) && dry(round[5])));
}

hex::StepCost labourAt(const Sketch& sketch, Hex hex, int whim) {
    switch (sketch.at(hex)) {
    case Terrain::Void:
        return std::nullopt;
    case Terrain::Sea:
        return isStrait(sketch, hex) ? hex::StepCost(hex::maxCost) : std::nullopt;
    case Terrain::Mountain:
        return hex::maxCost;
    case Terrain::River:
        return 12;
    case Terrain::Hills:
        return 7 + whim;
    case Terrain::Forest:
        return 5 + whim;
    default:
        return 3 + whim;
    }
}

std::vector<Link> linksOf(const Sketch& sketch, const Watershed& lands) {
    std::map<std::pair<int, int>, Link> cheapest;
    sketch.shape().forEach([&](Hex a) {
        for (const Hex b : hex::neighbours(a)) {
            if (lands.springOf(a) && lands.springOf(a) < lands.springOf(b)) {
                const Link link{lands.costAt(a) + lands.costAt(b), a, b};
                Link& best = cheapest.try_emplace({*lands.springOf(a), *lands.springOf(b)}, link)
                                 .first->second;
                best = std::min(best, link);
            }
        }
    });
    std::vector<Link> links;
    links.reserve(cheapest.size());
    for (const auto& [ends, link] : cheapest) {
        links.push_back(link);
    }
    std::ranges::sort(links);
    return links;
}

/// Paves from a hex towards its property, as far as a road that already goes there.
void paveHome(Sketch& sketch, const Watershed& lands, Hex from) {
    const auto paved = [&](Hex hex) {
        return sketch.at(hex) == Terrain::Road || sketch.at(hex) == Terrain::Bridge;
    };
    for (const Hex hex : lands.wayFrom(from)) {
        if (rules::isProperty(sketch.at(hex))) {
            return;
        }
        if (!paved(hex)) {
            const bool wet = sketch.at(hex) == Terrain::River || sketch.at(hex) == Terrain::Sea;
            sketch.paint(hex, wet ? Terrain::Bridge : Terrain::Road);
        }
        if (std::ranges::any_of(hex::neighbours(hex), [&](Hex next) {
                return paved(next) && lands.springOf(next) == lands.springOf(hex) &&
                       lands.costAt(next) < lands.costAt(hex);
            })) {
            return;
        }
    }
}

/// Where roads have met side by side, takes up what joins nothing.
void thinRoads(Sketch& sketch) {
    const auto joined = [](Terrain kind) {
        return kind == Terrain::Road || kind == Terrain::Bridge || rules::isProperty(kind);
    };
    for (int pass = 0; pass < 3; ++pass) {
        for (const Hex hex : sketch.originals) {
            if (sketch.at(hex) == Terrain::Road && sketch.oneArcRound(hex, joined)) {
                sketch.paint(hex, Terrain::Plains);
            }
        }
    }
}

} // namespace

void layRoads(Sketch& sketch) {
    std::vector<Hex> sites;
    sketch.shape().forEach([&](Hex hex) {
        if (rules::isProperty(sketch.at(hex))) {
            sites.push_back(hex);
        }
    });
    const Field whims = sketch.noise(2);
    const hex::Costs costs(
        sketch.shape(), [&](Hex hex) { return labourAt(sketch, hex, whims[hex] * 3 / fieldTop); });
    const Watershed lands(costs, sites);

    // The cheapest links that join everything, and those that save a long way round.
    constexpr int longWayRound = 7;
    constexpr int dearestShortCut = 40;
    Network network(sites.size());
    std::vector<Link> chosen;
    for (const Link& link : linksOf(sketch, lands)) {
        const int a = *lands.springOf(link.a);
        const int b = *lands.springOf(link.b);
        if (network.joined(a, b) &&
            (link.cost > dearestShortCut || network.within(a, b, longWayRound))) {
            continue;
        }
        chosen.push_back(link);
        for (const Isometry& copy : sketch.glass.copies()) {
            const int from = *lands.springOf(copy(sites[a]));
            const int to = *lands.springOf(copy(sites[b]));
            if (!network.within(from, to, 1)) {
                network.join(from, to);
            }
        }
    }
    // A town at the end of a long lane is left to the infantry.
    const auto remote = [&](Hex hex, int cost) {
        const int site = *lands.springOf(hex);
        return network.deadEnd(site) && sketch.at(sites[site]) == Terrain::Town && cost > 18;
    };
    for (const Link& link : chosen) {
        if (!remote(link.a, link.cost) && !remote(link.b, link.cost)) {
            paveHome(sketch, lands, link.a);
            paveHome(sketch, lands, link.b);
        }
    }
    thinRoads(sketch);
}

} // namespace hexmarch::mapping
