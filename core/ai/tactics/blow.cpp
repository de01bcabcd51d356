#include "core/ai/tactics/blow.hpp"

#include "core/rules/movement.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// Net of cover, a target is seldom worse off than this.
constexpr int flankersExpected = 2;

/// Finds where a unit can stand, and works its reach out only if something is near.
class BlowFinder {
public:
    BlowFinder(const State& state, const Unit& unit, const Worth& worth,
               std::optional<hex::Reach>& reach)
        : state_(state), unit_(unit), type_(state.typeOf(unit)), worth_(worth),
          abandoned_(unit.capture > 0 ? worth.siege(state, unit, unit.hp) : 0), reach_(reach) {}

    void tryAttack(const Unit& target) {
        if (mostFrom(target) <= best_.value) {
            return;
        }
        const std::optional<Hex> from = firingHex(target.at);
        if (!from) {
            return;
        }
        const rules::Forecast result = rules::forecast(state_, unit_, *from, target);
        const int lost =
            worth_.body(unit_.type, unit_.hp) - worth_.body(unit_.type, unit_.hp - result.counter);
        offer({rules::Action::Attack, *from, target.at,
               worth_.harm(state_, target, result.damage) - lost});
    }

    void tryCapture(const rules::Property& site) {
        if (hex::distance(unit_.at, site.at) <= type_.move &&
            isWanted(state_.field(), site, unit_.owner) && canStand(site.at)) {
            offer({rules::Action::Capture, site.at, {}, worth_.capture(unit_, site)});
        }
    }

    void tryGoal(const std::optional<Hex>& goal) {
        if (goal && !state_.field().flies(unit_.type) &&
            winsByStanding(state_.field(), unit_.owner, *goal) && canStand(*goal)) {
            offer({rules::Action::Wait, *goal, {}, scaled(worth_.coins(Weight::Hq), 1000)});
        }
    }

    [[nodiscard]] const Blow& best() const { return best_; }

private:
    /// The most that attacking the target is likely to gain, which is quick to work out.
    [[nodiscard]] int mostFrom(const Unit& target) const {
        if (target.capture > 0 || target.load > 0) {
            return mostWorth;
        }
        const int most = type_.damage[target.type] * unit_.hp *
                         (100 + (state_.rules().flankBonus * flankersExpected)) / 10'000;
        return worth_.body(target.type, target.hp) - worth_.body(target.type, target.hp - most - 1);
    }

    void offer(Blow blow) {
        blow.value -= blow.to != unit_.at ? abandoned_ : 0;
        if (blow.value > best_.value) {
            best_ = blow;
        }
    }

    bool canStand(Hex hex) {
        if (unit_.territory) {
            return hex == unit_.at;
        }
        if (!reach_) {
            reach_.emplace(rules::reachAmongKnown(state_, unit_));
        }
        const Unit* occupant = state_.unitAt(hex);
        // One test of both conditions mispredicts less than two tests.
        return (static_cast<int>(reach_->contains(hex)) &
                static_cast<int>(occupant == nullptr || occupant == &unit_)) != 0;
    }

    std::optional<Hex> firingHex(Hex target) {
        const bool inRange = rules::inRange(type_, unit_.at, target);
        if (type_.indirect() || (inRange && abandoned_ > 0)) {
            return inRange ? std::optional(unit_.at) : std::nullopt;
        }
        const std::array<Hex, 6> beside = hex::neighbours(target);
        unsigned open = 0;
        for (unsigned side = 0; side < beside.size(); ++side) {
            open |= static_cast<unsigned>(canStand(beside[side])) << side;
        }
        std::optional<Hex> best;
        int bestRank = 0;
        for (; open != 0; open &= open - 1) {
            const Hex hex = beside[std::countr_zero(open)];
            const int rank = (2 * rules::coverAt(state_.field(), unit_.type, hex)) -
                             hex::distance(unit_.at, hex);
            if (!best || rank > bestRank) {
                best = hex;
                bestRank = rank;
            }
        }
        return best;
    }

    const State& state_;
    const Unit& unit_;
    const UnitType& type_;
    const Worth& worth_;
    int abandoned_;
    std::optional<hex::Reach>& reach_;
    Blow best_;
};

} // namespace

void Foes::list(const State& state, PlayerId player) {
    places_.clear();
    for (const Unit& unit : state.units()) {
        if (!state.field().allied(unit.owner, player) && !unit.aboard()) {
            places_.push_back(hex::toAxial(unit.at));
        }
    }
}

Blow bestBlow(const State& state, const Unit& unit, const Worth& worth, const Foes& foes,
              std::optional<hex::Reach>& reach) {
    const rules::Battlefield& field = state.field();
    const UnitType& type = state.typeOf(unit);
    BlowFinder finder(state, unit, worth, reach);
    foes.forEachWithin(unit.at, strikingRange(type), [&](Hex hex) {
        const Unit* other = state.unitAt(hex);
        if (other != nullptr && !field.allied(other->owner, unit.owner) &&
            rules::canHurt(state, unit, other->type)) {
            finder.tryAttack(*other);
        }
    });
    if (type.captures) {
        // Properties are listed row by row.
        const auto sites = state.properties();
        auto site = std::ranges::lower_bound(sites, unit.at.y - type.move, {},
                                             [](const rules::Property& p) { return p.at.y; });
        for (; site != sites.end() && site->at.y <= unit.at.y + type.move; ++site) {
            finder.tryCapture(*site);
        }
    }
    finder.tryGoal(field.map().goal.capture);
    finder.tryGoal(field.map().goal.keep);
    return finder.best();
}

} // namespace hexmarch::ai::tactics
