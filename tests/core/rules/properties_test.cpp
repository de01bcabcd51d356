// What must hold after every order of any game.

#include "core/base/random.hpp"
#include "core/rules/invariants.hpp"
#include "tests/core/rules/helpers.hpp"
#include "tests/support/property.hpp"

namespace hexmarch::rules {
namespace {

constexpr int ordersInAGame = 60;

/// Draws the action first, or nearly every order would be a plain move.
Order anyLegalOrder(const std::vector<Order>& legal, Random& random) {
    const auto action = static_cast<Action>(random.below(static_cast<int>(Action::End)));
    const int offset = random.below(static_cast<int>(legal.size()));
    for (std::size_t i = 0; i < legal.size(); ++i) {
        if (const Order& order = legal[(i + offset) % legal.size()]; order.action == action) {
            return order;
        }
    }
    return random.chance(20) ? Order::end() : legal[offset];
}

/// Calls `step(game, legal, order, random)`, which plays the order, for each order of each random
/// game.
template <class Step>
void forRandomGames(int games, Step step) {
    forSeeds(games, [&](std::uint64_t seed) {
        Random random(seed);
        Game game = start(randomMap(seed));
        while (!game.state().outcome() && game.orderCount() < ordersInAGame) {
            const std::vector<Order> legal = legalOrders(game.view(game.state().toMove()).known());
            step(game, legal, anyLegalOrder(legal, random), random);
        }
    });
}

void accept(Game& game, const Order& order) {
    RC_ASSERT(game.play(order).has_value());
}

Order wildOrder(const State& state, Random& random) {
    const hex::Shape& shape = state.field().shape();
    Order order{.action = static_cast<Action>(random.below(static_cast<int>(Action::End)))};
    const Unit unit = state.units().empty() ? Unit() : random.pick(state.units());
    order.to = random.chance(30)
                   ? unit.at
                   : Hex{random.between(-1, shape.width()), random.between(-1, shape.height())};
    order.unit = order.movesUnit() ? unit.id : 0;
    order.type = order.movesUnit() ? 0 : random.between(-1, 16);
    if (order.action == Action::Attack || order.action == Action::Unload) {
        order.target = order.to + hex::Axial{random.between(-2, 2), random.between(-2, 2)};
    }
    return order;
}

int healthOf(const State& state, UnitId id) {
    return state.unit(id) != nullptr ? state.unit(id)->hp : 0;
}

/// The same position but for what the viewer cannot see.
Moment withHiddenChanges(const Game& game, PlayerId viewer, Random& random) {
    const PlayerView view = game.view(viewer);
    Events changes;
    for (const Unit& unit : game.state().units()) {
        if (view.isEnemy(unit.owner) && !view.sight().covers(unit.at) && !unit.aboard() &&
            unit.load == 0) {
            changes.emplace_back(event::Vanished{unit.id});
        }
    }
    const PlayerId enemy = viewer == blue ? red : blue;
    UnitId id = game.state().nextId(enemy);
    game.field().shape().forEach([&](Hex hex) {
        if (view.sight().covers(hex) || game.state().unitAt(hex) != nullptr || !random.chance(30)) {
            return;
        }
        changes.emplace_back(
            event::Appeared{{.id = id, .type = typeId("gunship"), .owner = enemy, .at = hex}});
        id += game.field().playerCount();
        if (const Property* property = game.state().propertyAt(hex)) {
            changes.emplace_back(event::Captured{hex, enemy, property->owner});
        }
    });
    changes.emplace_back(event::Paid{enemy, 1234});
    return game.now().altered(game.field().shared_from_this(), changes);
}

} // namespace

TEST(AnyGame, KeepsItsInvariantsAndForecastsEqualOutcomes) {
    forRandomGames(
        2000, [](Game& game, const auto& /*legal*/, const Order& order, Random& /*random*/) {
            const State known = game.view(game.state().toMove()).known();
            accept(game, order);
            RC_ASSERT(brokenInvariant(game.state()).value_or("") == "");
            const Events& events = game.history().back().events;
            if (order.action != Action::Attack || std::ranges::any_of(events, [](const Event& e) {
                    return std::holds_alternative<event::Ambushed>(e) ||
                           std::holds_alternative<event::Defeated>(e);
                })) {
                return;
            }
            const Unit& attacker = *known.unit(order.unit);
            const Unit& target = *known.unitAt(order.target);
            const Forecast expected = forecast(known, attacker, order.to, target);
            RC_ASSERT(healthOf(game.state(), target.id) == target.hp - expected.damage);
            RC_ASSERT(healthOf(game.state(), attacker.id) == attacker.hp - expected.counter);
        });
}

TEST(AnyGame, AcceptsJustTheListedOrdersAndSaysWhyNotTheRest) {
    forRandomGames(
        1000, [](Game& game, const std::vector<Order>& legal, const Order& order, Random& random) {
            const PlayerView view = game.view(game.state().toMove());
            RC_ASSERT(std::ranges::all_of(
                legal, [&](const Order& each) { return check(game.state(), each).has_value(); }));
            const Order wild = wildOrder(game.state(), random);
            const Verdict verdict = check(game.state(), wild);
            RC_ASSERT(verdict.has_value() == std::ranges::any_of(legal, [&](const Order& each) {
                          return each.to == wild.to && each.action == wild.action &&
                                 each.unit == wild.unit && each.target == wild.target &&
                                 each.type == wild.type;
                      }));
            const Verdict asKnown = check(view.known(), wild);
            RC_ASSERT(asKnown.has_value() == verdict.has_value());
            RC_ASSERT((verdict.has_value() || (asKnown.error() == verdict.error())));
            RC_ASSERT((verdict.has_value() ||
                       describe(verdict.error(), wild, game.state()).text().ends_with('.')));
            accept(game, order);
        });
}

TEST(AnyGame, UndoRestoresTheHashAndReplayEqualsPlay) {
    forRandomGames(1000, [](Game& game, const auto& /*legal*/, const Order& order, Random& random) {
        State fromEvents = game.state();
        const std::uint64_t before = fromEvents.hash();
        accept(game, order);
        std::ranges::for_each(game.history().back().events,
                              [&](const Event& event) { fromEvents.apply(event); });
        RC_ASSERT(fromEvents == game.state());
        if (random.chance(10)) {
            const PlayerView after = game.view(red);
            game.rewind(game.orderCount() - 1);
            RC_ASSERT(game.state().hash() == before);
            accept(game, order);
            RC_ASSERT(game.view(red) == after);
        }
    });
}

TEST(AnyGame, GoesOnAlikeAfterForgettingItsPast) {
    std::optional<Game> forgetful;
    forRandomGames(20, [&](Game& game, const auto& /*legal*/, const Order& order, Random& random) {
        if (game.orderCount() == 0) {
            forgetful = game;
        } else if (random.chance(20)) {
            forgetful->forgetPast();
            RC_ASSERT(forgetful->orderCount() == 0);
        }
        accept(game, order);
        accept(*forgetful, order);
        RC_ASSERT(forgetful->view(red) == game.view(red));
        RC_ASSERT(forgetful->at(forgetful->orderCount() - 1).view(red) ==
                  game.at(game.orderCount() - 1).view(red));
    });
}

TEST(AnyGame, WhatASideCannotSeeChangesNothingInItsView) {
    forRandomGames(1000, [](Game& game, const auto& /*legal*/, const Order& order, Random& random) {
        const PlayerId viewer = random.below(game.field().playerCount());
        const State before = game.state();
        const PlayerView view = game.view(viewer);
        RC_ASSERT((!view.fogged() || withHiddenChanges(game, viewer, random).view(viewer) == view));
        accept(game, order);

        // What it witnesses can be played out on what it knew, and shows no step in the dark.
        State shown = view.known();
        for (const Event& event : witness(before, game.history().back().events, viewer)) {
            const auto* step = std::get_if<event::Stepped>(&event);
            RC_ASSERT((step == nullptr || !view.isEnemy(shown.unit(step->unit)->owner) ||
                       view.sight().covers(step->to)));
            shown.apply(event);
        }
        RC_ASSERT(shown.funds(viewer) == game.state().funds(viewer));
        RC_ASSERT(shown.unitCount(viewer) == game.state().unitCount(viewer));
    });
}

} // namespace hexmarch::rules
