// The one table of what fog hides of each event.

#include "core/rules/witness.hpp"

namespace hexmarch::rules {
namespace {

class Witness {
public:
    Witness(const State& before, PlayerId viewer, const Sight& sight)
        : before_(before), viewer_(viewer), sight_(sight) {}

    Events seen;

    void operator()(const event::Stepped& e) {
        const bool wasShown = shown(e.unit);
        mover_ = current(e.unit);
        mover_->at = e.to;
        mover_->capture = 0;
        mover_->fuel = std::max(0, mover_->fuel - e.cost);
        if (wasShown) {
            seen.push_back(shown(e.unit) ? Event(e) : event::Vanished{e.unit});
        } else {
            keepIf(shown(e.unit), event::Appeared{asSeenByEnemy(*mover_)});
        }
    }
    void operator()(const event::Ambushed& e) {
        if (ours(e.unit) && !sight_.covers(e.enemy)) {
            seen.emplace_back(event::Appeared{asSeenByEnemy(*before_.unitAt(e.enemy))});
        }
        keepIf(ours(e.unit) || (shown(e.unit) && sight_.covers(e.enemy)), e);
    }
    void operator()(const event::Fired& e) {
        keepIf(ours(e.unit) || (shown(e.unit) && sight_.covers(e.target)), e);
    }
    void operator()(const event::Captured& e) {
        keepIf(sight_.covers(e.at) || (e.owner && allied(*e.owner)), e);
    }
    void operator()(const event::Boarded& e) {
        keepIf(shown(e.unit), ours(e.unit) ? Event(e) : event::Vanished{e.unit});
        mover_ = current(e.unit);
        mover_->carrier = e.carrier;
    }
    void operator()(const event::Unloaded& e) {
        Unit cargo = current(e.unit);
        cargo.at = e.to;
        cargo.carrier.reset();
        cargo.readiness = Readiness::Done;
        keepIf(ours(e.unit) || sight_.covers(e.to),
               ours(e.unit) ? Event(e) : event::Appeared{cargo});
        newcomers_.push_back(cargo);
    }
    void operator()(event::Joined e) {
        e.refund = ours(e.unit) ? e.refund : 0;
        keepIf(shown(e.unit), e);
    }
    void operator()(event::Built e) {
        newcomers_.push_back(e.unit);
        e.cost = ours(e.unit.id) ? e.cost : 0;
        keepIf(shown(e.unit.id), e);
    }
    void operator()(const event::Arrived& e) {
        newcomers_.push_back(e.unit);
        keepIf(shown(e.unit.id), ours(e.unit.id) ? e : event::Arrived{asSeenByEnemy(e.unit)});
    }
    void operator()(event::Serviced e) {
        e.cost = ours(e.unit) ? e.cost : 0;
        keepIf(shown(e.unit), e);
    }
    void operator()(const event::Paid& e) { keepIf(allied(e.player), e); }
    void operator()(const event::Announced& e) { keepIf(allied(e.player), e); }

    // Everybody hears these.
    void operator()(const event::TurnStarted& e) { seen.emplace_back(e); }
    void operator()(const event::Defeated& e) { seen.emplace_back(e); }
    void operator()(const event::GameOver& e) { seen.emplace_back(e); }
    void operator()(const event::Appeared& e) { seen.emplace_back(e); }

    // The rest befall one unit, and show if it does.
    void operator()(const auto& e) { keepIf(shown(e.unit), e); }

private:
    void keepIf(bool visible, const Event& event) {
        if (visible) {
            seen.push_back(event);
        }
    }
    [[nodiscard]] const Unit& current(UnitId id) const {
        if (mover_ && mover_->id == id) {
            return *mover_;
        }
        const auto found = std::ranges::find(newcomers_, id, &Unit::id);
        return found != newcomers_.end() ? *found : *before_.unit(id);
    }
    [[nodiscard]] bool allied(PlayerId player) const {
        return before_.field().allied(player, viewer_);
    }
    [[nodiscard]] bool ours(UnitId id) const { return allied(current(id).owner); }
    [[nodiscard]] bool shown(UnitId id) const {
        const Unit& unit = current(id);
        return allied(unit.owner) || (!unit.aboard() && sight_.covers(unit.at));
    }

    const State& before_;
    PlayerId viewer_;
    const Sight& sight_;
    // The units that are no longer as `before_` has them.
    std::optional<Unit> mover_;
    std::vector<Unit> newcomers_;
};

} // namespace

Events witness(const State& before, const Events& events, PlayerId viewer) {
    return witness(before, events, viewer, Sight(before, viewer));
}

Events witness(const State& before, const Events& events, PlayerId viewer, const Sight& sight) {
    if (!before.field().map().fog) {
        return events;
    }
    Witness observer(before, viewer, sight);
    for (const Event& event : events) {
        std::visit(observer, event);
    }
    return std::move(observer.seen);
}

} // namespace hexmarch::rules
