#pragma once

#include "core/rules/order.hpp"
#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// Turns an order that is allowed into events. Each is applied as it is made, so that the next
/// is worked out from the position that it leaves.
class Resolver {
public:
    Resolver(State& state, Events* log) : state_(state), field_(state.field()), log_(log) {}

    void open();
    void resolve(const Order& order, std::span<const Hex> path);

private:
    void emit(const Event& event) {
        state_.apply(event);
        if (log_ != nullptr) {
            log_->push_back(event);
        }
    }

    // actions.cpp
    bool walk(const Unit& mover, std::span<const Hex> path);
    void act(const Order& order);
    void attack(UnitId id, Hex at);
    void shoot(Unit shooter, Unit target, int damage, bool counter);
    void destroy(UnitId id, event::Loss how);
    void capture(const Unit& unit);
    void unload(const Order& order);
    [[nodiscard]] Unit freshUnit(TypeId type, PlayerId owner, Hex at) const;

    // turn.cpp
    void passTurn();
    void startTurn(PlayerId player, int day);
    void maintain(Unit unit, std::span<const Hex> suppliers);
    void arrive(const Placement& placement, PlayerId owner);
    void rouseGuards(PlayerId player);

    // victory.cpp
    void judge();
    void judgeGoals();
    void judgeDayLimit();
    void defeat(PlayerId player, Ending how);
    void finish(std::optional<PlayerId> winner, Ending how);

    State& state_;
    const Battlefield& field_;
    Events* log_;
    /// Whether something has happened that could put a player out.
    bool fateful_ = false;
};

} // namespace hexmarch::rules
