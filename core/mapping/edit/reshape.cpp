#include "core/mapping/edit/reshape.hpp"

namespace hexmarch::mapping {
namespace {

/// Moves everything on to `ground`, which holds what the hexes that nothing lands on will be.
rules::Map carriedOnTo(hex::Grid<rules::Terrain> ground, rules::Map map, const Isometry& move) {
    map.shape().forEach([&](Hex hex) {
        if (ground.contains(move(hex))) {
            ground[move(hex)] = map.terrain[hex];
        }
    });
    map.terrain = std::move(ground);

    const auto lost = [&](Hex hex) { return !map.terrain.contains(move(hex)); };
    const auto carryUnits = [&](std::vector<rules::Placement>& units) {
        std::erase_if(units, [&](const rules::Placement& unit) { return lost(unit.at); });
        for (rules::Placement& unit : units) {
            unit.at = move(unit.at);
        }
    };
    const auto carryMark = [&](std::optional<Hex>& mark) {
        mark = mark && !lost(*mark) ? std::optional(move(*mark)) : std::nullopt;
    };
    for (rules::Side& side : map.players) {
        std::erase_if(side.owns, lost);
        std::ranges::transform(side.owns, side.owns.begin(), move);
        carryUnits(side.units);
    }
    for (rules::Wave& wave : map.waves) {
        carryUnits(wave.units);
    }
    std::erase_if(map.waves, [](const rules::Wave& wave) { return wave.units.empty(); });
    for (rules::Message& message : map.messages) {
        carryMark(message.at);
    }
    carryMark(map.goal.capture);
    carryMark(map.goal.keep);
    return map;
}

Result<> checkFrame(const hex::Shape& shape) {
    if (std::min(shape.width(), shape.height()) < 1 ||
        std::max(shape.width(), shape.height()) > rules::maxMapSide) {
        return failure(phrase("The map would be %1×%2 hexes. Each side must be from 1 to %3.")
                           .with(shape.width(), shape.height(), rules::maxMapSide));
    }
    return {};
}

/// What lies beyond an edge hex. Carrying on each wood and range would draw stripes.
rules::Terrain beyond(rules::Terrain edge) {
    using enum rules::Terrain;
    return edge == Sea || edge == Shoal || edge == Port ? Sea : Plains;
}

} // namespace

hex::Shape shapeAfter(const hex::Shape& shape, const Margins& margins) {
    const int sag = (Hex{1, 0} + (Hex{margins.left, 0} - Hex{})).y;
    return {shape.width() + margins.left + margins.right,
            shape.height() + margins.top + margins.bottom + sag};
}

Result<rules::Map> resized(const rules::Map& map, const Margins& margins,
                           std::optional<rules::Terrain> fill) {
    const hex::Shape shape = shapeAfter(map.shape(), margins);
    return checkFrame(shape).map([&] {
        const Hex corner{margins.left, margins.top};
        const Isometry back = Isometry{}.taking(corner, {});
        hex::Grid<rules::Terrain> ground(shape);
        shape.forEach([&](Hex hex) {
            const Hex edge{std::clamp(back(hex).x, 0, map.terrain.width() - 1),
                           std::clamp(back(hex).y, 0, map.terrain.height() - 1)};
            ground[hex] = fill.value_or(beyond(map.terrain[edge]));
        });
        return carriedOnTo(std::move(ground), map, Isometry{}.taking({}, corner));
    });
}

Result<rules::Map> reoriented(const rules::Map& map, const Isometry& turn) {
    std::vector<Hex> land;
    map.shape().forEach([&](Hex hex) {
        if (map.terrain[hex] != rules::Terrain::Void) {
            land.push_back(hex);
        }
    });
    if (land.empty()) {
        return map;
    }
    // Sideways first, since that decides which columns sit lower.
    Isometry move = turn;
    const Hex leftmost = std::ranges::min(land, {}, [&](Hex hex) { return move(hex).x; });
    move = move.taking(leftmost, {});
    const Hex topmost = std::ranges::min(land, {}, [&](Hex hex) { return move(hex).y; });
    move = move.taking(topmost, {move(topmost).x, 0});
    hex::Shape shape;
    for (const Hex hex : land) {
        shape = {std::max(shape.width(), move(hex).x + 1),
                 std::max(shape.height(), move(hex).y + 1)};
    }
    return checkFrame(shape).map(
        [&] { return carriedOnTo(hex::Grid<rules::Terrain>(shape), map, move); });
}

} // namespace hexmarch::mapping
