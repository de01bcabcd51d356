#include "core/ai/tactics/course.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// What getting on and off costs a capturer, and a fighter, which is no use while it is aboard.
constexpr int capturerTransfer = oneTurn;
constexpr int fighterTransfer = 3 * oneTurn;
constexpr int roundTrip = 3 * oneTurn;

/// Calls `use` with the units of each type in turn.
template <class Use>
void forEachType(std::vector<const Unit*> units, Use use) {
    std::ranges::stable_sort(units, {}, &Unit::type);
    for (auto first = units.begin(); first != units.end();) {
        const auto group = std::ranges::equal_range(units, (*first)->type, {}, &Unit::type);
        use(std::span<const Unit* const>(group.begin(), group.end()));
        first = group.end();
    }
}

} // namespace

Course Navigator::course(Purpose purpose, SlopePtr slope, int rate, const Unit& unit) const {
    return slope->at(unit.at) ? Course{purpose, std::move(slope), rate} : Course{};
}

int Navigator::marchRate(TypeId type, int hp) const {
    const Worth& worth = situation_->worth();
    if (situation_->type(type).captures && situation_->field().map().capturing) {
        return scaled(worth.coins(Weight::Errand), hp + 50, 150);
    }
    return scaled(worth.body(type, hp), situation_->weight(Weight::Advance));
}

std::optional<int> Navigator::fuelToBase(const Unit& unit, Hex from) {
    const UnitType& type = situation_->type(unit.type);
    const hex::Distance way = ways_->service(unit.type)->at(from);
    if (!way || *way == 0) {
        return way;
    }
    return *way + (type.upkeep * ((*way / std::max(type.move, 1)) + 2));
}

bool Navigator::runsShort(const Unit& unit) const {
    const UnitType& type = situation_->type(unit.type);
    return (type.ammo > 0 && unit.ammo * 4 <= type.ammo) ||
           (type.fuel > 0 && unit.fuel * 3 <= type.fuel);
}

Course Navigator::toBase(const Unit& unit) {
    const UnitType& type = situation_->type(unit.type);
    const int rate = 2 * marchRate(unit.type, rules::fullHealth);
    const auto lowOnFuel = [&] {
        const std::optional<int> need = fuelToBase(unit, unit.at);
        return need && unit.fuel < *need + (2 * type.move) + type.upkeep;
    };
    if ((type.ammo > 0 && unit.ammo == 0) ||
        (type.fuel > 0 && unit.fuel < type.fuel && lowOnFuel())) {
        return course(Purpose::Resupply, ways_->service(unit.type), rate, unit);
    }
    if (unit.hp <= situation_->weight(Weight::Retreat) && situation_->field().rules().repair > 0) {
        const SlopePtr slope = ways_->service(unit.type);
        if (slope->at(unit.at).value_or(0) <= 4 * type.move) {
            return course(Purpose::Repair, slope, rate / 2, unit);
        }
    }
    return {};
}

bool Navigator::mayRide(const Unit& unit) {
    if (unit.territory || unit.capture > 0 || unit.load > 0) {
        return false;
    }
    const UnitType& type = situation_->type(unit.type);
    const Errand* errand = type.captures ? errands_->of(unit.id) : nullptr;
    return (type.captures || type.armed()) && unit.hp > situation_->weight(Weight::Retreat) &&
           (errand == nullptr || errand->distance > 3 * type.move);
}

bool Navigator::inService(const Unit& carrier) {
    return !carrier.territory && toBase(carrier).purpose != Purpose::Resupply;
}

int Navigator::queueFor(const Unit& unit, std::span<const Unit* const> carriers) {
    const auto stepsToCarrier = [&](const Unit& passenger) {
        const auto steps = [&](const Unit* carrier) {
            return hex::distance(carrier->at, passenger.at);
        };
        return steps(std::ranges::min(carriers, {}, steps));
    };
    const UnitType& type = situation_->type(carriers.front()->type);
    const int own = stepsToCarrier(unit);
    const auto ahead = std::ranges::count_if(situation_->own(), [&](const Unit* other) {
        return type.canCarry(situation_->type(other->type)) && stepsToCarrier(*other) < own &&
               mayRide(*other);
    });
    return static_cast<int>(ahead / (type.capacity * std::ssize(carriers))) * roundTrip;
}

int Navigator::gainOverWalking(const Unit& unit, std::optional<int> ride) {
    if (!ride) {
        return 0;
    }
    const std::optional<int> walk = ways_->timeAlong(*ways_->work(unit.type), unit.type, unit.at);
    if (!walk) {
        return strandedGain;
    }
    const int transfer = situation_->type(unit.type).captures ? capturerTransfer : fighterTransfer;
    return std::clamp(timeAfterLanding(*walk) - *ride - transfer, 0, strandedGain);
}

int Navigator::gainByCarrier(const Unit& unit, TypeId carrier) {
    if (!situation_->type(carrier).canCarry(situation_->type(unit.type)) || !mayRide(unit)) {
        return 0;
    }
    return gainOverWalking(
        unit, ways_->timeAlong(*ways_->voyage(carrier, unit.type), unit.type, unit.at));
}

int Navigator::gainByBoarding(const Unit& unit, const Unit& carrier) {
    if (carrier.owner != unit.owner || !mayRide(unit) || !inService(carrier)) {
        return 0;
    }
    return gainOverWalking(unit, ways_->timeAlong(*ways_->delivery(carrier.type, unit.type),
                                                  carrier.type, carrier.at));
}

Course Navigator::toCarrier(const Unit& unit) {
    std::vector<const Unit*> carriers;
    for (const Unit* other : situation_->own()) {
        const UnitType& type = situation_->type(other->type);
        // One that is under way with a passenger will not turn back.
        const bool near = hex::distance(other->at, unit.at) <= situation_->type(unit.type).move;
        if (other->load < type.capacity && (other->load == 0 || near) &&
            type.canCarry(situation_->type(unit.type)) && inService(*other)) {
            carriers.push_back(other);
        }
    }
    Course best;
    if (carriers.empty() || !mayRide(unit)) {
        return best;
    }
    int most = 0;
    forEachType(std::move(carriers), [&](std::span<const Unit* const> group) {
        if (gainByCarrier(unit, group.front()->type) <= most) {
            return;
        }
        const SlopePtr slope = ways_->boarding(group, unit.type);
        const std::optional<int> ride = ways_->timeAlong(*slope, unit.type, unit.at);
        const int gain = ride ? gainOverWalking(unit, *ride + queueFor(unit, group)) : 0;
        if (gain > most) {
            most = gain;
            best = {Purpose::Ride, slope, marchRate(unit.type, unit.hp), group.front()->type};
        }
    });
    return best;
}

Course Navigator::toPassengers(const Unit& carrier) {
    std::vector<const Unit*> waiting;
    std::ranges::copy_if(situation_->own(), std::back_inserter(waiting),
                         [&](const Unit* unit) { return gainByCarrier(*unit, carrier.type) > 0; });
    Course best;
    std::optional<int> least;
    forEachType(std::move(waiting), [&](std::span<const Unit* const> group) {
        const TypeId passenger = group.front()->type;
        const SlopePtr fetch = ways_->fetching(carrier.type, group);
        // A fighter's slope starts higher than a capturer's, so capturers are fetched first.
        if (const hex::Distance way = fetch->at(carrier.at); way && (!least || *way < *least)) {
            least = way;
            best = {Purpose::Fetch, fetch, marchRate(passenger, rules::fullHealth)};
            std::ranges::copy_if(
                group, std::back_inserter(best.stranded),
                [work = ways_->work(passenger)](const Unit* unit) { return !work->at(unit->at); });
        }
    });
    return best;
}

Course Navigator::toWork(const Unit& unit) {
    const UnitType& type = situation_->type(unit.type);
    const int rate = marchRate(unit.type, unit.hp);
    if (type.captures) {
        if (const Errand* errand = errands_->of(unit.id)) {
            return {Purpose::Errand, errands_->slopeTo(errand->site, unit.type), rate};
        }
        if (Course open = course(Purpose::Expand, errands_->slopeToOpen(unit.type), rate / 2, unit);
            open.slope) {
            return open;
        }
    }
    if (type.supplies) {
        std::vector<const Unit*> needy;
        std::ranges::copy_if(situation_->own(), std::back_inserter(needy), [&](const Unit* other) {
            return other->id != unit.id && runsShort(*other);
        });
        if (!needy.empty()) {
            return course(Purpose::Supply, ways_->toUnits(unit.type, needy), 2 * rate, unit);
        }
    }
    if (type.armed() || type.capacity == 0) {
        return course(Purpose::Fight, ways_->front(unit.type), rate, unit);
    }
    return {};
}

Course Navigator::courseOf(const Unit& unit) {
    if (unit.territory) {
        return {};
    }
    const UnitType& type = situation_->type(unit.type);
    Course chosen = unit.capture > 0 ? Course{} : toBase(unit);
    if (unit.load > 0 && chosen.purpose != Purpose::Resupply) {
        const std::vector<const Unit*> cargo = situation_->state().cargoOf(unit);
        int rate = marchRate(unit.type, unit.hp);
        for (const Unit* passenger : cargo) {
            rate += marchRate(passenger->type, passenger->hp);
        }
        chosen =
            course(Purpose::Deliver, ways_->delivery(unit.type, cargo.front()->type), rate, unit);
    }
    if (!chosen.slope && unit.load == 0 && type.capacity > 0) {
        chosen = toPassengers(unit);
    }
    if (!chosen.slope) {
        chosen = toCarrier(unit);
    }
    if (!chosen.slope) {
        chosen = toWork(unit);
    }
    if (!chosen.slope && !situation_->holdsOut()) {
        const int rate = marchRate(unit.type, unit.hp) / 8;
        chosen = course(Purpose::Stand, ways_->service(unit.type), rate, unit);
    }
    return chosen;
}

} // namespace hexmarch::ai::tactics
