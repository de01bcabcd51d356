#include "core/ai/tactics/worth.hpp"

#include "core/rules/standing.hpp"

namespace hexmarch::ai::tactics {
namespace {

bool isGoalOf(const rules::Battlefield& field, PlayerId player, Hex hex) {
    const rules::Goal& goal = field.map().goal;
    return (goal.capture == hex && rules::winsByCapture(field, player)) ||
           (goal.keep == hex && !field.allied(rules::keeperOf(field.map()), player));
}

int coinOf(const rules::Ruleset& rules) {
    const int cheapest = std::ranges::min(rules.units, {}, &UnitType::cost).cost;
    return std::max(rules.income > 0 ? rules.income : cheapest, 100);
}

} // namespace

Worth::Worth(const rules::Battlefield& field, const Weights& weights)
    : field_(&field), weights_(&weights), coin_(coinOf(field.rules())) {
    for (const UnitType& type : field.rules().units) {
        const bool captures = type.captures && field.map().capturing;
        const int whole = std::max(type.cost, coin_ / 2) + (captures ? coins(Weight::Capturer) : 0);
        const int alive = scaled(whole, weights[Weight::Body]);
        types_.push_back({alive, whole - alive});
    }
    // Where the count of properties is itself the goal, each is worth more than its income.
    const int plain = coins(Weight::Property) * (field.map().goal.properties ? 2 : 1);
    for (const rules::Terrain kind : rules::allTerrains) {
        properties_[kind] = plain;
    }
    for (const UnitType& type : field.rules().units) {
        if (type.builtAt && field.produces(*type.builtAt)) {
            const int building = coins(Weight::Production) / (type.captures ? 1 : 3);
            properties_[*type.builtAt] = std::max(properties_[*type.builtAt], plain + building);
        }
    }
}

bool Worth::decides(const rules::Property& site, PlayerId taker) const {
    return (site.kind == rules::Terrain::Hq && site.owner) || isGoalOf(*field_, taker, site.at);
}

int Worth::prize(const rules::Property& site, PlayerId taker) const {
    return decides(site, taker) ? coins(Weight::Hq) : property(site.kind) * (site.owner ? 2 : 1);
}

int Worth::siege(int prize, int points, int hp) const {
    if (points <= 0 || hp <= 0) {
        return 0;
    }
    const int left = std::max(field_->rules().capturePoints - points, 1);
    // Mostly by whole turns, with a little for each point of health so that every hit counts.
    const int turns = (75 * ((left + hp - 1) / hp)) + (25 * left / hp);
    return std::min(scaled(prize, (*weights_)[Weight::Siege], 100 + turns), scaled(prize, 95));
}

int Worth::siege(const State& state, const Unit& unit, int hp) const {
    const rules::Property* site = unit.capture > 0 ? state.propertyAt(unit.at) : nullptr;
    return site != nullptr ? siege(prize(*site, unit.owner), unit.capture, hp) : 0;
}

int Worth::cargo(const State& state, const Unit& carrier) const {
    int sum = 0;
    if (carrier.load > 0) {
        for (const Unit* passenger : state.cargoOf(carrier)) {
            sum += body(passenger->type, passenger->hp);
        }
    }
    return sum;
}

int Worth::harm(const State& state, const Unit& target, int damage) const {
    const int left = target.hp - damage;
    int loss = body(target.type, target.hp) - body(target.type, left);
    if (left <= 0) {
        loss += cargo(state, target);
    }
    const rules::Property* site = target.capture > 0 ? state.propertyAt(target.at) : nullptr;
    if (site != nullptr) {
        loss += siege(state, target, target.hp) - siege(state, target, left);
        // A capture that would end the game next turn must be broken, by several units if need be.
        const int spare = target.capture + target.hp - field_->rules().capturePoints + 1;
        if (spare > 0 && decides(*site, target.owner)) {
            loss += scaled(coins(Weight::Hq), 4 * std::min(damage, spare), spare);
        }
    }
    return loss;
}

int Worth::capture(const Unit& unit, const rules::Property& site) const {
    const int before = unit.at == site.at ? unit.capture : 0;
    const int whole = prize(site, unit.owner);
    const int held = siege(whole, before, unit.hp);
    if (before + unit.hp >= field_->rules().capturePoints) {
        return decides(site, unit.owner) ? scaled(whole, 1000) : whole - (held / 2);
    }
    return siege(whole, before + unit.hp, unit.hp) - (held / 2);
}

bool winsByStanding(const rules::Battlefield& field, PlayerId player, Hex hex) {
    return isGoalOf(field, player, hex) && rules::takenByStanding(field.map(), hex);
}

} // namespace hexmarch::ai::tactics
