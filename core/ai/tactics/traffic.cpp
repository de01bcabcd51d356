#include "core/ai/tactics/traffic.hpp"

#include "core/rules/movement.hpp"

namespace hexmarch::ai::tactics {

Traffic::Traffic(Situation& situation, Errands& errands, Ways& ways, const Unit& unit,
                 const Course& course)
    : now_(situation), unit_(unit), type_(situation.type(unit.type)), course_(course) {
    findLanes(errands);
    findBeaches(ways);
    for (const Unit* passenger : course.stranded) {
        if (hex::distance(passenger->at, unit.at) <= type_.move + now_.type(passenger->type).move) {
            pickUps_.push_back(rules::reachAmongKnown(now_.state(), *passenger));
        }
    }
}

void Traffic::findLanes(Errands& errands) {
    if (type_.captures || !now_.field().map().capturing) {
        return;
    }
    for (const Unit* other : now_.own()) {
        const UnitType& kind = now_.type(other->type);
        if (!kind.captures || !rules::canMove(*other) || other->capture > 0 ||
            hex::distance(other->at, unit_.at) > kind.move) {
            continue;
        }
        const Errand* errand = errands.of(other->id);
        if (errand == nullptr) {
            continue;
        }
        const SlopePtr slope = errands.slopeTo(errand->site, other->type);
        std::vector<Hex> ahead;
        int free = 0;
        rules::reachAmongKnown(now_.state(), *other).forEach([&](Hex hex) {
            if (slope->at(hex).value_or(errand->distance) < errand->distance) {
                const Unit* occupant = now_.state().unitAt(hex);
                free += occupant == nullptr ? 1 : 0;
                ahead.push_back(hex);
            }
        });
        if (free <= 1) {
            lanes_.insert(lanes_.end(), ahead.begin(), ahead.end());
        }
    }
}

void Traffic::findBeaches(Ways& ways) {
    if (type_.captures || unit_.load > 0) {
        return;
    }
    for (const Unit* carrier : now_.own()) {
        const int move = now_.type(carrier->type).move;
        if (carrier->load == 0 || hex::distance(carrier->at, unit_.at) > type_.move + (2 * move)) {
            continue;
        }
        const TypeId cargo = now_.state().cargoOf(*carrier).front()->type;
        // The slopes are dear, and matter only with an islet near.
        bool isletNear = false;
        now_.field().shape().forEachWithin(unit_.at, type_.move + 1, [&](Hex hex) {
            isletNear = isletNear || now_.onIslet(cargo, hex);
        });
        if (!isletNear) {
            continue;
        }
        const SlopePtr delivery = ways.delivery(carrier->type, cargo);
        if (!delivery->at(carrier->at)) {
            continue;
        }
        hex::Route route;
        const Hex landing = delivery->descend(carrier->at, route);
        const SlopePtr work = ways.work(cargo);
        now_.field().shape().forEachWithin(landing, 2, [&](Hex hex) {
            if (work->at(hex) && now_.onIslet(cargo, hex)) {
                hex::forEachWithin(hex, 1, [&](Hex near) { beaches_.push_back(near); });
            }
        });
    }
}

/// A ship can be boarded on few hexes, and its passenger must leave them to it.
bool Traffic::takesPier(Hex to) const {
    const rules::Movement& afloat = now_.field().rules().movementOf(course_.carrier);
    return course_.purpose == Purpose::Ride && !afloat.cost[rules::Terrain::Plains] &&
           afloat.cost[now_.field().terrain(to)] &&
           now_.state().unitAt(to) == (to == unit_.at ? &unit_ : nullptr);
}

void Traffic::addTo(Option& option, Hex to) const {
    const int blocking = now_.worth().coins(Weight::InTheWay);
    const bool pier = takesPier(to);
    // On an islet there may be no other pier, and nowhere else to wait but a factory.
    if ((pier && now_.onIslet(unit_.type, to)) || std::ranges::count(beaches_, to) > 0) {
        option.add(Factor::InTheWay, -2 * std::max(blocking, course_.rate));
    } else if (pier || std::ranges::count(lanes_, to) > 0) {
        option.add(Factor::InTheWay, -std::max(blocking / 2, course_.rate));
    }
    // The pier that the slope leads to may be taken, and the only other may be a factory.
    if (std::ranges::any_of(pickUps_,
                            [&](const hex::Reach& reach) { return reach.contains(to); })) {
        option.add(Factor::Ride, course_.rate);
        option.add(Factor::InTheWay, -scaled(option[Factor::InTheWay], 90));
    }
}

} // namespace hexmarch::ai::tactics
