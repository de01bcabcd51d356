#include "core/rules/movement.hpp"

#include "core/rules/sight.hpp"

namespace hexmarch::rules {
namespace {

template <class Noticed>
hex::Reach reachPast(const State& state, const Unit& unit, Noticed noticed) {
    const Battlefield& field = state.field();
    hex::Obstacles obstacles(unit.at, movePoints(state, unit));
    // An enemy farther off could only halt a move that is already spent.
    const auto near = [&](int a, int b) {
        return static_cast<unsigned>(a - b + obstacles.budget) <= 2U * obstacles.budget;
    };
    const PlayerId team = field.teamOf(unit.owner);
    for (const Unit& other : state.units()) {
        // One test of three conditions mispredicts less than three tests.
        const int matters = static_cast<int>(near(other.at.x, unit.at.x)) &
                            static_cast<int>(near(other.at.y, unit.at.y)) &
                            static_cast<int>(field.teamOf(other.owner) != team);
        if (matters != 0 && !other.aboard() && noticed(other)) {
            obstacles.blocked.add(other.at);
            if (holds(field, other, unit.type)) {
                obstacles.halting.addNeighbours(other.at);
            }
        }
    }
    return {field.costsFor(unit.type), obstacles};
}

} // namespace

int movePoints(const State& state, const Unit& unit) {
    const UnitType& type = state.typeOf(unit);
    return type.fuel > 0 ? std::min(type.move, unit.fuel) : type.move;
}

hex::Reach reachOf(const State& state, const Unit& unit) {
    if (!state.field().map().fog) {
        return reachAmongKnown(state, unit);
    }
    return reachPast(state, unit,
                     [&](const Unit& enemy) { return sees(state, unit.owner, enemy.at); });
}

hex::Reach reachAmongKnown(const State& state, const Unit& unit) {
    return reachPast(state, unit, [](const Unit&) { return true; });
}

} // namespace hexmarch::rules
