#include "core/ai/tactics/blow.hpp"

#include "core/rules/movement.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// Finds where a unit can stand, and works its reach out only if something is near.
class BlowFinder {
public:
    BlowFinder(const State& state, const Unit& unit, const Worth& worth)
        : state_(state), unit_(unit), type_(state.typeOf(unit)), worth_(worth),
          abandoned_(worth.siege(state, unit, unit.hp)) {}

    void tryAttack(const Unit& target) {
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
        if (isWanted(state_.field(), site, unit_.owner) && canStand(site.at)) {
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
    void offer(Blow blow) {
        blow.value -= blow.to != unit_.at ? abandoned_ : 0;
        if (blow.value > best_.value) {
            best_ = blow;
        }
    }

    bool canStand(Hex hex) {
        if (hex == unit_.at) {
            return true;
        }
        if (unit_.territory || state_.unitAt(hex) != nullptr) {
            return false;
        }
        if (!reach_) {
            reach_.emplace(rules::reachAmongKnown(state_, unit_));
        }
        return reach_->contains(hex);
    }

    std::optional<Hex> firingHex(Hex target) {
        const bool inRange = rules::inRange(type_, unit_.at, target);
        if (type_.indirect() || (inRange && abandoned_ > 0)) {
            return inRange ? std::optional(unit_.at) : std::nullopt;
        }
        std::optional<Hex> best;
        int bestRank = 0;
        for (const Hex hex : hex::neighbours(target)) {
            if (canStand(hex)) {
                const int rank = (2 * rules::coverAt(state_.field(), unit_.type, hex)) -
                                 hex::distance(unit_.at, hex);
                if (!best || rank > bestRank) {
                    best = hex;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    const State& state_;
    const Unit& unit_;
    const UnitType& type_;
    const Worth& worth_;
    int abandoned_;
    std::optional<hex::Reach> reach_;
    Blow best_;
};

} // namespace

Blow bestBlow(const State& state, const Unit& unit, const Worth& worth) {
    const rules::Battlefield& field = state.field();
    const UnitType& type = state.typeOf(unit);
    const int range = strikingRange(type);
    BlowFinder finder(state, unit, worth);
    for (const Unit& other : state.units()) {
        if (!field.allied(other.owner, unit.owner) && type.damage[other.type] > 0 &&
            hex::distance(unit.at, other.at) <= range && !other.aboard() &&
            rules::canHurt(state, unit, other.type)) {
            finder.tryAttack(other);
        }
    }
    if (type.captures) {
        // Properties are listed row by row.
        const auto sites = state.properties();
        auto site = std::ranges::lower_bound(sites, unit.at.y - type.move, {},
                                             [](const rules::Property& p) { return p.at.y; });
        for (; site != sites.end() && site->at.y <= unit.at.y + type.move; ++site) {
            if (hex::distance(unit.at, site->at) <= type.move) {
                finder.tryCapture(*site);
            }
        }
    }
    finder.tryGoal(field.map().goal.capture);
    finder.tryGoal(field.map().goal.keep);
    return finder.best();
}

} // namespace hexmarch::ai::tactics
