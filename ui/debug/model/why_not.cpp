#include "ui/debug/model/why_not.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/legal.hpp"
#include "core/rules/movement.hpp"
#include "ui/kit/text.hpp"

#include <ranges>

namespace hexmarch::debug {

namespace {

using rules::Action;
using rules::Order;

Attempt attemptOf(const rules::State& known, const Order& order) {
    Attempt attempt{{order}};
    if (const rules::Verdict verdict = rules::check(known, order); !verdict) {
        attempt.forbidden = rules::describe(verdict.error(), order, known);
    }
    return attempt;
}

/// The hex in range of the target that the unit is nearest to, so that the refusal is the telling
/// one: "too far to walk", not "out of range from here".
Hex likeliestFiringPlace(const rules::State& known, const rules::Unit& unit, Hex target,
                         const hex::DistanceField& distances) {
    const rules::UnitType& type = known.typeOf(unit);
    Hex best = unit.at;
    if (type.indirect() || !rules::canHurt(known, unit, known.unitAt(target)->type)) {
        return best;
    }
    std::optional<int> least;
    known.field().shape().forEachWithin(target, type.maxRange, [&](Hex from) {
        const hex::Distance cost = distances.at(from);
        if (cost && rules::inRange(type, from, target) && (!least || cost < least)) {
            least = cost;
            best = from;
        }
    });
    return best;
}

/// The order that the question most plainly means.
Order plainOrderAt(const rules::State& known, const rules::Unit& unit, Hex at,
                   const hex::DistanceField& distances) {
    const rules::Battlefield& field = known.field();
    if (const rules::Unit* other = known.unitAt(at); other && other->id != unit.id) {
        if (!field.allied(other->owner, unit.owner)) {
            return Order::attack(unit.id, likeliestFiringPlace(known, unit, at, distances), at);
        }
        if (isPrizeFor(known, unit, at)) {
            return Order::capture(unit.id, at);
        }
        if (other->owner == unit.owner && other->type == unit.type) {
            return Order::join(unit.id, at);
        }
        if (other->owner == unit.owner && known.typeOf(*other).capacity > 0) {
            return Order::board(unit.id, at);
        }
    }
    return isPrizeFor(known, unit, at) ? Order::capture(unit.id, at) : Order::wait(unit.id, at);
}

/// The move that gets furthest along the cheapest route.
std::optional<Order> firstLegOf(const hex::Route& route, std::span<const Order> legal) {
    for (const Hex step : route | std::views::reverse) {
        const auto found = std::ranges::find_if(legal, [&](const Order& order) {
            return order.action == Action::Wait && order.to == step;
        });
        if (found != legal.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

std::vector<Attempt> unitAttempts(const rules::State& known, const rules::Unit& unit, Hex at,
                                  std::span<const ai::Candidate> listed) {
    std::vector<Order> legal;
    if (unit.canAct()) {
        rules::addUnitOrders(known, unit, legal);
    }
    std::vector<Attempt> attempts;
    for (const Order& order : legal) {
        const bool aimed = order.action == Action::Attack || order.action == Action::Unload;
        if (order.to == at || (aimed && order.target == at)) {
            attempts.push_back({{order}});
        }
    }
    const auto distances = hex::DistanceField::from(known.field().costsFor(unit.type), unit.at);
    if (attempts.empty()) {
        // What the player itself made of that goal says more than any move picked for it.
        for (const ai::Candidate& candidate : listed) {
            if (candidate.goal == at && candidate.order.unit == unit.id) {
                attempts.push_back({candidate, true});
            }
        }
    }
    const Attempt plain = attemptOf(known, plainOrderAt(known, unit, at, distances));
    const bool wantsAttack = plain.candidate.order.action == Action::Attack;
    if (attempts.empty() && !wantsAttack) {
        if (const std::optional<Order> leg = firstLegOf(distances.routeTo(at), legal)) {
            attempts.push_back({{.order = *leg, .goal = at}});
        }
    }
    if (plain.forbidden && wantsAttack) {
        return {plain};
    }
    if (plain.forbidden) {
        attempts.push_back(plain);
    }
    return attempts;
}

std::vector<Attempt> buildAttempts(const rules::State& known, Hex at) {
    std::vector<Attempt> attempts;
    const rules::Property* site = known.propertyAt(at);
    for (rules::TypeId type = 0; type < std::ssize(known.rules().units); ++type) {
        if (site && known.rules().units[type].builtAt == site->kind) {
            attempts.push_back(attemptOf(known, Order::build(at, type)));
        }
    }
    if (attempts.empty()) {
        attempts.push_back(attemptOf(known, Order::build(at, 0)));
    }
    std::ranges::stable_partition(attempts, [](const Attempt& each) { return !each.forbidden; });
    return attempts;
}

} // namespace

bool isPrizeFor(const rules::State& known, const rules::Unit& unit, Hex at) {
    const rules::Property* property = known.propertyAt(at);
    return property && known.typeOf(unit).captures &&
           !(property->owner && known.field().allied(*property->owner, unit.owner));
}

std::vector<Attempt> attemptsAt(const rules::State& known, std::optional<rules::UnitId> unit,
                                Hex at, std::span<const ai::Candidate> listed) {
    if (!unit) {
        return buildAttempts(known, at);
    }
    const rules::Unit* found = known.unit(*unit);
    return found ? unitAttempts(known, *found, at, listed)
                 : std::vector{attemptOf(known, Order::wait(*unit, at))};
}

void appraise(std::vector<Attempt>& attempts, ai::Player& player, const ai::Question& question,
              const std::stop_token& stop) {
    const ai::Request request{.seed = question.seed, .stop = stop};
    for (Attempt& attempt : attempts) {
        if (attempt.forbidden || attempt.scored || stop.stop_requested()) {
            continue;
        }
        if (auto scored =
                player.appraise(question.view, question.plan, request, attempt.candidate.order)) {
            attempt = {std::move(*scored), true};
        }
    }
    std::ranges::stable_sort(attempts, std::greater(), [](const Attempt& attempt) {
        return std::tuple(!attempt.forbidden, attempt.scored, attempt.candidate.score());
    });
}

std::vector<TermPair> compareTerms(std::span<const ai::Term> first,
                                   std::span<const ai::Term> second) {
    std::vector<TermPair> pairs;
    const auto add = [&](std::span<const ai::Term> terms, int TermPair::* column) {
        for (const ai::Term& term : terms) {
            auto pair = std::ranges::find(pairs, term.name, &TermPair::name);
            if (pair == pairs.end()) {
                pair = pairs.insert(pair, {term.name});
            }
            (*pair).*column += term.value;
        }
    };
    add(first, &TermPair::first);
    add(second, &TermPair::second);
    std::ranges::stable_sort(pairs, {}, &TermPair::gap);
    return pairs;
}

Phrase verdictOn(std::span<const TermPair> terms) {
    qint64 gap = 0;
    for (const TermPair& term : terms) {
        gap += term.gap();
    }
    const std::string size = kit::number(std::abs(gap)).toStdString();
    if (gap < 0) {
        return phrase("It scores %1 less, above all on “%2”.")
            .with(size, phrase(terms.front().name));
    }
    if (gap > 0) {
        return phrase("It scores %1 more, above all on “%2”.")
            .with(size, phrase(terms.back().name));
    }
    return phrase("It scores the same.");
}

} // namespace hexmarch::debug
