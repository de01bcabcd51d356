#include "tests/bench/rival/evolution.hpp"

#include "core/ai/general/foresight.hpp"
#include "core/ai/general/guesswork.hpp"
#include "core/ai/tactics/staff.hpp"
#include "core/base/random.hpp"
#include "core/rules/legal.hpp"
#include "core/rules/play.hpp"

namespace hexmarch::rival {
namespace {

using ai::general::Orders;
using ai::tactics::Factor;
using ai::tactics::Option;
using rules::Action;
using rules::Order;
using rules::State;

constexpr int populationSize = 100;
constexpr int survivors = populationSize / 2;
constexpr int mutationPercent = 10;

struct Genome {
    Orders orders;
    int fitness = 0;
};

std::uint64_t keyOf(const Order& order) {
    return mix(order.unit, order.action, (order.to.x << 16) + order.to.y,
               (order.target.x << 16) + order.target.y, order.type, order.cargo.value_or(0));
}

/// The general's value for a whole turn.
class Fitness {
public:
    Fitness(const rules::PlayerView& view, const ai::Weights& weights, std::uint64_t seed)
        : staff_(view.field(), view.player(), weights), cleared_(view.known()) {
        ai::tactics::Situation& now = staff_.situation();
        now.look(view, seed);
        now.suppose(ai::general::supposedEnemies(view, now));
        // Builds are valued as if the units had left the sites, as they will have by then.
        for (const rules::Unit* unit : now.own()) {
            if (unit->load == 0 && view.field().produces(view.field().terrain(unit->at))) {
                cleared_.apply(rules::event::Vanished{unit->id});
            }
        }
        now.follow(cleared_);
        const ai::tactics::Purchases purchases = staff_.purchases();
        for (const Option& build : purchases.options()) {
            scores_[keyOf(build.order)] = build.score - build[Factor::OtherSites];
        }
        now.follow(view.known());
        for (const rules::Unit* unit : now.own()) {
            for (const Option& option : staff_.scorerFor(*unit).options()) {
                scores_[keyOf(option.order)] = positionOf(option);
            }
        }
        foresight_.emplace(now);
    }

    int of(const Orders& orders) {
        int sum = 0;
        moves_.clear();
        for (const Order& order : orders) {
            const auto [score, fresh] = scores_.try_emplace(keyOf(order));
            if (order.movesUnit()) {
                moves_.push_back(order);
                // It became legal only as the turn went on.
                score->second = fresh ? positionOf(staff_.score(Order::wait(order.unit, order.to)))
                                      : score->second;
            }
            sum += score->second;
        }
        return sum + foresight_->play(nullptr, moves_).total();
    }

private:
    int positionOf(Option option) {
        const int fight = option.takeFightTerms();
        return option.score +
               ai::tactics::scaled(fight, staff_.situation().weight(ai::Weight::Instinct));
    }

    ai::tactics::Staff staff_;
    State cleared_;
    std::optional<ai::general::Foresight> foresight_;
    std::unordered_map<std::uint64_t, int> scores_;
    Orders moves_;
};

class Breeder {
public:
    Breeder(const State& start, std::uint64_t seed) : start_(start), state_(start), random_(seed) {}

    Orders randomGenome() {
        begin();
        return finish();
    }

    /// Each gene comes from either parent; failing that from the other, then from the genes that
    /// follow in the parents, and last at random.
    Orders cross(const Orders& mother, const Orders& father) {
        begin();
        const std::size_t length = random_.chance(50) ? mother.size() : father.size();
        for (std::size_t gene = 0; gene < length; ++gene) {
            const bool swap = random_.chance(50);
            const Orders& first = swap ? father : mother;
            const Orders& second = swap ? mother : father;
            bool taken = false;
            for (std::size_t next = gene; !taken && next < gene + length; ++next) {
                taken = take(first, next % length) || take(second, next % length);
            }
            if (!taken) {
                takeRandomMove();
            }
        }
        return finish(false);
    }

    /// Changes one gene, and replaces any later one that this makes illegal.
    Orders mutate(const Orders& orders) {
        begin();
        const int changed = random_.below(static_cast<int>(orders.size()) + 1);
        for (int gene = 0; gene < std::ssize(orders); ++gene) {
            if (gene == changed || !take(orders, gene)) {
                takeRandomLike(orders[gene]);
            }
        }
        return finish(changed == std::ssize(orders));
    }

    Random& random() { return random_; }

private:
    void begin() {
        state_ = start_;
        child_.clear();
    }

    /// Every unit gets an order.
    Orders finish(bool build = true) {
        while (takeRandomMove()) {
        }
        for (const rules::Property& site : start_.properties()) {
            if (build && random_.chance(70)) {
                takeRandomLike(Order::build(site.at, 0));
            }
        }
        return child_;
    }

    bool take(const Orders& parent, std::size_t gene) {
        const bool played = gene < parent.size() && state_.toMove() == start_.toMove() &&
                            rules::play(state_, parent[gene]);
        if (played) {
            child_.push_back(parent[gene]);
        }
        return played;
    }

    /// For the same unit or site. The kind of order is drawn first, so that a few attacks are not
    /// drowned by many plain moves.
    bool takeRandomLike(const Order& order) {
        legal_.clear();
        if (!order.movesUnit()) {
            rules::addBuildOrders(state_, *state_.propertyAt(order.to), legal_);
        } else if (const rules::Unit* unit = state_.unit(order.unit)) {
            rules::addUnitOrders(state_, *unit, legal_);
        }
        if (legal_.empty()) {
            return false;
        }
        std::vector<Action> kinds;
        for (const Order& each : legal_) {
            if (std::ranges::find(kinds, each.action) == kinds.end()) {
                kinds.push_back(each.action);
            }
        }
        const Action kind = random_.pick(kinds);
        std::erase_if(legal_, [&](const Order& each) { return each.action != kind; });
        return take(legal_, random_.below(static_cast<int>(legal_.size())));
    }

    bool takeRandomMove() {
        std::vector<rules::UnitId> ready;
        for (const rules::Unit& unit : state_.units()) {
            if (unit.owner == start_.toMove() && unit.canAct()) {
                ready.push_back(unit.id);
            }
        }
        return !ready.empty() && takeRandomLike(Order::wait(random_.pick(ready), {}));
    }

    const State& start_;
    State state_;
    Random random_;
    Orders child_;
    Orders legal_;
};

} // namespace

Orders evolveTurn(const rules::PlayerView& view, const ai::Weights& weights, std::uint64_t seed,
                  const std::function<bool()>& hasTime) {
    Fitness fitness(view, weights, seed);
    Breeder breeder(view.known(), mix(seed, view.hash()));
    std::vector<Genome> population(populationSize);
    for (Genome& genome : population) {
        genome.orders = breeder.randomGenome();
        genome.fitness = fitness.of(genome.orders);
    }
    for (;;) {
        std::ranges::stable_sort(population, std::greater(), &Genome::fitness);
        if (!hasTime()) {
            return population.front().orders;
        }
        for (int index = 0; index < survivors; ++index) {
            const int mate = (index + 1 + breeder.random().below(survivors - 1)) % survivors;
            Genome& child = population[survivors + index];
            child.orders = breeder.cross(population[index].orders, population[mate].orders);
            if (breeder.random().chance(mutationPercent)) {
                child.orders = breeder.mutate(child.orders);
            }
            child.fitness = fitness.of(child.orders);
        }
    }
}

} // namespace hexmarch::rival
