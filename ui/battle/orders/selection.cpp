#include "ui/battle/orders/selection.hpp"

#include "core/rules/legal.hpp"
#include "core/rules/play.hpp"

namespace hexmarch::battle {

Selection::Selection(rules::State known, rules::UnitId id)
    : known_(std::move(known)), unit_(id),
      reach_(rules::canMove(unit())
                 ? rules::reachAmongKnown(known_, unit())
                 : hex::Reach(known_.field().costsFor(unit().type), unit().at, 0)) {
    rules::addUnitOrders(known_, unit(), orders_);
}

std::vector<Hex> Selection::reachable() const {
    std::vector<Hex> hexes;
    reach_.forEach([&](Hex at) { hexes.push_back(at); });
    return hexes;
}

std::vector<Hex> Selection::targets() const {
    std::vector<Hex> hexes;
    for (const rules::Order& order : orders_) {
        if (order.action == rules::Action::Attack && std::ranges::count(hexes, order.target) == 0) {
            hexes.push_back(order.target);
        }
    }
    return hexes;
}

bool Selection::canStepOnTo(Hex next) const {
    const Hex last = traced_.back();
    const auto halts = [&](Hex beside) {
        const rules::Unit* other = known_.unitAt(beside);
        return other && !known_.field().allied(other->owner, unit().owner) &&
               rules::holds(known_.field(), *other, unit().type);
    };
    return hex::distance(last, next) == 1 && std::ranges::none_of(hex::neighbours(last), halts) &&
           costOf(traced_) + costOf({next}) <= rules::movePoints(known_, unit());
}

void Selection::trace(std::optional<Hex> at) {
    if (!at || !reach_.contains(*at)) {
        // Going straight from the route's end on to an enemy picks the hex to attack from.
        if (!at || !known_.unitAt(*at)) {
            traced_.clear();
        }
    } else if (const auto earlier = std::ranges::find(traced_, *at); earlier != traced_.end()) {
        traced_.erase(earlier + 1, traced_.end());
    } else if (*at != unit().at && !traced_.empty() && canStepOnTo(*at)) {
        traced_.push_back(*at);
    } else {
        traced_ = reach_.routeTo(*at);
    }
}

hex::Route Selection::routeTo(Hex to) const {
    return !traced_.empty() && traced_.back() == to ? traced_ : reach_.routeTo(to);
}

int Selection::costOf(const hex::Route& route) const {
    int cost = 0;
    for (const Hex step : route) {
        cost += *known_.field().costsFor(unit().type).at(step);
    }
    return cost;
}

rules::Order Selection::routed(rules::Order order) const {
    order.path = routeTo(order.to);
    return order;
}

std::vector<rules::Order> Selection::ordersAt(Hex to) const {
    std::vector<rules::Order> found;
    for (const rules::Order& order : orders_) {
        if (order.to == to) {
            found.push_back(routed(order));
        }
    }
    return found;
}

std::optional<rules::Order> Selection::attackOn(Hex target) const {
    if (!traced_.empty()) {
        const rules::Order traced = rules::Order::attack(unit_, traced_.back(), target);
        if (std::ranges::count(orders_, traced) > 0) {
            return routed(traced);
        }
    }
    return bestAttackOn(target);
}

std::optional<rules::Order> Selection::bestAttackOn(Hex target) const {
    const auto merit = [&](const rules::Order& order) {
        const rules::Forecast result = forecast(order);
        return std::tuple(result.damage - result.counter,
                          rules::coverAt(known_.field(), unit().type, order.to),
                          -*reach_.costTo(order.to));
    };
    const rules::Order* best = nullptr;
    for (const rules::Order& order : orders_) {
        if (order.action == rules::Action::Attack && order.target == target &&
            (!best || merit(order) > merit(*best))) {
            best = &order;
        }
    }
    return best ? std::optional(routed(*best)) : std::nullopt;
}

rules::Forecast Selection::forecast(const rules::Order& attack) const {
    return rules::forecast(known_, unit(), attack.to, *known_.unitAt(attack.target));
}

Phrase Selection::whyNot(Hex at) const {
    rules::Order order = rules::Order::wait(unit_, at);
    const rules::Unit* other = known_.unitAt(at);
    if (other && !known_.field().allied(other->owner, unit().owner)) {
        order = rules::Order::attack(unit_, unit().at, at);
    }
    const rules::Verdict verdict = rules::check(known_, order);
    return rules::describe(verdict ? rules::Refusal::OutOfReach : verdict.error(), order, known_);
}

hex::Route Selection::marchTo(Hex goal) const {
    if (!rules::canMove(unit()) || rules::movePoints(known_, unit()) == 0) {
        return {};
    }
    if (!distances_) {
        distances_ = hex::DistanceField::from(known_.field().costsFor(unit().type), unit().at);
    }
    return distances_->routeTo(goal);
}

} // namespace hexmarch::battle
