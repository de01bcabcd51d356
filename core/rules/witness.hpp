#pragma once

#include "core/rules/view.hpp"

namespace hexmarch::rules {

/// What `viewer` sees and hears of the events of one order, given the position before it. Enemies
/// that come into sight or leave it do so by `Appeared` and `Vanished`, so the result can be
/// applied, one event at a time, to a copy of the viewer's `PlayerView::known` from before.
Events witness(const State& before, const Events& events, PlayerId viewer);

/// The same, for a caller that already has the viewer's sight from before the order.
Events witness(const State& before, const Events& events, PlayerId viewer, const Sight& sight);

/// Brings a team's memory up to date after an order, from what it witnessed and now sees.
/// True if it has found an enemy, or a property in other hands, that it did not have in sight.
bool recollect(Recollection& memory, const State& after, const Events& witnessed, PlayerId viewer);

} // namespace hexmarch::rules
