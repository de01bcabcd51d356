#include "core/mapping/symmetry.hpp"

#include <numeric>

namespace hexmarch::mapping {

std::string_view nameOf(Symmetry symmetry) {
    constexpr std::array<std::string_view, allSymmetries.size()> names{
        "none", "point", "mirror", "mirror-down", "quarters", "threefold", "sixfold"};
    return names[static_cast<int>(symmetry)];
}

Phrase labelOf(Symmetry symmetry) {
    const std::array labels{phrase("No symmetry"),
                            phrase("Half turn"),
                            phrase("Mirror left, right"),
                            phrase("Mirror top, bottom"),
                            phrase("Four quarters"),
                            phrase("Threefold"),
                            phrase("Sixfold")};
    return labels[static_cast<int>(symmetry)];
}

int copiesIn(Symmetry symmetry) {
    constexpr std::array counts{1, 2, 2, 2, 4, 3, 6};
    return counts[static_cast<int>(symmetry)];
}

Kaleidoscope::Kaleidoscope(Symmetry symmetry, hex::Shape shape)
    : symmetry_(symmetry), shape_(shape), copies_(1) {
    const Hex corner{shape.width() - 1, shape.height() - 1};
    const Hex centre{corner.x / 2, corner.y / 2};
    // A mirror runs down the middle of a column, so an even width leaves its last column out.
    const Isometry across = flipAcross.taking(centre, centre);
    const Isometry down = flipDown.taking({0, 0}, {0, corner.y});
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::Point:
        copies_.push_back(halfTurn.taking({0, 0}, corner));
        break;
    case Symmetry::Across:
        copies_.push_back(across);
        break;
    case Symmetry::Down:
        copies_.push_back(down);
        break;
    case Symmetry::Quarters:
        copies_.insert(copies_.end(), {across, down, halfTurn.taking({}, across(down({})))});
        break;
    case Symmetry::Threefold:
    case Symmetry::Sixfold:
        for (int copy = 1; copy < copiesIn(symmetry); ++copy) {
            copies_.push_back(
                Isometry{.turns = copy * 6 / copiesIn(symmetry)}.taking(centre, centre));
        }
        break;
    }
}

bool Kaleidoscope::covers(Hex hex) const {
    return std::ranges::all_of(copies_,
                               [&](const Isometry& copy) { return shape_.contains(copy(hex)); });
}

bool Kaleidoscope::keeps(std::span<const Hex> hexes) const {
    hex::Grid<std::uint8_t> held(shape_);
    for (const Hex hex : hexes) {
        held[hex] = 1;
    }
    return std::ranges::all_of(copies().subspan(1), [&](const Isometry& copy) {
        return std::ranges::all_of(hexes, [&](Hex hex) {
            const Hex twin = copy(hex);
            return !shape_.contains(twin) || held[twin] != 0;
        });
    });
}

Hex Kaleidoscope::original(Hex hex) const {
    Hex first = hex;
    for (const Isometry& copy : copies_) {
        first = std::min(first, copy(hex));
    }
    return first;
}

rules::PlayerId Kaleidoscope::heir(const rules::Map& map, rules::PlayerId player, int copy) const {
    const auto isHq = [&](Hex hex) {
        return map.terrain.contains(hex) && map.terrain[hex] == rules::Terrain::Hq;
    };
    const std::vector<Hex>& owns = map.players[player].owns;
    if (const auto hq = std::ranges::find_if(owns, isHq); hq != owns.end()) {
        if (const Hex facing = copies_[copy](*hq); isHq(facing) && map.ownerOf(facing)) {
            return *map.ownerOf(facing);
        }
    }
    // Players pass their copies round in circles that fit the symmetry; any left over keep theirs.
    const int players = static_cast<int>(map.players.size());
    const int copies = copiesIn(symmetry_);
    const int circle = players >= copies ? copies : std::gcd(players, copies);
    const int first = player / circle * circle;
    if (first + circle > players) {
        return player;
    }
    const int seat = player - first;
    return first + ((symmetry_ == Symmetry::Quarters ? seat ^ copy : seat + copy) % circle);
}

Symmetry symmetryOf(const rules::Map& map) {
    for (const Symmetry symmetry : {Symmetry::Sixfold, Symmetry::Quarters, Symmetry::Threefold,
                                    Symmetry::Point, Symmetry::Across, Symmetry::Down}) {
        const Kaleidoscope glass(symmetry, map.shape());
        bool holds =
            !map.players.empty() && static_cast<int>(map.players.size()) % copiesIn(symmetry) == 0;
        map.shape().forEach([&](Hex hex) {
            holds =
                holds && map.terrain[hex] == (glass.covers(hex) ? map.terrain[glass.original(hex)]
                                                                : rules::Terrain::Void);
        });
        if (holds) {
            return symmetry;
        }
    }
    return Symmetry::None;
}

} // namespace hexmarch::mapping
