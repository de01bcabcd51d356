#pragma once

#include "core/rules/order.hpp"
#include "core/rules/view.hpp"

namespace hexmarch::rules {

/// Adds every order that the unit may be given, each by its default path. `known` holds only
/// what the player to move can see, as `PlayerView::known` does.
void addUnitOrders(const State& known, const Unit& unit, std::vector<Order>& orders);

/// Adds every unit that the player to move may build on this property.
void addBuildOrders(const State& known, const Property& site, std::vector<Order>& orders);

/// Every order open to the player to move, with `end` last. Empty when the game is over.
std::vector<Order> legalOrders(const State& known);

/// Visits, once each, the hexes that `unit` could fire on in its next turn.
void forEachThreatened(const State& known, const Unit& unit, const std::function<void(Hex)>& visit);

/// For each hex, how many of the enemies in sight could fire on it in their next turn.
hex::Grid<int> dangerTo(const PlayerView& view);

} // namespace hexmarch::rules
