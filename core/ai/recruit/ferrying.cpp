// Getting units to what they cannot walk to.

#include "core/ai/recruit/deliberation.hpp"
#include "core/rules/movement.hpp"

namespace hexmarch::ai::recruit {

const std::vector<Deliberation::Ferry>& Deliberation::ferries() {
    if (ferries_) {
        return *ferries_;
    }
    std::vector<Ferry>& found = ferries_.emplace();
    const std::vector<rules::UnitType>& types = state_.rules().units;
    for (const Unit* unit : army_) {
        if (types[unit->type].capacity > 0 && !unit->aboard()) {
            found.push_back({unit->type, unit->at});
        }
    }
    for (const Property& site : state_.properties()) {
        for (TypeId type = 0;
             site.owner == view_.player() && field_.produces(site.kind) && type < std::ssize(types);
             ++type) {
            if (types[type].capacity > 0 && types[type].builtAt == site.kind) {
                found.push_back({type, site.at});
            }
        }
    }
    return found;
}

/// One ferry of each type in each region, which stands for them all.
const std::vector<Deliberation::Ferry>& Deliberation::fleet() {
    if (!fleet_) {
        fleet_.emplace();
        const auto group = [&](Ferry ferry) { return groupOf(ferry.type, ferry.at); };
        for (const Ferry ferry : ferries()) {
            if (std::ranges::find(*fleet_, group(ferry), group) == fleet_->end()) {
                fleet_->push_back(ferry);
            }
        }
    }
    return *fleet_;
}

/// What a unit of this type might be carried to. For a capturer: towns that nobody is walking to,
/// or failing those the HQ. For the rest, or failing both: the hexes beside its prey.
const Deliberation::Goals& Deliberation::goalsAbroad(TypeId cargo) {
    const auto [entry, fresh] = goalsAbroad_.try_emplace(cargo);
    Goals& abroad = entry->second;
    const auto carries = [&](Ferry ferry) {
        return state_.rules().units[ferry.type].canCarry(state_.rules().units[cargo]);
    };
    if (!fresh || std::ranges::none_of(fleet(), carries)) {
        return abroad;
    }
    std::vector<Hex>& goals = abroad.hexes;
    const hex::Regions& regions = atlas_.regions(cargo);
    std::vector<std::optional<bool>> landable(regions.tableSize());
    std::vector<int> counts(regions.tableSize());
    const auto offer = [&](Hex goal) {
        std::optional<bool>& known = landable[regions.at(goal)];
        if (!known) {
            known = std::ranges::any_of(fleet(), [&](Ferry ferry) {
                return carries(ferry) && atlas_.canLand(ferry.type, ferry.at, cargo, goal);
            });
        }
        if (*known) {
            goals.push_back(goal);
            if (counts[regions.at(goal)]++ == 0) {
                abroad.byRegion.emplace_back(goal, 0);
            }
        }
    };
    for (const bool towns : {true, false}) {
        // A town under an enemy may never be cleared, so it does not keep the HQ waiting.
        const bool needed =
            captures(cargo) && std::ranges::all_of(goals, [&](Hex at) { return enemyAt(at); });
        for (std::size_t site = 0; needed && site < field_.sites().size(); ++site) {
            const Property& property = state_.properties()[site];
            if (wanted(&property) && isTown(property) == towns && claims()[site].unit == nullptr) {
                offer(property.at);
            }
        }
    }
    for (const Unit* enemy : goals.empty() ? std::span(enemies_) : std::span<const Unit*>()) {
        if (state_.rules().units[cargo].damage[enemy->type] > 0) {
            field_.shape().forEachWithin(enemy->at, 1, [&](Hex hex) {
                if (hex != enemy->at) {
                    offer(hex);
                }
            });
        }
    }
    for (auto& [goal, count] : abroad.byRegion) {
        count = counts[regions.at(goal)];
    }
    return abroad;
}

bool Deliberation::ferryServes(Ferry ferry, TypeId cargo, Hex cargoAt, Hex goal) {
    return !atlas_.connected(cargo, cargoAt, goal) &&
           state_.rules().units[ferry.type].canCarry(state_.rules().units[cargo]) &&
           atlas_.canLand(ferry.type, ferry.at, cargo, goal) &&
           atlas_.canBoard(ferry.type, ferry.at, cargo, cargoAt);
}

int Deliberation::goalsServed(Ferry ferry, TypeId cargo, Hex cargoAt) {
    int served = 0;
    for (const auto& [goal, count] : goalsAbroad(cargo).byRegion) {
        served += ferryServes(ferry, cargo, cargoAt, goal) ? count : 0;
    }
    return served;
}

/// Whether it has nothing to walk to, and this ferry could take it to something.
bool Deliberation::needsFerry(TypeId cargo, Hex cargoAt, Ferry ferry) {
    if (!state_.rules().units[ferry.type].canCarry(state_.rules().units[cargo])) {
        return false;
    }
    const auto [need, fresh] =
        ferryNeeds_.try_emplace({cargo, atlas_.regions(cargo).at(cargoAt), ferry.type,
                                 atlas_.regions(ferry.type).at(ferry.at)});
    if (fresh) {
        const auto onFoot = [&](const std::pair<Hex, int>& goals) {
            return atlas_.connected(cargo, cargoAt, goals.first);
        };
        need->second = std::ranges::none_of(goalsAbroad(cargo).byRegion, onFoot) &&
                       goalsServed(ferry, cargo, cargoAt) > 0;
    }
    return need->second;
}

bool Deliberation::isPassenger(const Unit& unit, Ferry ferry) {
    return !unit.aboard() && !unit.territory && unit.capture == 0 &&
           state_.typeOf(unit).capacity == 0 && needsFerry(unit.type, unit.at, ferry) &&
           !claimOf(unit);
}

bool Deliberation::townAwaitsFerry(const Unit& unit) {
    return std::ranges::any_of(goalsAbroad(unit.type).hexes, [&](Hex goal) {
        return !enemyAt(goal) && !atlas_.connected(unit.type, unit.at, goal) &&
               std::ranges::any_of(ferries(), [&](Ferry ferry) {
                   const rules::UnitType& type = state_.rules().units[ferry.type];
                   return (type.fuel == 0 || hex::distance(ferry.at, goal) < type.fuel / 2) &&
                          ferryServes(ferry, unit.type, unit.at, goal);
               });
    });
}

/// Both work out the same hex, and each step that either takes makes it only better.
std::optional<Hex> Deliberation::meetingPoint(const Unit& carrier, const Unit& passenger) {
    Survey& sailed = atlas_.from(carrier.type, carrier.at);
    std::optional<Hex> best;
    int least = Survey::unlimited;
    for (hex::Flood walk(atlas_.costs(passenger.type), passenger.at);
         walk.advance() && 2 * walk.cost() <= least;) {
        for (const hex::Cell cell : walk.ring()) {
            const Hex hex = field_.shape().hexOf(cell);
            const int ashore = (2 * walk.cost()) + (wanted(state_.propertyAt(cell)) ? 20 : 0);
            const hex::Distance afloat =
                vacantFor(carrier, hex) ? sailed.at(hex, least - ashore) : std::nullopt;
            if (afloat && (!best || std::tuple(ashore + *afloat, hex.y, hex.x) <
                                        std::tuple(least, best->y, best->x))) {
                best = hex;
                least = ashore + *afloat;
            }
        }
    }
    return best;
}

Deliberation::Errand Deliberation::catchFerry(const Unit& unit) {
    const Unit* nearest = nullptr;
    for (const Unit* carrier : army_) {
        if (!carrier->aboard() && carrier->load < state_.typeOf(*carrier).capacity &&
            isPassenger(unit, {carrier->type, carrier->at}) &&
            (nearest == nullptr ||
             hex::distance(unit.at, carrier->at) < hex::distance(unit.at, nearest->at))) {
            nearest = carrier;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    if (reachAmongKnown(state_, unit).contains(nearest->at)) {
        return march(unit, nearest->at, Order::board(unit.id, nearest->at), [&](int) {
            return phrase("%1 cannot walk to its goal, and boards %2.")
                .with(name(unit), name(*nearest));
        });
    }
    const std::optional<Hex> meeting =
        nearest->load == 0 ? meetingPoint(*nearest, unit) : std::nullopt;
    // Close by, it leaves the hex free for the carrier.
    if (!meeting || reachAmongKnown(state_, unit).contains(*meeting)) {
        return meeting && !inTheWay(unit.at)
                   ? Errand(march(
                         unit, unit.at, Order::wait(unit.id, unit.at),
                         [&](int) {
                             return phrase("%1 waits for %2.").with(name(unit), name(*nearest));
                         }))
                   : std::nullopt;
    }
    return march(unit, *meeting, Order::wait(unit.id, advance(unit, *meeting, false)),
                 [&](int distance) {
                     return phrase("%1 goes to meet %2 at %3: %4 move away.")
                         .with(name(unit), name(*nearest), *meeting, distance);
                 });
}

Deliberation::Errand Deliberation::fetch(const Unit& carrier) {
    if (state_.typeOf(carrier).capacity == 0 || carrier.load > 0) {
        return std::nullopt;
    }
    std::vector<const Unit*> waiting;
    std::ranges::copy_if(army_, std::back_inserter(waiting), [&](const Unit* unit) {
        return isPassenger(*unit, {carrier.type, carrier.at});
    });
    std::ranges::stable_sort(waiting, {},
                             [&](const Unit* unit) { return hex::distance(unit->at, carrier.at); });
    for (const Unit* passenger : waiting) {
        if (const std::optional<Hex> meeting = meetingPoint(carrier, *passenger)) {
            return march(carrier, *meeting,
                         Order::wait(carrier.id, advance(carrier, *meeting, true)),
                         [&](int distance) {
                             return phrase("%1 goes to pick up %2 at %3: %4 move away.")
                                 .with(name(carrier), name(*passenger), *meeting, distance);
                         });
        }
    }
    return std::nullopt;
}

Deliberation::Errand Deliberation::deliver(const Unit& carrier) {
    if (carrier.load == 0) {
        return std::nullopt;
    }
    const Unit& cargo = *state_.cargoOf(carrier).front();
    const std::vector<Hex>& goals = goalsAbroad(cargo.type).hexes;
    const auto walk = hex::DistanceField::to(atlas_.costs(cargo.type), goals);
    Survey& voyage = atlas_.from(carrier.type, carrier.at);
    const hex::Reach reach = reachAmongKnown(state_, carrier);
    const rules::UnitType& type = state_.typeOf(carrier);
    const bool aimless = goals.empty();
    std::optional<Order> best;
    int least = 0;
    field_.shape().forEach([&](Hex from) {
        const hex::Distance sailed = voyage.at(from);
        if (!sailed || (best && *sailed >= least) || !vacantFor(carrier, from) ||
            (from != carrier.at && !canMove(carrier))) {
            return;
        }
        for (const Hex target : hex::neighbours(from)) {
            // With nowhere to go, any ground will do.
            const hex::Distance walked =
                aimless ? atlas_.costs(cargo.type).at(target) : walk.at(target);
            if (!walked || state_.unitAt(target) != nullptr) {
                continue;
            }
            const bool blocks = inTheWay(from) || (inTheWay(target) && !captures(cargo.type));
            const int cost = *sailed + (3 * *walked) + (reach.contains(from) ? 0 : type.move) +
                             (blocks ? type.move : 0);
            if (!best || cost < least) {
                best = Order::unload(carrier.id, from, target,
                                     carrier.load > 1 ? std::optional(cargo.id) : std::nullopt);
                least = cost;
            }
        }
    });
    const int left = best ? *voyage.at(best->to) : 0;
    if (!best || (type.fuel > 0 && carrier.fuel < left + (type.upkeep * left / type.move))) {
        return std::nullopt;
    }
    if (reach.contains(best->to)) {
        return march(carrier, best->target, *best, [&](int) {
            return phrase("%1 sets %2 down at %3.").with(name(carrier), name(cargo), best->target);
        });
    }
    return march(carrier, best->to, Order::wait(carrier.id, advance(carrier, best->to, true)),
                 [&](int distance) {
                     return phrase("%1 carries %2 towards %3: %4 move away.")
                         .with(name(carrier), name(cargo), best->target, distance);
                 });
}

} // namespace hexmarch::ai::recruit
