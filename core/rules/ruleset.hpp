#pragma once

#include "core/hex/costs.hpp"
#include "core/rules/terrain.hpp"

#include <string>
#include <vector>

namespace hexmarch::rules {

/// An index into `Ruleset::units`.
using TypeId = int;
/// An index into `Ruleset::movements`.
using MovementId = int;

struct TerrainRules {
    /// Percent off the damage that a surface unit takes here.
    int cover = 0;
    /// Added to the vision of a surface unit here.
    int height = 0;
    /// Under fog, only a neighbour sees into it.
    bool hides = false;
    bool operator==(const TerrainRules&) const = default;
};

/// A way of getting about: foot, treads, air.
struct Movement {
    std::string name;
    ByTerrain<hex::StepCost> cost;
    /// Gets no cover, and shares zones of control only with others that fly.
    bool flies = false;
    /// The properties that repair and resupply it.
    ByTerrain<bool> servicedAt;
    bool operator==(const Movement&) const = default;
};

struct UnitType {
    /// As in files: "heavy_tank".
    std::string name;
    /// As shown to a player: "Heavy tank".
    std::string title;
    /// One line on what it is for.
    std::string role;
    /// The built-in unit whose picture and sounds it uses.
    std::string look;
    std::optional<Terrain> builtAt;
    int cost = 0;
    MovementId movement = 0;
    int move = 0;
    int vision = 1;
    /// A full tank; each point of move spends one. 0 for a unit that needs none.
    int fuel = 0;
    /// Burnt each day away from a base. A unit with upkeep is lost when it runs dry.
    int upkeep = 0;
    /// Shots when full. 0 for a unit that never runs out.
    int ammo = 0;
    int minRange = 1;
    int maxRange = 1;
    bool captures = false;
    /// Refills the owner's units beside it at the start of each turn.
    bool supplies = false;
    int capacity = 0;
    /// The ways of moving of the units that it can carry.
    std::vector<MovementId> carries;
    /// By the target's type, at full health with no cover. 0 where it cannot fire.
    std::vector<int> damage;

    /// Moves or fires, and never strikes back.
    [[nodiscard]] bool indirect() const { return maxRange > 1; }
    [[nodiscard]] bool armed() const;
    [[nodiscard]] bool canCarry(const UnitType& cargo) const;
    bool operator==(const UnitType&) const = default;
};

/// Every number of the game, as read from a rules file.
struct Ruleset {
    std::string name;
    /// Paid by each property each day.
    int income = 0;
    /// Health restored each day on a friendly property.
    int repair = 0;
    int capturePoints = 0;
    /// Percent more damage for each friend of the attacker beside the target.
    int flankBonus = 0;
    /// A guard's territory where the map gives none.
    int guardTerritory = 0;
    /// Makes up for moving later: percent of its first day's income that the last seat gets on top.
    /// Seats in between get their share.
    int lateSeatBonus = 0;
    ByTerrain<TerrainRules> terrain;
    std::vector<Movement> movements;
    std::vector<UnitType> units;

    [[nodiscard]] std::optional<TypeId> typeNamed(std::string_view typeName) const;
    [[nodiscard]] const Movement& movementOf(TypeId type) const {
        return movements[units[type].movement];
    }
    bool operator==(const Ruleset&) const = default;
};

/// The type's title, for a sentence.
Phrase labelOf(const UnitType& type);

} // namespace hexmarch::rules
