#include "core/ai/tactics/scorer.hpp"

#include "core/base/random.hpp"
#include "core/rules/legal.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// Careful when outnumbered, bold when ahead, and less patient as the days pass.
int cautionOf(const Situation& now, Hex at, int temper) {
    const int balance = ((2 * now.balanceAt(at)) + now.balance()) / 3;
    const int nerve = std::max(100 - scaled(2 * balance, now.weight(Weight::Courage)), 10);
    return now.afterPatience(scaled(scaled(now.weight(Weight::Caution), temper), nerve));
}

std::vector<std::pair<Hex, int>> postsNear(const Situation& now, const Unit& unit) {
    std::vector<std::pair<Hex, int>> posts;
    const auto offer = [&](Hex hex, int value) {
        const auto threatens = [&](const Unit* enemy) {
            return hex::distance(enemy->at, hex) <= now.type(enemy->type).move &&
                   now.couldTake(*enemy, hex);
        };
        if (hex::distance(hex, unit.at) <= now.type(unit.type).move &&
            std::ranges::any_of(now.enemies(), threatens)) {
            posts.emplace_back(hex, value);
        }
    };
    for (const Hex ward : now.wards()) {
        const bool takenAtOnce = !now.field().map().capturing || !now.field().siteAt(ward);
        offer(ward, scaled(now.worth().coins(Weight::Hq), takenAtOnce ? 400 : 15));
    }
    for (const rules::Property& site : now.state().properties()) {
        if (site.owner && !isWanted(now.field(), site, now.player())) {
            offer(site.at, scaled(now.worth().property(site.kind), now.weight(Weight::Holding)));
        }
    }
    return posts;
}

/// The percentage of the full cost of blocking that standing on this kind of property has: a site
/// whose cheapest unit is dear is used less often.
int useOf(const State& state, PlayerId player, rules::Terrain kind) {
    std::optional<int> cheapest;
    for (const UnitType& type : state.rules().units) {
        if (type.builtAt == kind) {
            cheapest = std::min(cheapest.value_or(type.cost), type.cost);
        }
    }
    if (!cheapest || !state.field().produces(kind)) {
        return 0;
    }
    return state.funds(player) >= *cheapest ? 100 : 15;
}

} // namespace

Scorer::Scorer(Situation& situation, Errands& errands, Ways& ways, Navigator& navigator,
               const Unit& unit, int temper)
    : now_(situation), errands_(errands), ways_(ways), navigator_(navigator), unit_(unit),
      type_(situation.type(unit.type)), worth_(situation.worth()),
      course_(navigator.courseOf(unit)), exposure_(situation, unit, type_.move),
      caution_(cautionOf(situation, unit.at, temper)),
      cargo_(worth_.cargo(situation.state(), unit)), posts_(postsNear(situation, unit)),
      traffic_(situation, errands, ways, unit, course_) {
    if (!type_.indirect()) {
        return;
    }
    for (const Unit* enemy : now_.enemies()) {
        if (hex::distance(enemy->at, unit.at) <= type_.move + type_.maxRange &&
            rules::canHurt(now_.state(), unit, enemy->type)) {
            const int damage =
                rules::volley(now_.field().rules(), unit.type, unit.hp, enemy->type, 0, 0);
            const int harm =
                worth_.body(enemy->type, enemy->hp) - worth_.body(enemy->type, enemy->hp - damage);
            marks_.emplace_back(enemy->at, scaled(harm, now_.weight(Weight::FieldOfFire)));
        }
    }
}

int Scorer::fieldOfFire(Hex from) const {
    int best = 0;
    int sum = 0;
    for (const auto& [at, value] : marks_) {
        if (rules::inRange(type_, from, at)) {
            best = std::max(best, value);
            sum = std::min(sum + value, 4 * best);
        }
    }
    return best + ((sum - best) / 4);
}

int Scorer::siegeAt(Hex to, int hp) const {
    return to == unit_.at ? worth_.siege(now_.state(), unit_, hp) : 0;
}

void Scorer::addProperty(Option& option, const rules::Property& site) {
    const State& state = now_.state();
    const int blocking = worth_.coins(Weight::InTheWay);
    if (site.owner && now_.field().allied(*site.owner, unit_.owner)) {
        const int use = useOf(state, *site.owner, site.kind);
        option.add(Factor::InTheWay,
                   -scaled(blocking, *site.owner == unit_.owner ? use : std::min(use * 7, 100)));
    } else if (now_.field().map().capturing && (site.at != unit_.at || unit_.capture == 0)) {
        const Errand* errand = errands_.to(*now_.field().siteAt(site.at));
        if (errand != nullptr && errand->unit != unit_.id) {
            const Unit& comrade = *state.unit(errand->unit);
            const int turns = errand->distance <= state.typeOf(comrade).move ? 1 : 3;
            const int share = comrade.canAct() ? turns : 4 * turns;
            option.add(Factor::InTheWay,
                       -std::max(blocking, worth_.prize(site, unit_.owner) / 4) / share);
        }
        if (site.owner && now_.field().produces(site.kind) && course_.stranded.empty()) {
            option.add(Factor::Holding, worth_.coin() / 2);
        }
    }
    if (services(now_.field(), site, unit_.owner, unit_.type)) {
        const int healed = std::min(unit_.hp + state.rules().repair, rules::fullHealth);
        const int repair = worth_.body(unit_.type, healed) - worth_.body(unit_.type, unit_.hp);
        option.add(Factor::Service, scaled(repair, now_.weight(Weight::Repair)));
        if (course_.purpose == Purpose::Resupply) {
            option.add(Factor::Service, worth_.body(unit_.type, unit_.hp) / 3);
        }
    }
}

void Scorer::addPlace(Option& option, Hex to) {
    if (course_.slope) {
        const int from = course_.slope->at(unit_.at).value_or(0);
        const int gained = from - course_.slope->at(to).value_or(from + type_.move);
        option.add(Factor::Advance, scaled(course_.rate, gained, std::max(type_.move, 1)));
    }
    if (const rules::Property* site = now_.state().propertyAt(to)) {
        addProperty(option, *site);
    }
    for (const auto& [post, value] : posts_) {
        option.add(Factor::Holding, post == to ? value : 0);
    }
    traffic_.addTo(option, to);
    if (type_.fuel > 0) {
        option.add(Factor::Fuel, -hex::distance(unit_.at, to) * worth_.coin() / 80);
    }
    if (type_.upkeep > 0 && type_.fuel > 0) {
        const int left = unit_.fuel - hex::distance(unit_.at, to);
        const int lack = navigator_.fuelToBase(unit_, to).value_or(0) - left;
        if (lack > 0) {
            const int stake = worth_.body(unit_.type, unit_.hp) + cargo_;
            option.add(Factor::Fuel, -scaled(stake, 50 + std::min(5 * lack, 50)));
        }
    }
    option.add(Factor::FieldOfFire, fieldOfFire(to));
    if (!now_.field().flies(unit_.type) && winsByStanding(now_.field(), unit_.owner, to)) {
        option.add(Factor::Goal, scaled(worth_.coins(Weight::Hq), 1000));
    }
    option.add(Factor::Capture, siegeAt(to, unit_.hp) - siegeAt(unit_.at, unit_.hp));
    Random random(mix(now_.seed(), now_.state().day(), now_.field().shape().cell(to)));
    option.add(Factor::Chance, random.below(worth_.coins(Weight::Chance) + 1));
}

void Scorer::addDanger(Option& option, int hp, int extraStake, Wound wound) const {
    const int stake = worth_.body(unit_.type, hp) + cargo_ + extraStake;
    option.add(Factor::Danger, -scaled(exposure_.at(option.order.to, hp, stake, wound), caution_));
}

void Scorer::addAttack(Option& option) {
    const State& state = now_.state();
    const Hex to = option.order.to;
    const Unit& target = *state.unitAt(option.order.target);
    const rules::Forecast result = rules::forecast(state, unit_, to, target);
    const int hp = unit_.hp - result.counter;
    option.add(Factor::Damage, worth_.harm(state, target, result.damage));
    option.add(Factor::ReturnFire, worth_.body(unit_.type, hp) - worth_.body(unit_.type, unit_.hp) +
                                       siegeAt(to, hp) - siegeAt(to, unit_.hp) -
                                       (hp > 0 ? 0 : cargo_));
    addDanger(option, hp, siegeAt(to, hp), {&target, result.damage});
    if (hp <= 0) {
        option.add(Factor::Advance, -std::max(option[Factor::Advance], 0));
    }
}

void Scorer::addCapture(Option& option) {
    const rules::Property& site = *now_.state().propertyAt(option.order.to);
    const int points = (site.at == unit_.at ? unit_.capture : 0) + unit_.hp;
    option.add(Factor::Capture, worth_.capture(unit_, site));
    const bool done = points >= now_.field().rules().capturePoints;
    // A capture that is broken is only put off, so half of it is at stake.
    addDanger(option, unit_.hp,
              done ? 0 : worth_.siege(worth_.prize(site, unit_.owner), points, unit_.hp) / 2);
    if (course_.purpose == Purpose::Errand && option[Factor::Advance] >= 0 &&
        course_.slope->at(site.at) == 0) {
        option.add(Factor::Advance, course_.rate);
    }
}

void Scorer::addBoard(Option& option) {
    const Unit& carrier = *now_.state().unitAt(option.order.to);
    const int gain = navigator_.gainByBoarding(unit_, carrier);
    const int rate = std::max(course_.rate, worth_.coins(Weight::Errand));
    option.add(Factor::Ride, gain > 0 ? scaled(rate, (3 * oneTurn) + (gain / 8))
                                      : -worth_.body(unit_.type, rules::fullHealth) - (2 * rate));
    option.add(Factor::InTheWay, -option[Factor::InTheWay]);
}

void Scorer::addJoin(Option& option) {
    const State& state = now_.state();
    const Unit& other = *state.unitAt(option.order.to);
    const int hp = std::min(unit_.hp + other.hp, rules::fullHealth);
    const int refund = scaled(type_.cost, unit_.hp + other.hp - hp);
    option.add(Factor::Joining, worth_.body(unit_.type, hp) + refund -
                                    worth_.body(unit_.type, unit_.hp) -
                                    worth_.body(other.type, other.hp) -
                                    (other.canAct() ? worth_.body(other.type, other.hp) / 2 : 0));
    option.add(Factor::Capture,
               worth_.siege(state, other, hp) - worth_.siege(state, other, other.hp));
    const int stake = worth_.body(other.type, other.hp);
    addDanger(option, hp, 0);
    option.add(Factor::Danger, scaled(exposure_.at(other.at, other.hp, stake), caution_));
}

void Scorer::addUnload(Option& option) {
    const rules::Order& order = option.order;
    const std::vector<const Unit*> cargo = now_.state().cargoOf(unit_);
    const Unit& passenger = **std::ranges::find_if(cargo, [&](const Unit* unit) {
        return order.cargo ? unit->id == *order.cargo
                           : now_.field().costsFor(unit->type).at(order.target).has_value();
    });
    const auto walk = ways_.timeAlong(*ways_.work(passenger.type), passenger.type, order.target);
    const auto sail =
        ways_.timeAlong(*ways_.delivery(unit_.type, passenger.type), unit_.type, order.to);
    // Staying aboard takes at least another turn. Where neither leads anywhere, it is better
    // ashore.
    int saved = walk || !sail ? oneTurn : -Navigator::strandedGain;
    if (walk && sail) {
        saved = std::max(*sail + (3 * oneTurn / 4), 2 * oneTurn) - timeAfterLanding(*walk);
    }
    const int rate = std::max(course_.rate, worth_.coins(Weight::Errand));
    const int body = worth_.body(passenger.type, passenger.hp);
    option.add(Factor::Landing, scaled(rate, saved));
    if (const rules::Property* site = now_.state().propertyAt(order.target);
        site != nullptr && site->owner == unit_.owner) {
        option.add(Factor::InTheWay, -scaled(worth_.coins(Weight::InTheWay),
                                             useOf(now_.state(), unit_.owner, site->kind)));
    }
    addDanger(option, unit_.hp, -body);
    auto ashore = std::ranges::find(ashore_, passenger.id, &std::pair<UnitId, Exposure>::first);
    if (ashore == ashore_.end()) {
        ashore = ashore_.insert(ashore, {passenger.id, Exposure(now_, passenger, type_.move + 1)});
    }
    option.add(Factor::Danger,
               -scaled(ashore->second.at(order.target, passenger.hp, body), caution_ / 2));
}

Option Scorer::score(const rules::Order& order) {
    if (!place_ || place_->order.to != order.to) {
        place_.emplace().order.to = order.to;
        addPlace(*place_, order.to);
    }
    Option option = *place_;
    option.order = order;
    switch (order.action) {
    case rules::Action::Attack:
        addAttack(option);
        break;
    case rules::Action::Capture:
        addCapture(option);
        break;
    case rules::Action::Board:
        addBoard(option);
        break;
    case rules::Action::Join:
        addJoin(option);
        break;
    case rules::Action::Unload:
        addUnload(option);
        break;
    default:
        addDanger(option, unit_.hp, siegeAt(order.to, unit_.hp) / 2);
    }
    return option;
}

std::vector<Option> Scorer::options() {
    std::vector<rules::Order> orders;
    orders.reserve(128);
    rules::addUnitOrders(now_.state(), unit_, orders);
    std::vector<Option> scored;
    scored.reserve(orders.size());
    for (const rules::Order& order : orders) {
        scored.push_back(score(order));
    }
    return scored;
}

} // namespace hexmarch::ai::tactics
