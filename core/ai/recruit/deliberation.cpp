#include "core/ai/recruit/deliberation.hpp"

#include "core/ai/layer.hpp"

namespace hexmarch::ai::recruit {

Deliberation::Deliberation(const rules::PlayerView& view, Atlas& atlas, const Request& request)
    : view_(view), state_(view.known()), field_(view.field()), atlas_(atlas), request_(request) {
    army_.reserve(state_.unitCount(view.player()));
    enemies_.reserve(state_.units().size());
    for (const Unit& unit : state_.units()) {
        if (unit.owner == view.player()) {
            army_.push_back(&unit);
        } else if (view.isEnemy(unit.owner) && !unit.aboard()) {
            enemies_.push_back(&unit);
        }
    }
}

Decision Deliberation::decide() {
    const Unit* unit = nextUnit();
    Decision decision = unit != nullptr ? orderUnit(*unit) : build();
    if (request_.insight != nullptr) {
        std::vector<Layer>& layers = request_.insight->layers;
        if (decision.order.movesUnit()) {
            layers.push_back(distanceLayer(atlas_.costs(unit->type), unit->at));
        } else if (decision.order.action == rules::Action::Build) {
            layers.push_back(distanceLayer(atlas_.costs(decision.order.type), decision.order.to));
        }
        for (std::size_t site = 0; site < claims().size(); ++site) {
            if (const Unit* claimant = claims()[site].unit) {
                request_.insight->assignments.push_back(
                    {claimant->id, claimant->at, field_.sites()[site]});
            }
        }
    }
    return decision;
}

/// An order that it did not list is measured against the errand that it chose for that unit.
Candidate Deliberation::appraise(const Order& order) {
    const Unit* unit = order.movesUnit() ? state_.unit(order.unit) : nullptr;
    const Decision chosen = unit != nullptr ? orderUnit(*unit) : build();
    const auto listed = std::ranges::find(chosen.candidates, order, &Candidate::order);
    if (listed != chosen.candidates.end()) {
        return *listed;
    }
    if (unit == nullptr) {
        return {order, {term(phrase("not needed"), ruledOut)}};
    }
    const bool attacks = order.action == rules::Action::Attack;
    Candidate candidate = attacks ? attackCandidate(*unit, order) : chosen.candidates.front();
    candidate.order = order;
    if (order.action != chosen.order.action) {
        candidate.terms.push_back(term(phrase("another errand comes first"), ruledOut));
    } else if (!attacks) {
        const Hex goal = chosen.goal.value_or(chosen.order.to);
        const auto left = hex::DistanceField::to(atlas_.costs(unit->type), {&goal, 1});
        const int behind = left.at(order.to).value_or(0) - left.at(chosen.order.to).value_or(0);
        candidate.terms.push_back(behind > 0 ? term(phrase("farther from its goal"), -behind)
                                             : term(phrase("off its route"), -1));
    }
    return candidate;
}

/// Guns fire first, then fighters clear the way for capturers, who board before carriers leave.
const Unit* Deliberation::nextUnit() const {
    const auto rank = [&](const Unit* unit) {
        const rules::UnitType& type = state_.typeOf(*unit);
        if (!unit->canAct()) {
            return 4;
        }
        if (type.capacity > 0) {
            return 3;
        }
        return type.captures ? 2 : static_cast<int>(!type.indirect());
    };
    const auto first = std::ranges::min_element(army_, {}, rank);
    return first != army_.end() && (*first)->canAct() ? *first : nullptr;
}

Decision Deliberation::orderUnit(const Unit& unit) {
    static constexpr std::array errands{
        &Deliberation::standOnGoal, &Deliberation::deliver,     &Deliberation::resupply,
        &Deliberation::fetch,       &Deliberation::captureTown, &Deliberation::catchFerry,
        &Deliberation::captureHq,   &Deliberation::hunt,        &Deliberation::scout};
    for (const auto errand : errands) {
        if (Errand decision = (this->*errand)(unit)) {
            const bool stuck =
                decision->order == Order::wait(unit.id, unit.at) && decision->goal != unit.at;
            return stuck ? attack(unit, true).value_or(std::move(*decision)) : std::move(*decision);
        }
    }
    return keepClear(unit);
}

bool Deliberation::wanted(const Property* property) const {
    return property != nullptr && field_.map().capturing &&
           (!property->owner || view_.isEnemy(*property->owner));
}

bool Deliberation::captures(TypeId type) const {
    return state_.rules().units[type].captures && field_.map().capturing;
}

bool Deliberation::enemyAt(Hex hex) const {
    const Unit* unit = state_.unitAt(hex);
    return unit != nullptr && view_.isEnemy(unit->owner);
}

} // namespace hexmarch::ai::recruit
