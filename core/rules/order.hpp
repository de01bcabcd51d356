#pragma once

#include "core/hex/distance_field.hpp"
#include "core/rules/unit.hpp"

namespace hexmarch::rules {

enum class Action : std::uint8_t { Wait, Capture, Attack, Board, Join, Unload, Build, End, Resign };

/// The name in JSON: "wait", "end".
std::string_view nameOf(Action action);
std::optional<Action> actionNamed(std::string_view name);

/// One thing that the player to move asks for. Fields that its action does not use stay as they
/// are.
struct Order {
    Action action = Action::End;
    UnitId unit = 0;
    /// Where the unit ends its move, or where a unit is built.
    Hex to;
    /// The hex attacked, or unloaded on to.
    Hex target;
    /// What to build.
    TypeId type = 0;
    /// Which passenger to unload; by default the first that can step on to the target.
    std::optional<UnitId> cargo;
    /// By default, the cheapest that the player can see.
    hex::Route path;

    static Order wait(UnitId unit, Hex to) { return {Action::Wait, unit, to}; }
    static Order capture(UnitId unit, Hex to) { return {Action::Capture, unit, to}; }
    static Order attack(UnitId unit, Hex to, Hex target) {
        return {Action::Attack, unit, to, target};
    }
    static Order board(UnitId unit, Hex to) { return {Action::Board, unit, to}; }
    static Order join(UnitId unit, Hex to) { return {Action::Join, unit, to}; }
    static Order unload(UnitId unit, Hex to, Hex target, std::optional<UnitId> cargo = {}) {
        return {.action = Action::Unload, .unit = unit, .to = to, .target = target, .cargo = cargo};
    }
    static Order build(Hex at, TypeId type) {
        return {.action = Action::Build, .to = at, .type = type};
    }
    static Order end() { return {}; }
    /// Gives the game up. It is always accepted, and never listed among the legal orders.
    static Order resign() { return {Action::Resign}; }

    [[nodiscard]] bool movesUnit() const { return action < Action::Build; }
    bool operator==(const Order&) const = default;
};

} // namespace hexmarch::rules
