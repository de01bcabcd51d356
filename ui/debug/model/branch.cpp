#include "ui/debug/model/branch.hpp"

#include <ranges>

namespace hexmarch::debug {

namespace {

rules::Moment changed(const rules::Moment& moment, const rules::Events& changes) {
    return moment.altered(moment.state().field().shared_from_this(), changes);
}

Result<> roomFor(const rules::State& state, rules::TypeId type, Hex at) {
    if (state.unitAt(at)) {
        return failure(phrase("A unit already stands at %1.").with(at));
    }
    if (!state.field().costsFor(type).at(at)) {
        return failure(phrase("%1 cannot stand on %2.")
                           .with(rules::labelOf(state.rules().units[type]),
                                 rules::labelOf(state.field().terrain(at))));
    }
    return {};
}

/// The unit on the hex, and after it all that it carries.
Result<std::vector<rules::Unit>> partyAt(const rules::State& state, Hex at) {
    const rules::Unit* unit = state.unitAt(at);
    if (!unit) {
        return failure(phrase("There is no unit at %1.").with(at));
    }
    std::vector party{*unit};
    for (std::size_t next = 0; next < party.size(); ++next) {
        for (const rules::Unit* cargo : state.cargoOf(party[next])) {
            party.push_back(*cargo);
        }
    }
    return party;
}

} // namespace

Result<rules::Moment> withTerrain(const rules::Moment& moment, Hex at, rules::Terrain terrain) {
    const rules::State& state = moment.state();
    if (state.propertyAt(at) || rules::isProperty(terrain)) {
        return failure(phrase("A branch keeps the map's properties. Change the owner instead."));
    }
    if (const rules::Unit* unit = state.unitAt(at);
        unit && !state.rules().movementOf(unit->type).cost[terrain]) {
        return failure(phrase("%1 stands there. Move it or remove it first.")
                           .with(rules::labelOf(*unit, state.rules())));
    }
    rules::Map map = state.field().map();
    map.terrain[at] = terrain;
    // Units that the map would set down there could no longer stand on it.
    const auto isThere = [&](const rules::Placement& unit) { return unit.at == at; };
    for (rules::Side& side : map.players) {
        std::erase_if(side.units, isThere);
    }
    for (rules::Wave& wave : map.waves) {
        std::erase_if(wave.units, isThere);
    }
    return rules::Battlefield::make(std::move(map), state.rules()).map([&](const auto& field) {
        return moment.altered(field, {});
    });
}

Result<rules::Moment> withoutUnitAt(const rules::Moment& moment, Hex at) {
    return partyAt(moment.state(), at).map([&](const std::vector<rules::Unit>& party) {
        rules::Events changes;
        for (const rules::Unit& unit : party | std::views::reverse) {
            changes.emplace_back(rules::event::Vanished{unit.id});
        }
        return changed(moment, changes);
    });
}

Result<rules::Moment> withNewUnit(const rules::Moment& moment, Hex at, rules::TypeId type,
                                  rules::PlayerId owner) {
    const rules::State& state = moment.state();
    if (!state.alive(owner) || state.unitCount(owner) >= rules::maxUnitsPerPlayer) {
        return failure(phrase("That side can have no more units."));
    }
    const rules::UnitType& kind = state.rules().units[type];
    return roomFor(state, type, at).map([&] {
        return changed(moment, {rules::event::Arrived{{.id = state.nextId(owner),
                                                       .type = type,
                                                       .owner = owner,
                                                       .at = at,
                                                       .fuel = kind.fuel,
                                                       .ammo = kind.ammo}}});
    });
}

Result<rules::Moment> withUnitMoved(const rules::Moment& moment, Hex from, Hex to) {
    const rules::State& state = moment.state();
    const Result<std::vector<rules::Unit>> party = partyAt(state, from);
    if (!party) {
        return failure(party.error());
    }
    const rules::Unit& unit = party->front();
    return roomFor(state, unit.type, to).map([&] {
        return changed(moment, {rules::event::Stepped{unit.id, from, to, 0}});
    });
}

Result<rules::Moment> withNextOwner(const rules::Moment& moment, Hex at) {
    const rules::State& state = moment.state();
    const rules::Property* property = state.propertyAt(at);
    if (!property) {
        return failure(phrase("There is no property at %1.").with(at));
    }
    if (property->kind == rules::Terrain::Hq) {
        return failure(phrase("An HQ changes hands only by capture."));
    }
    std::optional<rules::PlayerId> owner;
    for (int next = state.field().playerCount() - 1; next > property->owner.value_or(-1); --next) {
        owner = state.alive(next) ? next : owner;
    }
    return changed(moment, {rules::event::Captured{at, owner, property->owner}});
}

rules::Moment withFunds(const rules::Moment& moment, int funds) {
    const rules::PlayerId player = moment.state().toMove();
    return changed(moment, {rules::event::Paid{player, funds - moment.state().funds(player)}});
}

Result<std::vector<Subject>> playOut(const Branch& branch, const std::stop_token& stop) {
    std::vector<Subject> steps;
    std::shared_ptr<const rules::Moment> moment = branch.moment;
    for (int turn = 0; turn < branch.turns && !moment->state().outcome(); ++turn) {
        const rules::PlayerId side = moment->state().toMove();
        const Mind& mind = branch.minds[side];
        const Result<std::unique_ptr<ai::Player>> player = mind.make();
        if (!player) {
            return failure(player.error());
        }
        ai::Plan plan;
        while (moment->state().toMove() == side && !moment->state().outcome()) {
            auto question = std::make_shared<const ai::Question>(
                ai::Question{moment->view(side), std::move(plan), branch.seed});
            ai::Thought thought = question->askOf(**player, {.stop = stop});
            if (stop.stop_requested()) {
                return steps;
            }
            auto next = std::make_shared<rules::Moment>(*moment);
            if (const auto played = next->play(thought.decision.order); !played) {
                return failure(
                    rules::describe(played.error(), thought.decision.order, moment->state()));
            }
            plan = std::move(thought.plan);
            steps.push_back({Subject::Origin::Branch, branch.index, std::exchange(moment, next),
                             mind, std::move(thought.decision), std::move(question)});
        }
    }
    return steps;
}

bool sameActor(const rules::Order& a, const rules::Order& b) {
    if (a.movesUnit() || b.movesUnit()) {
        return a.unit == b.unit;
    }
    return a.action == b.action && a.to == b.to;
}

std::vector<Pairing> pairUp(std::span<const rules::Entry> history, int from, int to,
                            std::span<const Subject> steps) {
    using Turn = std::pair<int, rules::PlayerId>;
    const auto turnOf = [&](const Pairing& pairing) {
        return pairing.branched
                   ? Turn(steps[*pairing.branched].state().day(), steps[*pairing.branched].player())
                   : Turn(history[*pairing.real].day, history[*pairing.real].player);
    };
    std::vector<Pairing> pairings(steps.size());
    for (int step = 0; step < std::ssize(steps); ++step) {
        pairings[step].branched = step;
    }
    if (pairings.empty()) {
        return pairings;
    }
    const Turn first = turnOf(pairings.front());
    const Turn last = turnOf(pairings.back());
    for (int real = from; real < to && turnOf({real}) <= last; ++real) {
        const auto partner = std::ranges::find_if(pairings, [&](const Pairing& pairing) {
            return !pairing.real && turnOf(pairing) == turnOf({real}) &&
                   sameActor(steps[*pairing.branched].decision.order, history[real].order);
        });
        if (partner != pairings.end()) {
            partner->real = real;
        } else if (turnOf({real}) >= first) {
            pairings.push_back({real});
        }
    }
    std::ranges::stable_sort(pairings, {}, [&](const Pairing& pairing) {
        const rules::Order& order = pairing.branched ? steps[*pairing.branched].decision.order
                                                     : history[*pairing.real].order;
        return std::pair(turnOf(pairing), order.action == rules::Action::End);
    });
    return pairings;
}

} // namespace hexmarch::debug
