#include "ui/board/land/ways.hpp"

#include <bit>

namespace hexmarch::board {
namespace {

using rules::Terrain;
using Ring = std::array<Terrain, 6>;

Ring ringOf(const Tiles& tiles, Hex at) {
    Ring ring{};
    for (int i = 0; i < 6; ++i) {
        ring[i] = tileAt(tiles, at + hex::directions[i]).terrain;
    }
    return ring;
}

constexpr int turned(int direction, int sixths) {
    return (direction + sixths + 6) % 6;
}

constexpr bool isWay(Terrain terrain) {
    return terrain == Terrain::Road || terrain == Terrain::Bridge;
}

constexpr bool isStream(Terrain terrain) {
    return terrain == Terrain::River || terrain == Terrain::Bridge;
}

constexpr bool isSalt(Terrain terrain) {
    return terrain == Terrain::Sea || terrain == Terrain::Shoal;
}

template <class Test>
Links linksWhere(const Ring& ring, Test test) {
    Links links;
    for (int i = 0; i < 6; ++i) {
        links[i] = test(ring[i]);
    }
    return links;
}

/// Adds one of `choices`, as nearly opposite the first link as there is one.
Links carriedOn(Links links, Links choices, int widestTurn) {
    const int first = links.any() ? std::countr_zero(links.to_ulong()) : 0;
    for (const int turn : {0, 1, -1, 2, -2, 3}) {
        if (const int way = turned(first, 3 + turn); std::abs(turn) <= widestTurn && choices[way]) {
            return links.set(way);
        }
    }
    return links;
}

Links edgesOfMap(const Ring& ring) {
    return linksWhere(ring, [](Terrain terrain) { return terrain == Terrain::Void; });
}

/// A bridge has two ends. They go to roads or to more bridge if they can, else to land, and
/// straight across.
Links spanOf(const Ring& ring) {
    const auto worth = [](Terrain terrain) {
        if (isWay(terrain)) {
            return terrain == Terrain::Road ? 11 : 10;
        }
        if (isStream(terrain) || isSalt(terrain)) {
            return terrain == Terrain::Shoal ? 1 : 0;
        }
        if (terrain == Terrain::Void || terrain == Terrain::Cliff) {
            return 1;
        }
        return rules::isProperty(terrain) ? 6 : 5;
    };
    Links best;
    int bestScore = -1;
    for (int from = 0; from < 6; ++from) {
        for (const int turn : {3, 2}) {
            const int to = turned(from, turn);
            if (const int score = worth(ring[from]) + worth(ring[to]) + (turn == 3 ? 3 : 0);
                score > bestScore) {
                bestScore = score;
                best = Links().set(from).set(to);
            }
        }
    }
    return best;
}

/// The neighbours that a hex would join, if they are willing too.
Links offersOf(const Tiles& tiles, Hex at) {
    const Terrain terrain = tileAt(tiles, at).terrain;
    if (!isWay(terrain) && !rules::isProperty(terrain)) {
        return {};
    }
    const Ring ring = ringOf(tiles, at);
    if (terrain == Terrain::Bridge) {
        return spanOf(ring);
    }
    const Links ways = linksWhere(ring, isWay);
    if (terrain == Terrain::Road) {
        return ways | linksWhere(ring, rules::isProperty);
    }
    // One drive serves a road that runs along several edges of a property.
    Links drives;
    for (int i = 0; i < 6; ++i) {
        drives[i] = ring[i] == Terrain::Bridge || (ways[i] && ring[turned(i, 1)] != Terrain::Road);
    }
    return drives;
}

} // namespace

Links roadLinks(const Tiles& tiles, Hex at) {
    Links links = offersOf(tiles, at);
    const Terrain terrain = tileAt(tiles, at).terrain;
    if (terrain == Terrain::Bridge) {
        return links;
    }
    for (int i = 0; i < 6; ++i) {
        links[i] = links[i] && offersOf(tiles, at + hex::directions[i])[turned(i, 3)];
    }
    return terrain == Terrain::Road && links.count() == 1
               ? carriedOn(links, edgesOfMap(ringOf(tiles, at)), 1)
               : links;
}

bool isOpenWater(const Tiles& tiles, Hex at) {
    const Terrain terrain = tileAt(tiles, at).terrain;
    if (!isStream(terrain)) {
        return isSalt(terrain);
    }
    const Ring ring = ringOf(tiles, at);
    const Links streams = linksWhere(ring, isStream);
    const Links salt = linksWhere(ring, isSalt);
    if (terrain == Terrain::Bridge &&
        (salt.any() || streams.none() || (streams & spanOf(ring)).any())) {
        return true;
    }
    for (int i = 0; i < 6; ++i) {
        if (streams[i] && (streams[turned(i, 1)] || salt[turned(i, 1)] || salt[turned(i, -1)])) {
            return true;
        }
    }
    return streams.none();
}

Links channelLinks(const Tiles& tiles, Hex at) {
    const Terrain terrain = tileAt(tiles, at).terrain;
    if (terrain != Terrain::Port && (!isStream(terrain) || isOpenWater(tiles, at))) {
        return {};
    }
    const Ring ring = ringOf(tiles, at);
    if (terrain == Terrain::Port) {
        return carriedOn({}, linksWhere(ring, [](Terrain near) { return near == Terrain::Sea; }),
                         3);
    }
    const Links streams = linksWhere(ring, isStream);
    const Links mouth = carriedOn(streams, linksWhere(ring, isSalt), 3);
    return mouth.count() == 1 ? carriedOn(mouth, edgesOfMap(ring), 1) : mouth;
}

QPointF edgeMiddle(int direction) {
    const hex::Point next = hex::centreOf(Hex{} + hex::directions[direction]);
    return {next.x / 2, next.y / 2};
}

std::vector<Bend> bendsOf(Links links) {
    std::vector<Bend> bends;
    Links joined;
    // Straight runs first, so that a side road joins the main one and not the other way round.
    for (const int turn : {3, 2, -2, 1, -1}) {
        for (int from = 0; from < 6; ++from) {
            if (const int to = turned(from, turn); links[from] && links[to] && !joined[from]) {
                bends.push_back({edgeMiddle(from), edgeMiddle(to)});
                joined.set(from).set(to);
            }
        }
    }
    if (links.count() == 1) {
        bends.push_back({edgeMiddle(std::countr_zero(links.to_ulong())), {}});
    }
    return bends;
}

} // namespace hexmarch::board
