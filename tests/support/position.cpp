#include "tests/support/position.hpp"

#include "core/base/random.hpp"
#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"

#include <stdexcept>

namespace hexmarch::test {
namespace {

template <class Value>
Value orThrow(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(result.error().text());
    }
    return std::move(result).value();
}

void populate(rules::Map& map, Random& random) {
    const rules::Ruleset& standard = io::standardRules();
    const int players = static_cast<int>(map.players.size());
    map.shape().forEach([&](hex::Hex at) {
        if (rules::isProperty(map.terrain[at]) && random.chance(60)) {
            map.players[random.below(players)].owns.push_back(at);
        }
        const rules::UnitType& type = random.pick(standard.units);
        if (!standard.movements[type.movement].cost[map.terrain[at]] || !random.chance(35)) {
            return;
        }
        rules::Placement unit{.type = random.chance(25) && map.terrain[at] == rules::Terrain::Plains
                                          ? "infantry"
                                          : type.name,
                              .at = at,
                              .hp = std::min(random.between(1, 160), rules::fullHealth),
                              .guard = random.chance(10),
                              .fuel = random.between(1, 60)};
        if (unitType(unit.type).capacity > 0 && random.chance(50)) {
            unit.cargo.resize(unitType(unit.type).capacity, {.type = "infantry"});
        }
        const rules::PlayerId owner = random.below(players);
        map.players[owner].units.push_back(unit);
        if (random.chance(5)) {
            map.waves.push_back({random.between(1, 4), owner, {unit}});
        }
    });
}

} // namespace

rules::Map mapOf(std::string_view terrain, const std::vector<Piece>& pieces) {
    rules::Map map = orThrow(io::parseMap("format = 1\nname = 'Test'\nterrain = '''\n" +
                                          std::string(terrain) + "\n'''\n"));
    map.players.resize(2);
    for (const Piece& piece : pieces) {
        map.players.resize(std::max<std::size_t>(map.players.size(), piece.owner + 1));
        map.players[piece.owner].units.push_back({piece.type, piece.at, piece.hp});
    }
    return map;
}

rules::Game start(rules::Map map) {
    return orThrow(rules::Game::start(std::move(map), io::standardRules()));
}

rules::TypeId typeId(std::string_view name) {
    return io::standardRules().typeNamed(name).value();
}

const rules::UnitType& unitType(std::string_view name) {
    return io::standardRules().units[typeId(name)];
}

const rules::Unit& unitAt(const rules::Game& game, hex::Hex at) {
    const rules::Unit* unit = game.state().unitAt(at);
    if (unit == nullptr) {
        throw std::runtime_error("no unit at " + toText(at));
    }
    return *unit;
}

std::vector<std::string> played(rules::Game& game, const rules::Order& order) {
    if (const Result<> result = game.play(order); !result) {
        throw std::runtime_error(result.error().text());
    }
    std::vector<std::string> lines;
    for (const rules::Event& event : game.history().back().events) {
        lines.push_back(rules::toText(event));
    }
    return lines;
}

rules::Map randomMap(std::uint64_t seed) {
    constexpr std::string_view commonGlyphs = "..............====****nn^-:~~~~~+#_TTTFFAPH";
    Random random(seed);
    const hex::Shape shape(random.between(4, 11), random.between(3, 8));
    rules::Map map{.name = "Random", .terrain = hex::Grid<rules::Terrain>(shape)};
    shape.forEach(
        [&](hex::Hex at) { map.terrain[at] = *rules::terrainOfGlyph(random.pick(commonGlyphs)); });
    map.fog = random.chance(50);
    map.players.resize(random.between(2, 4), {.funds = 6000});
    if (map.players.size() > 2 && random.chance(50)) {
        map.players.front().team = map.players.back().team = 1;
    }
    populate(map, random);
    map.goal.days = random.between(3, 8);
    const hex::Hex anywhere{random.below(shape.width()), random.below(shape.height())};
    map.goal.keep = random.chance(10) ? std::optional(anywhere) : std::nullopt;
    map.goal.capture = random.chance(10) ? std::optional(anywhere) : std::nullopt;
    return map;
}

} // namespace hexmarch::test
