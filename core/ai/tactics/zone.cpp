#include "core/ai/tactics/zone.hpp"

#include "core/rules/movement.hpp"

namespace hexmarch::ai::tactics {

Zone::Zone(const State& state, const Unit& enemy, PlayerId viewer)
    : standing_(state.typeOf(enemy).indirect()), minRange_(state.typeOf(enemy).minRange),
      maxRange_(state.typeOf(enemy).maxRange), corner_(hex::toAxial(enemy.at)) {
    if (standing_) {
        return;
    }
    const rules::Battlefield& field = state.field();
    int points = rules::movePoints(state, enemy);
    if (enemy.territory) {
        // A guard stirs only for what comes into its territory.
        points = std::clamp(*enemy.territory - 1, 0, points);
    }
    hex::Obstacles obstacles(enemy.at, points);
    for (const Unit& other : state.units()) {
        if (!field.allied(other.owner, enemy.owner) && isSettled(other, viewer) &&
            !other.aboard() && hex::distance(other.at, enemy.at) <= points + 1) {
            obstacles.blocked.add(other.at);
            if (rules::holds(field, other, enemy.type)) {
                obstacles.halting.addNeighbours(other.at);
            }
        }
    }
    corner_ = corner_ - hex::Axial{points + 1, points + 1};
    hex::Reach(field.costsFor(enemy.type), obstacles).forEach([&](Hex hex) {
        const auto [q, r] = hex::toAxial(hex) - corner_;
        columns_[q - 1] |= std::uint64_t{0b11} << r;
        columns_[q] |= std::uint64_t{0b101} << (r - 1);
        columns_[q + 1] |= std::uint64_t{0b11} << (r - 1);
    });
}

} // namespace hexmarch::ai::tactics
