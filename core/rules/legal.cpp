#include "core/rules/legal.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/permission.hpp"

namespace hexmarch::rules {
namespace {

void addOrdersAt(const State& known, const Unit& unit, Hex to, std::vector<Order>& orders) {
    const bool moves = to != unit.at;
    const auto offer = [&](Order order) {
        if (permitAction(known, unit, order, moves)) {
            orders.push_back(std::move(order));
        }
    };
    if (moves && known.unitAt(to) != nullptr) {
        offer(Order::board(unit.id, to));
        offer(Order::join(unit.id, to));
        return;
    }
    const UnitType& type = known.typeOf(unit);
    const hex::Shape& shape = known.field().shape();
    offer(Order::wait(unit.id, to));
    if (type.captures && known.propertyAt(to) != nullptr) {
        offer(Order::capture(unit.id, to));
    }
    if (!moves || !type.indirect()) {
        shape.forEachWithin(to, type.maxRange, [&](Hex target) {
            if (known.unitAt(target) != nullptr) {
                offer(Order::attack(unit.id, to, target));
            }
        });
    }
    for (const Unit* cargo : known.cargoOf(unit)) {
        const auto named = unit.load > 1 ? std::optional(cargo->id) : std::nullopt;
        shape.forEachWithin(to, 1,
                            [&](Hex target) { offer(Order::unload(unit.id, to, target, named)); });
    }
}

} // namespace

void addUnitOrders(const State& known, const Unit& unit, std::vector<Order>& orders) {
    if (known.outcome() || unit.owner != known.toMove() || !unit.canAct()) {
        return;
    }
    if (canMove(unit)) {
        reachAmongKnown(known, unit).forEach([&](Hex to) { addOrdersAt(known, unit, to, orders); });
    } else {
        addOrdersAt(known, unit, unit.at, orders);
    }
}

void addBuildOrders(const State& known, const Property& site, std::vector<Order>& orders) {
    if (site.owner != known.toMove() || !known.field().produces(site.kind)) {
        return;
    }
    for (TypeId type = 0; type < std::ssize(known.rules().units); ++type) {
        if (Order order = Order::build(site.at, type); check(known, order)) {
            orders.push_back(std::move(order));
        }
    }
}

std::vector<Order> legalOrders(const State& known) {
    std::vector<Order> orders;
    for (const Unit& unit : known.units()) {
        addUnitOrders(known, unit, orders);
    }
    for (const Property& site : known.properties()) {
        addBuildOrders(known, site, orders);
    }
    if (!known.outcome()) {
        orders.push_back(Order::end());
    }
    return orders;
}

void forEachThreatened(const State& known, const Unit& unit,
                       const std::function<void(Hex)>& visit) {
    const UnitType& type = known.typeOf(unit);
    const hex::Shape& shape = known.field().shape();
    if (unit.aboard() || !type.armed()) {
        return;
    }
    if (type.indirect()) {
        shape.forEachWithin(unit.at, type.maxRange, [&](Hex hex) {
            if (inRange(type, unit.at, hex)) {
                visit(hex);
            }
        });
        return;
    }
    // It may be refuelled or roused before it moves, so assume the worst.
    Unit refuelled = unit;
    refuelled.fuel = type.fuel;
    constexpr int radius = hex::maxCost + 1;
    constexpr int side = (2 * radius) + 1;
    std::bitset<std::size_t{side} * side> visited;
    reachAmongKnown(known, refuelled).forEach([&](Hex from) {
        for (const Hex hex : hex::neighbours(from)) {
            const auto [q, r] = hex - unit.at;
            const int index = ((q + radius) * side) + r + radius;
            if (!visited[index] && shape.contains(hex)) {
                visited[index] = true;
                visit(hex);
            }
        }
    });
}

hex::Grid<int> dangerTo(const PlayerView& view) {
    hex::Grid<int> danger(view.field().shape());
    for (const Unit& unit : view.known().units()) {
        if (view.isEnemy(unit.owner)) {
            forEachThreatened(view.known(), unit, [&](Hex hex) { danger[hex] += 1; });
        }
    }
    return danger;
}

} // namespace hexmarch::rules
