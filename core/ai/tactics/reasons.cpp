#include "core/ai/tactics/reasons.hpp"

#include "core/rules/movement.hpp"

namespace hexmarch::ai::tactics {
namespace {

using rules::Action;

/// Puts into words what tipped one unit's decision.
class Narrator {
public:
    Narrator(Staff& staff, const Scorer& scorer, std::span<const Option> options, Hex goal)
        : staff_(staff), state_(staff.situation().state()), unit_(scorer.unit()),
          course_(scorer.course()), options_(options), chosen_(options.front()),
          to_(chosen_.order.to), goal_(goal), name_(label(unit_)) {}

    [[nodiscard]] Phrase sentence() const {
        switch (chosen_.order.action) {
        case Action::Attack:
            return attack();
        case Action::Capture:
            return capture();
        case Action::Board:
            return phrase("%1 boards %2, which gets it to its work sooner than walking.")
                .with(name_, label(*state_.unitAt(to_)));
        case Action::Join:
            return phrase("%1 joins %2: together they are worth more than apart.")
                .with(name_, label(*state_.unitAt(to_)));
        case Action::Unload:
            return phrase("%1 sets a passenger down at %2: carrying it farther would gain nothing.")
                .with(name_, chosen_.order.target);
        default:
            return move();
        }
    }

private:
    [[nodiscard]] Phrase label(const Unit& unit) const {
        return rules::labelOf(unit, state_.rules());
    }
    [[nodiscard]] Phrase place(Hex hex) const {
        const rules::Property* site = state_.propertyAt(hex);
        return rules::labelOf(site != nullptr ? site->kind : state_.field().terrain(hex));
    }

    [[nodiscard]] Phrase attack() const {
        const Unit& target = *state_.unitAt(chosen_.order.target);
        const rules::Forecast result = rules::forecast(state_, unit_, to_, target);
        if (target.capture > 0) {
            return phrase("%1 attacks %2 to break its capture of the %3 at %4, dealing %5.")
                .with(name_, label(target), place(target.at), target.at, result.damage);
        }
        if (result.damage >= target.hp) {
            return phrase("%1 destroys %2 at %3.").with(name_, label(target), target.at);
        }
        return phrase("%1 attacks %2 at %3, dealing %4 and taking %5 in return.")
            .with(name_, label(target), target.at, result.damage, result.counter);
    }

    [[nodiscard]] Phrase capture() const {
        const int points = (to_ == unit_.at ? unit_.capture : 0) + unit_.hp;
        if (points >= state_.rules().capturePoints) {
            return phrase("%1 takes the %2 at %3.").with(name_, place(to_), to_);
        }
        return phrase("%1 captures the %2 at %3, reaching %4 of %5 points.")
            .with(name_, place(to_), to_, points, state_.rules().capturePoints);
    }

    /// The best order of a kind that it passed over.
    template <class Kind>
    [[nodiscard]] const Option* passedOver(Kind kind) const {
        const auto found = std::ranges::find_if(options_.subspan(1), kind);
        return found != options_.end() ? &*found : nullptr;
    }

    /// Whether the attack is good enough that passing it over calls for a word.
    [[nodiscard]] bool isFairTrade(const rules::Order& attack) const {
        const rules::Forecast result =
            rules::forecast(state_, unit_, attack.to, *state_.unitAt(attack.target));
        return result.damage >= std::max(result.counter, 15);
    }

    /// By the captain's reckoning or the general's.
    static int riskOf(const Option& option) {
        return -option[Factor::Danger] - option[Factor::Reply] - option[Factor::FollowUp];
    }

    [[nodiscard]] Phrase heldFire(const Option& attack) const {
        const Unit& target = *state_.unitAt(attack.order.target);
        const rules::Forecast result = rules::forecast(state_, unit_, attack.order.to, target);
        const int risk = riskOf(attack) - riskOf(chosen_);
        if (risk > 0 && 2 * risk >= chosen_.score - attack.score) {
            return phrase("%1 holds its fire: attacking %2 would deal %3 but leave it open to the "
                          "enemy's reply.")
                .with(name_, label(target), result.damage);
        }
        return phrase("%1 holds its fire: attacking %2 would deal %3 and take %4, which is worth "
                      "less than being at %5.")
            .with(name_, label(target), result.damage, result.counter, to_);
    }

    [[nodiscard]] Phrase move() const {
        if (chosen_[Factor::Goal] > 0 || winsByStanding(state_.field(), unit_.owner, to_)) {
            return phrase("%1 takes the goal at %2.").with(name_, to_);
        }
        if (chosen_[Factor::Holding] > std::max(chosen_[Factor::Advance], 0)) {
            return phrase("%1 stands on the %2 at %3 to deny it to the enemy.")
                .with(name_, place(to_), to_);
        }
        if (const Option* attack = passedOver([&](const Option& o) {
                return o.order.action == Action::Attack && isFairTrade(o.order);
            })) {
            return heldFire(*attack);
        }
        const Option* bolder = passedOver([&](const Option& option) {
            return option[Factor::Advance] > chosen_[Factor::Advance] &&
                   riskOf(option) - riskOf(chosen_) > chosen_.score - option.score;
        });
        if (bolder != nullptr && chosen_[Factor::Advance] <= 0) {
            return phrase("%1 keeps back at %2: going on to %3 would expose it to too much fire.")
                .with(name_, to_, bolder->order.to);
        }
        if (unit_.territory) {
            return phrase("%1 stands guard at %2.").with(name_, to_);
        }
        if (to_ != unit_.at && chosen_[Factor::Advance] <= 0 &&
            state_.field().produces(state_.field().terrain(unit_.at))) {
            return phrase("%1 clears the %2 at %3 for building.")
                .with(name_, place(unit_.at), unit_.at);
        }
        return march();
    }

    [[nodiscard]] Phrase errand() const {
        Errands& errands = staff_.errands();
        const Errand& own = *errands.of(unit_.id);
        const Errand& nearest = errands.nearest(unit_).front();
        const Hex other = state_.field().sites()[nearest.site];
        if (nearest.distance >= own.distance) {
            return phrase("%1 heads for the %2 at %3, the nearest to take: %4 move away.")
                .with(name_, place(goal_), goal_, own.distance);
        }
        if (const Errand* comrade = errands.to(nearest.site)) {
            return phrase("%1 heads for the %2 at %3, %4 move away, and leaves the nearer %5 at %6 "
                          "to %7.")
                .with(name_, place(goal_), goal_, own.distance, place(other), other,
                      label(*state_.unit(comrade->unit)));
        }
        return phrase("%1 heads for the %2 at %3, %4 move away: it is a better or easier prize "
                      "than the nearer %5 at %6.")
            .with(name_, place(goal_), goal_, own.distance, place(other), other);
    }

    [[nodiscard]] Phrase march() const {
        switch (course_.purpose) {
        case Purpose::Errand:
            return errand();
        case Purpose::Expand:
            return phrase("%1 goes towards the %2 at %3, since comrades will take what is nearer.")
                .with(name_, place(goal_), goal_);
        case Purpose::Fight:
            if (const Unit* enemy = state_.unitAt(goal_);
                enemy != nullptr && !state_.field().allied(enemy->owner, unit_.owner)) {
                return phrase("%1 takes position at %2 against %3 at %4.")
                    .with(name_, to_, label(*enemy), goal_);
            }
            return phrase("%1 takes position at %2, making for %3.").with(name_, to_, goal_);
        case Purpose::Repair:
            return phrase("%1 is down to %2 health and seeks repair at %3.")
                .with(name_, unit_.hp, goal_);
        case Purpose::Resupply:
            return phrase("%1 is short of fuel or ammunition and seeks supplies at %2.")
                .with(name_, goal_);
        case Purpose::Ride:
            return phrase("%1 is to meet a carrier at %2, which beats walking.").with(name_, goal_);
        case Purpose::Deliver:
            return phrase("%1 carries its passenger towards a landing at %2.").with(name_, goal_);
        case Purpose::Fetch:
            return phrase("%1 is to pick up a passenger at %2.").with(name_, goal_);
        case Purpose::Supply:
            return phrase("%1 brings supplies to the unit at %2.").with(name_, goal_);
        default:
            return phrase("%1 waits at %2: there is no work that it can get to.").with(name_, to_);
        }
    }

    Staff& staff_;
    const State& state_;
    const Unit& unit_;
    const Course& course_;
    std::span<const Option> options_;
    const Option& chosen_;
    Hex to_;
    Hex goal_;
    Phrase name_;
};

Phrase whyBuild(const Situation& now, const Purchases& purchases, const Option& build) {
    const Phrase type = rules::labelOf(now.type(build.order.type));
    const Hex at = build.order.to;
    if (build[Factor::Service] > std::max(build[Factor::Strength], build[Factor::Transport])) {
        return phrase("%1 is built at %2 to supply the units that run short.").with(type, at);
    }
    if (build[Factor::Transport] > build[Factor::Strength]) {
        return phrase(
                   "%1 is built at %2 to carry units that would take too long to walk, or cannot.")
            .with(type, at);
    }
    if (build[Factor::Captures] > build[Factor::Strength]) {
        return phrase("%1 is built at %2 because there are properties to capture.").with(type, at);
    }
    if (const std::optional<TypeId> prey = purchases.matchups().prey(build.order.type)) {
        return phrase(
                   "%1 is built at %2 as the best buy against the enemy's army, above all its %3.")
            .with(type, at, rules::labelOf(now.type(*prey)));
    }
    return phrase("%1 is built at %2 as the best buy against what the enemy can build.")
        .with(type, at);
}

Phrase whyEnd(const Situation& now, const Purchases& purchases) {
    if (purchases.options().size() == 1) {
        return phrase("The turn ends: every unit has its orders and nothing can be built.");
    }
    const int funds = now.state().funds(now.player());
    if (const std::optional<TypeId> wish = purchases.savingFor()) {
        return phrase("The turn ends with %1 saved towards a better buy: %2.")
            .with(funds, rules::labelOf(now.type(*wish)));
    }
    return phrase("The turn ends with %1 unspent: nothing on offer could get to any work.")
        .with(funds);
}

Decision bestPurchase(Staff& staff, const Request& request) {
    startPhase(request, phrase("building"));
    const Purchases purchases = staff.purchases();
    if (!request.explain) {
        return {bestOf(purchases.options()).order};
    }
    addInsight(staff, nullptr, request);
    std::vector<Option> options = purchases.options();
    shortlist(options, 2 * candidatesWanted(request));
    const Option& best = options.front();
    Decision decision{best.order};
    decision.why = best.order.action == Action::Build ? whyBuild(staff.situation(), purchases, best)
                                                      : whyEnd(staff.situation(), purchases);
    std::ranges::transform(options, std::back_inserter(decision.candidates), candidateOf);
    return decision;
}

} // namespace

Candidate candidateOf(const Option& option) {
    Candidate candidate = option.toCandidate();
    const rules::Order& order = option.order;
    if (order.action == Action::Attack || order.action == Action::Unload) {
        candidate.goal = order.target;
    } else if (order.action == Action::Capture) {
        candidate.goal = order.to;
    }
    return candidate;
}

Decision recordMove(Staff& staff, const Scorer& scorer, std::span<const Option> options,
                    const Request& request) {
    addInsight(staff, &scorer, request);
    const rules::Order& order = options.front().order;
    Decision decision{order};
    decision.candidates.reserve(options.size());
    std::ranges::transform(options, std::back_inserter(decision.candidates), candidateOf);
    decision.goal = decision.candidates.front().goal;
    if (order.to != scorer.unit().at) {
        decision.route =
            rules::reachAmongKnown(staff.situation().state(), scorer.unit()).routeTo(order.to);
    }
    if (const SlopePtr& slope = scorer.course().slope;
        order.action == Action::Wait && slope && slope->at(order.to)) {
        decision.goal = slope->descend(order.to, decision.route);
    }
    decision.why = Narrator(staff, scorer, options, decision.goal.value_or(order.to)).sentence();
    return decision;
}

Decision decidePurchase(std::unique_ptr<Staff>& staff, const Request& request) {
    Decision decision = bestPurchase(*staff, request);
    if (decision.order.action == Action::End) {
        staff.reset();
    }
    return decision;
}

} // namespace hexmarch::ai::tactics
