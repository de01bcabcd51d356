#pragma once

#include "core/rules/combat.hpp"
#include "core/rules/movement.hpp"
#include "core/rules/order.hpp"

namespace hexmarch::battle {

using hex::Hex;

/// A unit in the player's hand: what it can do, and the route that the pointer has traced for it.
/// It knows only the position that it is given, which is the player's own view.
class Selection {
public:
    Selection(rules::State known, rules::UnitId unit);

    [[nodiscard]] const rules::State& known() const { return known_; }
    [[nodiscard]] const rules::Unit& unit() const { return *known_.unit(unit_); }
    [[nodiscard]] const hex::Reach& reach() const { return reach_; }
    [[nodiscard]] std::vector<Hex> reachable() const;
    /// The enemies that it can attack from anywhere.
    [[nodiscard]] std::vector<Hex> targets() const;

    /// The pointer has come to this hex. The route grows by it if it can, else finds its own way.
    void trace(std::optional<Hex> at);
    /// The traced route if it ends there, else the cheapest.
    [[nodiscard]] hex::Route routeTo(Hex to) const;
    [[nodiscard]] int costOf(const hex::Route& route) const;

    /// Every order that ends its move on this hex, each with its route.
    [[nodiscard]] std::vector<rules::Order> ordersAt(Hex to) const;
    /// From the end of the traced route if that will do, else `bestAttackOn`.
    [[nodiscard]] std::optional<rules::Order> attackOn(Hex target) const;
    /// From the hex that gives the best trade, then the best cover, then the shortest way.
    [[nodiscard]] std::optional<rules::Order> bestAttackOn(Hex target) const;
    [[nodiscard]] rules::Forecast forecast(const rules::Order& attack) const;
    /// Why there is no order for a click on this hex.
    [[nodiscard]] Phrase whyNot(Hex at) const;

    /// The cheapest way to a hex at any distance, by terrain alone. Empty if there is none.
    [[nodiscard]] hex::Route marchTo(Hex goal) const;

private:
    [[nodiscard]] bool canStepOnTo(Hex next) const;
    [[nodiscard]] rules::Order routed(rules::Order order) const;

    rules::State known_;
    rules::UnitId unit_;
    hex::Reach reach_;
    std::vector<rules::Order> orders_;
    hex::Route traced_;
    /// Flooded when a far hex is first asked about.
    mutable std::optional<hex::DistanceField> distances_;
};

} // namespace hexmarch::battle
