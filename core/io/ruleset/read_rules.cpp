#include "core/io/parse_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"

#include <QString>

namespace hexmarch::io {
namespace {

constexpr int maxUnitTypes = 64;
constexpr int maxMovements = 32;
constexpr int maxPrice = 1'000'000;
constexpr int maxIncome = 100'000;
constexpr int maxDamage = 999;
constexpr int maxSight = 20;
constexpr int maxCapacity = 8;
constexpr std::size_t maxNameBytes = 64;

rules::Terrain propertyIn(const Field& field) {
    const rules::Terrain terrain = rules::allTerrains[field.choice(terrainNames())];
    if (!isProperty(terrain)) {
        field.refuse(phrase("'%1' takes a property: town, factory, airfield, port or hq.")
                         .with(field.key()));
    }
    return terrain;
}

/// The entries of a table of movements or units.
std::span<const Field> namedEntries(const Field& table, int most) {
    if (table.entries().empty() || std::ssize(table.entries()) > most) {
        table.refuse(phrase("'%1' must have from 1 to %2 entries.").with(table.key(), most));
    }
    for (const Field& entry : table.entries()) {
        if (entry.key().empty() || entry.key().size() > maxNameBytes) {
            entry.refuse(phrase("A name must be from 1 to %1 bytes long.").with(maxNameBytes));
        }
    }
    return table.entries();
}

rules::Movement readMovement(const Field& table) {
    table.allowKeys({"cost", "flies", "serviced_at"});
    rules::Movement movement{.name = table.key(), .flies = table.booleanAt("flies") == true};
    for (const Field& cost : table.at("cost").entries()) {
        const rules::Terrain terrain = rules::allTerrains[cost.keyChoice(terrainNames())];
        if (terrain == rules::Terrain::Void) {
            cost.refuse(phrase("Nothing can enter the void."));
        }
        movement.cost[terrain] = cost.integer(1, hex::maxCost);
    }
    for (const Field& property : table.listAt("serviced_at")) {
        movement.servicedAt[propertyIn(property)] = true;
    }
    return movement;
}

std::string titleFrom(const std::string& name) {
    const QString words = QString::fromStdString(name).replace('_', ' ');
    return (words.left(1).toUpper() + words.mid(1)).toStdString();
}

void readRange(const Field& range, rules::UnitType& type) {
    if (!range.isList() || range.list().size() != 2) {
        range.refuse(phrase("'range' must be [nearest, farthest]."));
    }
    type.minRange = range.list()[0].integer(1, maxSight);
    type.maxRange = range.list()[1].integer(type.minRange, maxSight);
}

rules::UnitType readUnitType(const Field& table, std::span<const std::string_view> movements,
                             std::span<const std::string_view> types) {
    table.allowKeys({"title", "role", "look", "built_at", "cost", "movement", "move", "vision",
                     "fuel", "upkeep", "ammo", "range", "captures", "supplies", "capacity",
                     "carries", "damage"});
    rules::UnitType type{
        .name = table.key(),
        .title = table.textAt("title").value_or(titleFrom(table.key())),
        .role = table.textAt("role").value_or(""),
        .cost = table.at("cost").integer(0, maxPrice),
        .movement = table.at("movement").choice(movements),
        .move = table.at("move").integer(1, hex::maxCost),
        .vision = table.integerAt("vision", 1, maxSight).value_or(1),
        .fuel = table.integerAt("fuel", 0, maxStock).value_or(0),
        .upkeep = table.integerAt("upkeep", 0, maxStock).value_or(0),
        .ammo = table.integerAt("ammo", 0, maxStock).value_or(0),
        .captures = table.booleanAt("captures") == true,
        .supplies = table.booleanAt("supplies") == true,
        .capacity = table.integerAt("capacity", 0, maxCapacity).value_or(0),
        .damage = std::vector<int>(types.size()),
    };
    if (const Field* site = table.find("built_at")) {
        type.builtAt = propertyIn(*site);
    }
    if (const Field* range = table.find("range")) {
        readRange(*range, type);
    }
    for (const Field& movement : table.listAt("carries")) {
        type.carries.push_back(movement.choice(movements));
    }
    for (const Field& damage : table.entriesAt("damage")) {
        type.damage[damage.keyChoice(types)] = damage.integer(0, maxDamage);
    }
    if (type.upkeep > 0 && type.fuel == 0) {
        table.at("upkeep").refuse(phrase("A unit with 'upkeep' needs 'fuel'."));
    }
    if ((type.capacity > 0) == type.carries.empty()) {
        table.refuse(phrase("A carrier needs both 'capacity' and 'carries'."));
    }
    return type;
}

/// Lower is more alike. Each trait outweighs all those after it.
auto unlikeness(const rules::UnitType& a, const rules::Movement& aMoves, const rules::UnitType& b,
                const rules::Movement& bMoves) {
    const auto sails = [](const rules::Movement& m) { return !m.cost[rules::Terrain::Plains]; };
    return std::tuple(aMoves.flies != bMoves.flies, sails(aMoves) != sails(bMoves),
                      a.armed() != b.armed(), a.indirect() != b.indirect(),
                      aMoves.name != bMoves.name, a.captures != b.captures,
                      std::abs(a.cost - b.cost));
}

std::string lookOf(const Field& table, const rules::UnitType& type, const rules::Movement& moves,
                   const rules::Ruleset& builtIn) {
    if (const Field* look = table.find("look")) {
        return builtIn.units[look->choice(namesOf(builtIn.units))].name;
    }
    if (builtIn.typeNamed(type.name)) {
        return type.name;
    }
    return std::ranges::min_element(builtIn.units, {},
                                    [&](const rules::UnitType& other) {
                                        return unlikeness(type, moves, other,
                                                          builtIn.movements[other.movement]);
                                    })
        ->name;
}

/// With no `builtIn`, these are the built-in rules.
rules::Ruleset readRuleset(const Field& top, const rules::Ruleset* builtIn) {
    top.requireFormat(1);
    top.allowKeys({"format", "name", "income", "repair", "capture_points", "flank_bonus",
                   "guard_territory", "late_seat_bonus", "terrain", "movement", "units"});
    rules::Ruleset rules{
        .name = top.textAt("name").value_or(""),
        .income = top.at("income").integer(0, maxIncome),
        .repair = top.at("repair").integer(0, 100),
        .capturePoints = top.at("capture_points").integer(1, maxStock),
        .flankBonus = top.integerAt("flank_bonus", 0, 100).value_or(0),
        .guardTerritory = top.at("guard_territory").integer(0, maxTerritory),
        .lateSeatBonus = top.integerAt("late_seat_bonus", 0, maxIncomePercent).value_or(0),
    };
    for (const Field& table : top.entriesAt("terrain")) {
        const rules::Terrain terrain = rules::allTerrains[table.keyChoice(terrainNames())];
        table.allowKeys({"cover", "height", "hides"});
        rules.terrain[terrain] = {table.integerAt("cover", 0, 100).value_or(0),
                                  table.integerAt("height", 0, maxSight).value_or(0),
                                  table.booleanAt("hides") == true};
    }
    for (const Field& table : namedEntries(top.at("movement"), maxMovements)) {
        rules.movements.push_back(readMovement(table));
    }
    const std::span<const Field> tables = namedEntries(top.at("units"), maxUnitTypes);
    std::vector<std::string_view> typeNames;
    std::ranges::transform(tables, std::back_inserter(typeNames), &Field::key);
    for (const Field& table : tables) {
        rules::UnitType type = readUnitType(table, namesOf(rules.movements), typeNames);
        type.look = builtIn != nullptr
                        ? lookOf(table, type, rules.movements[type.movement], *builtIn)
                        : type.name;
        rules.units.push_back(std::move(type));
    }
    return rules;
}

} // namespace

const rules::Ruleset& standardRules() {
    static const rules::Ruleset standard = [] {
        auto read = attempt([] {
            return readRuleset(Field::parse(orRefuse(readFile(":/rules/standard.toml"))), nullptr);
        });
        if (!read) {
            qFatal("The built-in rules are broken: %s", read.error().text().c_str());
        }
        return std::move(*read);
    }();
    return standard;
}

Result<rules::Ruleset> parseRules(std::string_view bytes) {
    return attempt([&] { return readRuleset(Field::parse(bytes), &standardRules()); });
}

Result<rules::Ruleset> readRules(const Path& path) {
    return parseFile(path, maxMapBytes, parseRules);
}

} // namespace hexmarch::io
