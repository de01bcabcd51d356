#include "core/mapping/edit/patch.hpp"

namespace hexmarch::mapping {

void Patch::add(const Patch& more) {
    cleared.insert(cleared.end(), more.cleared.begin(), more.cleared.end());
    plots.insert(plots.end(), more.plots.begin(), more.plots.end());
    postings.insert(postings.end(), more.postings.begin(), more.postings.end());
}

Patch painted(std::span<const Hex> hexes, rules::Terrain terrain,
              std::optional<rules::PlayerId> owner) {
    Patch patch;
    patch.plots.reserve(hexes.size());
    for (const Hex hex : hexes) {
        patch.plots.push_back({hex, terrain, rules::isProperty(terrain) ? owner : std::nullopt});
    }
    return patch;
}

Patch erased(std::span<const Hex> hexes) {
    Patch patch = painted(hexes, rules::Terrain::Plains);
    patch.cleared.assign(hexes.begin(), hexes.end());
    return patch;
}

Patch copied(const rules::Map& map, std::span<const Hex> hexes) {
    Patch patch;
    hex::Grid<int> slots(map.shape(), -1);
    for (const Hex hex : hexes) {
        if (map.terrain.contains(hex) && slots[hex] < 0) {
            slots[hex] = static_cast<int>(patch.plots.size());
            patch.plots.push_back({hex, map.terrain[hex]});
            patch.cleared.push_back(hex);
        }
    }
    const auto taken = [&](Hex hex) { return slots.contains(hex) && slots[hex] >= 0; };
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        for (const Hex hex : map.players[player].owns) {
            if (taken(hex)) {
                patch.plots[slots[hex]].owner = player;
            }
        }
    }
    patch.postings = postingsOf(map);
    std::erase_if(patch.postings, [&](const Posting& posting) { return !taken(posting.unit.at); });
    return patch;
}

std::vector<Posting> postingsOf(const rules::Map& map) {
    std::vector<Posting> postings;
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        for (const rules::Placement& unit : map.players[player].units) {
            postings.push_back({unit, player});
        }
    }
    for (const rules::Wave& wave : map.waves) {
        for (const rules::Placement& unit : wave.units) {
            postings.push_back({unit, wave.player, wave.day});
        }
    }
    return postings;
}

Patch moved(Patch patch, const Isometry& move) {
    std::ranges::transform(patch.cleared, patch.cleared.begin(), move);
    for (Plot& plot : patch.plots) {
        plot.at = move(plot.at);
    }
    for (Posting& posting : patch.postings) {
        posting.unit.at = move(posting.unit.at);
    }
    return patch;
}

Patch reflected(Patch original, const rules::Map& map, const Kaleidoscope& glass) {
    const auto off = [&](Hex hex) { return !map.terrain.contains(hex); };
    std::erase_if(original.cleared, off);
    std::erase_if(original.plots, [&](const Plot& plot) { return off(plot.at); });
    std::erase_if(original.postings, [&](const Posting& posting) { return off(posting.unit.at); });

    if (glass.copies().size() == 1) {
        return original;
    }
    Patch all;
    all.plots.reserve(original.plots.size() * glass.copies().size());
    for (int copy = 1; copy < std::ssize(glass.copies()); ++copy) {
        std::vector<rules::PlayerId> heirs(map.players.size());
        for (rules::PlayerId player = 0; player < std::ssize(heirs); ++player) {
            heirs[player] = glass.heir(map, player, copy);
        }
        const auto bequeath = [&](rules::PlayerId& player) {
            player = player >= 0 && player < std::ssize(heirs) ? heirs[player] : player;
        };
        Patch twin = moved(original, glass.copies()[copy]);
        for (Plot& plot : twin.plots) {
            if (plot.owner) {
                bequeath(*plot.owner);
            }
        }
        for (Posting& posting : twin.postings) {
            bequeath(posting.player);
        }
        all.add(twin);
    }
    // Last, so that a hex on the axis stays with whoever painted it.
    all.add(original);
    return all;
}

Patch bridged(Patch road, const rules::Map& map) {
    using enum rules::Terrain;
    std::erase_if(road.plots, [&](const Plot& plot) {
        return !map.terrain.contains(plot.at) || rules::isProperty(map.terrain[plot.at]);
    });
    for (Plot& plot : road.plots) {
        const rules::Terrain under = map.terrain[plot.at];
        if (under == River || under == Sea || under == Shoal || under == Bridge) {
            plot.terrain = Bridge;
        }
    }
    return road;
}

} // namespace hexmarch::mapping
