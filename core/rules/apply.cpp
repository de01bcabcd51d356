// What each event does to a position.

#include "core/rules/state.hpp"

namespace hexmarch::rules {

struct State::Applier {
    State& state;

    [[nodiscard]] Unit& unit(UnitId id) const {
        return state.units_[state.unit(id) - state.units_.data()];
    }
    void pay(PlayerId player, int amount) const {
        int& funds = state.players_[player].funds;
        funds = static_cast<int>(std::min<std::int64_t>(std::int64_t{funds} + amount, maxFunds));
    }

    void operator()(const event::Stepped& e) const {
        Unit& mover = unit(e.unit);
        state.lift(mover);
        mover.at = e.to;
        mover.capture = 0;
        mover.fuel = std::max(0, mover.fuel - e.cost);
        state.setDown(mover);
        if (mover.load > 0) {
            for (Unit& cargo : state.units_) {
                cargo.at = cargo.carrier == mover.id ? e.to : cargo.at;
            }
        }
    }
    void operator()(const event::Finished& e) const { unit(e.unit).readiness = e.readiness; }
    void operator()(const event::Fired& e) const {
        Unit& shooter = unit(e.unit);
        shooter.ammo = std::max(0, shooter.ammo - 1);
    }
    void operator()(const event::Damaged& e) const { unit(e.unit).hp -= e.damage; }
    void operator()(const event::Destroyed& e) const {
        if (const std::optional<UnitId> carrier = unit(e.unit).carrier) {
            unit(*carrier).load -= 1;
        }
        state.erase(e.unit);
    }
    void operator()(const event::Besieged& e) const { unit(e.unit).capture = e.points; }
    void operator()(const event::Captured& e) const {
        Property& property = state.properties_[*state.field_->siteAt(e.at)];
        property.owner = e.owner;
        property.kind = property.kind == Terrain::Hq ? Terrain::Town : property.kind;
        if (const Unit* captor = state.unitAt(e.at); captor != nullptr && e.owner) {
            unit(captor->id).capture = 0;
        }
    }
    void operator()(const event::Boarded& e) const {
        unit(e.unit).carrier = e.carrier;
        unit(e.carrier).load += 1;
    }
    void operator()(const event::Unloaded& e) const {
        Unit& cargo = unit(e.unit);
        unit(*cargo.carrier).load -= 1;
        cargo.carrier.reset();
        cargo.at = e.to;
        cargo.readiness = Readiness::Done;
        state.setDown(cargo);
    }
    void operator()(const event::Joined& e) const {
        const Unit& joiner = unit(e.unit);
        Unit& host = unit(e.into);
        const UnitType& type = state.typeOf(host);
        host.hp = std::min(fullHealth, host.hp + joiner.hp);
        host.fuel = std::min(type.fuel, host.fuel + joiner.fuel);
        host.ammo = std::min(type.ammo, host.ammo + joiner.ammo);
        host.readiness = Readiness::Done;
        pay(host.owner, e.refund);
        state.erase(e.unit);
    }
    void operator()(const event::Built& e) const {
        pay(e.unit.owner, -e.cost);
        state.insert(e.unit);
    }
    void operator()(const event::Arrived& e) const { state.insert(e.unit); }
    void operator()(const event::TurnStarted& e) const {
        state.toMove_ = e.player;
        state.day_ = e.day;
        for (Unit& each : state.units_) {
            each.readiness = Readiness::Ready;
        }
    }
    void operator()(const event::Paid& e) const { pay(e.player, e.amount); }
    void operator()(const event::Serviced& e) const {
        Unit& served = unit(e.unit);
        served.hp += e.health;
        served.fuel = state.typeOf(served).fuel;
        served.ammo = state.typeOf(served).ammo;
        pay(served.owner, -e.cost);
    }
    void operator()(const event::FuelBurnt& e) const { unit(e.unit).fuel -= e.fuel; }
    void operator()(const event::Roused& e) const { unit(e.unit).territory.reset(); }
    void operator()(const event::Defeated& e) const { state.players_[e.player].alive = false; }
    void operator()(const event::GameOver& e) const { state.outcome_ = e.outcome; }
    void operator()(const event::Appeared& e) const { state.insert(e.unit); }
    void operator()(const event::Vanished& e) const { state.erase(e.unit); }
    void operator()(const event::Ambushed& /*news only*/) const {}
    void operator()(const event::Announced& /*news only*/) const {}
};

void State::apply(const Event& event) {
    std::visit(Applier{*this}, event);
}

} // namespace hexmarch::rules
