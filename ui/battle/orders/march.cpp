#include "ui/battle/orders/march.hpp"

#include "core/rules/legal.hpp"
#include "core/rules/play.hpp"
#include "ui/battle/orders/selection.hpp"

namespace hexmarch::battle {

int turnsFor(const rules::State& known, const rules::Unit& unit, const hex::Route& route) {
    const int move = known.typeOf(unit).move;
    int turns = 1;
    int spent = 0;
    for (const Hex step : route) {
        const int cost = *known.field().costsFor(unit.type).at(step);
        if (spent + cost > move) {
            ++turns;
            spent = 0;
        }
        spent += cost;
    }
    return turns;
}

Result<rules::Order> nextLeg(const rules::State& known, const rules::Unit& unit, Hex goal) {
    const auto distances = hex::DistanceField::to(known.field().costsFor(unit.type), {&goal, 1});
    Hex best = unit.at;
    rules::reachAmongKnown(known, unit).forEach([&](Hex at) {
        if (!known.unitAt(at) && distances.at(at) && distances.at(at) < distances.at(best)) {
            best = at;
        }
    });
    if (best == unit.at) {
        return failure(
            phrase("%1 can get no nearer to %2.").with(rules::labelOf(unit, known.rules()), goal));
    }
    const rules::Order capture = rules::Order::capture(unit.id, best);
    return best == goal && rules::check(known, capture) ? capture
                                                        : rules::Order::wait(unit.id, best);
}

Result<rules::Order> nextSafeLeg(const rules::PlayerView& view, const rules::Unit& unit, Hex goal) {
    const rules::State& known = view.known();
    Result<rules::Order> leg = nextLeg(known, unit, goal);
    if (!leg) {
        return leg;
    }
    bool contact = !Selection(known, unit.id).targets().empty();
    for (const rules::Unit& enemy : known.units()) {
        const rules::UnitType& type = known.typeOf(enemy);
        if (view.isEnemy(enemy.owner) && !enemy.aboard() &&
            hex::distance(enemy.at, leg->to) <= type.move + type.maxRange &&
            rules::canHurt(known, enemy, unit.type)) {
            rules::forEachThreatened(known, enemy, [&](Hex at) { contact |= at == leg->to; });
        }
    }
    if (contact) {
        return failure(phrase("%1 has halted its march: the enemy is near.")
                           .with(rules::labelOf(unit, known.rules())));
    }
    return leg;
}

} // namespace hexmarch::battle
