#include "core/ai/tactics/purchases.hpp"

#include "core/ai/ferry_room.hpp"
#include "core/base/random.hpp"
#include "core/rules/legal.hpp"
#include "core/rules/standing.hpp"

#include <ranges>

namespace hexmarch::ai::tactics {
namespace {

/// A carrier makes about this many trips while its passengers would still be walking.
constexpr int tripsPerSeat = 2;
/// Funds are shared among this many of the best sites at a time.
constexpr int sitesShared = 5;
constexpr int fundSteps = 60;

using Site = std::span<Option>;

/// For each number of steps of funds, the most that the sites can do with them.
std::vector<int> bestUses(std::span<const Site> sites, const Site* without, const Situation& now,
                          int step) {
    std::vector<int> best(fundSteps + 1);
    for (const Site& site : sites) {
        for (int funds = fundSteps; funds >= 0 && &site != without; --funds) {
            const int before = best[funds];
            for (const Option& option : site) {
                const int price = (now.type(option.order.type).cost + step - 1) / step;
                if (price <= funds) {
                    best[funds] = std::max(best[funds], (price > 0 ? best[funds - price] : before) +
                                                            option.score);
                }
            }
        }
    }
    return best;
}

} // namespace

Purchases::Purchases(Situation& situation, Errands& errands, Ways& ways, Navigator& navigator)
    : now_(situation), errands_(errands), ways_(ways), navigator_(navigator),
      demands_(situation.field().rules().units.size()), captureWorths_(demands_.size()),
      options_(1) {
    const State& state = now_.state();
    std::vector<rules::Order> builds;
    for (const rules::Property& site : state.properties()) {
        if (site.owner == now_.player() && now_.field().produces(site.kind)) {
            owned_[site.kind] = true;
            rules::addBuildOrders(state, site, builds);
        }
    }
    if (builds.empty()) {
        return;
    }
    matchups_.emplace(now_);
    for (const rules::Order& build : builds) {
        options_.push_back(worthOf(build));
    }
    std::vector<Option> dreams;
    const int funds = state.funds(now_.player());
    const std::int64_t soon =
        funds + (std::int64_t{2} * rules::standingOf(state, now_.player()).income);
    for (const rules::Property& site : state.properties()) {
        for (TypeId type = 0; site.owner == now_.player() && type < std::ssize(demands_); ++type) {
            const UnitType& kind = now_.type(type);
            if (kind.builtAt == site.kind && kind.cost > funds && kind.cost <= soon) {
                dreams.push_back(worthOf(rules::Order::build(site.at, type)));
            }
        }
    }
    addPrices(dreams);
    addOtherSites();
}

const Purchases::Demand& Purchases::demandFor(TypeId carrier) {
    if (demands_[carrier]) {
        return *demands_[carrier];
    }
    Demand& demand = demands_[carrier].emplace();
    int free = 0;
    for (const Unit* unit : now_.own()) {
        if (unit->type == carrier) {
            demand.seats += now_.type(carrier).capacity;
            free += (tripsPerSeat * now_.type(carrier).capacity) - unit->load;
        } else if (const int gain = navigator_.gainByCarrier(*unit, carrier); gain > 0) {
            demand.unserved.emplace_back(gain, unit);
        }
    }
    std::ranges::stable_sort(demand.unserved, std::greater(), &std::pair<int, const Unit*>::first);
    demand.unserved.erase(demand.unserved.begin(),
                          demand.unserved.begin() +
                              std::min<int>(free, std::ssize(demand.unserved)));
    return demand;
}

int Purchases::transportWorth(TypeId type, Hex site) {
    const Demand& demand = demandFor(type);
    int seats = tripsPerSeat * now_.type(type).capacity;
    int worth = 0;
    int prizes = errands_.freeCount() - (tripsPerSeat * demand.seats);
    for (const auto& [gain, passenger] : demand.unserved) {
        if (seats-- == 0) {
            break;
        }
        if (ways_.delivery(type, passenger->type)->at(site)) {
            // Getting sooner to a front that it could have walked to gains little.
            const bool pays = gain >= Navigator::strandedGain ||
                              (now_.type(passenger->type).captures && prizes-- > 0);
            worth += scaled(now_.worth().coins(Weight::BuyCarrier), pays ? gain : gain / 5);
            // With no other way off its island, the first carrier is worth whatever it costs.
            if (gain >= Navigator::strandedGain && demand.seats == 0) {
                worth += now_.type(type).cost;
            }
        }
    }
    return worth;
}

int Purchases::supplyWorth(TypeId type, Hex site) {
    constexpr int servedByOne = 4;
    std::vector<const Unit*> needy;
    int places = 0;
    for (const Unit* unit : now_.own()) {
        places += now_.type(unit->type).supplies ? servedByOne : 0;
        if (navigator_.runsShort(*unit)) {
            needy.push_back(unit);
        }
    }
    if (std::ssize(needy) <= places || !ways_.toUnits(type, needy)->at(site)) {
        return 0;
    }
    int worth = 0;
    for (const Unit* unit : needy | std::views::drop(places) | std::views::take(servedByOne)) {
        worth += scaled(now_.worth().body(unit->type, unit->hp), now_.weight(Weight::BuySupplier));
    }
    return worth;
}

std::optional<int> Purchases::timeToWork(TypeId type, Hex site) {
    const UnitType& kind = now_.type(type);
    const bool captures = kind.captures && errands_.openCount() > 0;
    // The slope to the front starts above 0 at an ordinary target.
    const int base = captures ? 0 : usualHandicap;
    if (const auto walk = ways_.timeAlong(*ways_.work(type), type, site)) {
        return std::max(*walk - base, 0);
    }
    std::optional<int> least;
    for (TypeId carrier = 0; carrier < std::ssize(demands_); ++carrier) {
        const UnitType& ship = now_.type(carrier);
        if (!ship.canCarry(kind)) {
            continue;
        }
        const Demand& demand = demandFor(carrier);
        const bool available =
            demand.seats > 0 || (captures && ship.builtAt && owned_[*ship.builtAt]);
        const auto ride =
            available ? ways_.timeAlong(*ways_.voyage(carrier, type), type, site) : std::nullopt;
        // It takes its place in the queue, and with a long queue it is not wanted at all.
        const int queue = static_cast<int>(demand.unserved.size());
        if (ride && queue <= 2 + demand.seats) {
            const int time = std::max(*ride - base, 0) + ((2 + (3 * queue)) * oneTurn);
            least = std::min(least.value_or(time), time);
        }
    }
    return least;
}

int Purchases::captureWorth(TypeId type) {
    if (!captureWorths_[type]) {
        int wanted = 0;
        for (const rules::Property& site : now_.state().properties()) {
            wanted += isWanted(now_.field(), site, now_.player()) ? (site.owner ? 1 : 4) : 0;
        }
        int capturers = 0;
        for (const Unit& unit : now_.state().units()) {
            const bool ours = now_.field().allied(unit.owner, now_.player());
            capturers += ours && now_.type(unit.type).captures ? unit.hp : 0;
        }
        const int rivals = 3 * now_.field().playerCount() * capturers / 2;
        // An army with no capturer can win nothing.
        const int worth = now_.worth().coins(Weight::BuyCapturer) * (capturers < 150 ? 3 : 1);
        captureWorths_[type] = scaled(worth, 200 * wanted, (100 * wanted) + rivals + 1);
    }
    return *captureWorths_[type];
}

bool Purchases::fillsIslet(TypeId type, Hex site) {
    return now_.onIslet(type, site) && std::ranges::any_of(now_.own(), [&](const Unit* unit) {
               return now_.type(unit->type).captures && now_.onIslet(unit->type, site) &&
                      now_.regions(unit->type).joined(unit->at, site) &&
                      !leavesRoomForFerry(now_.state(), now_.regions(unit->type), site);
           });
}

Option Purchases::worthOf(const rules::Order& build) {
    const UnitType& kind = now_.type(build.type);
    Option option{build};
    option.add(Factor::Strength, matchups_->strength(build.type));
    option.add(Factor::Captures, kind.captures ? captureWorth(build.type) : 0);
    if (option.score > 0) {
        const int horizon = now_.weight(Weight::BuyHorizon) * oneTurn;
        const std::optional<int> time = timeToWork(build.type, build.to);
        option.add(Factor::Distance,
                   time ? -scaled(option.score, *time, horizon + *time) : -option.score);
    }
    option.add(Factor::Transport, kind.capacity > 0 ? transportWorth(build.type, build.to) : 0);
    option.add(Factor::Service, kind.supplies ? supplyWorth(build.type, build.to) : 0);
    Random random(mix(now_.seed(), now_.state().day(), build.type, now_.player()));
    option.add(Factor::Chance,
               scaled(option.score, random.below(1 + (40 * now_.weight(Weight::Chance))), 1000));
    option.add(Factor::InTheWay, fillsIslet(build.type, build.to) ? -option.score : 0);
    return option;
}

void Purchases::addPrices(std::span<const Option> dreams) {
    // In percent: what a coin that is not spent today could buy soon.
    int rate = 5;
    for (const Option& dream : dreams) {
        const int offer =
            scaled(dream.score, now_.weight(Weight::Savings), now_.type(dream.order.type).cost);
        if (offer > rate) {
            rate = offer;
            savingFor_ = dream.order.type;
        }
    }
    for (Option& option : std::span(options_).subspan(1)) {
        option.add(Factor::Price, -std::max(scaled(now_.type(option.order.type).cost, rate), 1));
    }
}

void Purchases::addOtherSites() {
    std::vector<Site> sites;
    for (auto first = options_.begin() + 1; first != options_.end();) {
        const auto last = std::find_if(first, options_.end(), [&](const Option& option) {
            return option.order.to != first->order.to;
        });
        sites.emplace_back(first, last);
        first = last;
    }
    std::ranges::stable_sort(sites, std::greater(), [](Site site) {
        return std::ranges::max_element(site, {}, &Option::score)->score;
    });
    const int funds = now_.state().funds(now_.player());
    const int half = std::max(now_.worth().coin() / 2, 1);
    const int step = half * (1 + (funds / half / (fundSteps + 1)));
    const auto shared =
        std::span<const Site>(sites).first(std::min<std::size_t>(sites.size(), sitesShared));
    std::vector<std::vector<int>> uses;
    for (const Site& site : shared) {
        uses.push_back(bestUses(shared, &site, now_, step));
    }
    for (int index = 0; index < std::ssize(sites); ++index) {
        const std::vector<int>& others = uses[std::min<std::size_t>(index, uses.size() - 1)];
        for (Option& option : sites[index]) {
            const int left = (funds - now_.type(option.order.type).cost) / step;
            option.add(Factor::OtherSites,
                       option.score > 0 ? others[std::min(left, fundSteps)] : 0);
        }
    }
}

} // namespace hexmarch::ai::tactics
