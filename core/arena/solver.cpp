#include "core/arena/solver.hpp"

#include "core/arena/seat.hpp"
#include "core/base/random.hpp"
#include "core/rules/legal.hpp"

namespace hexmarch::arena {
namespace {

constexpr int longestMission = 60;
constexpr int searchesPerGame = 12;
constexpr int changesPerSearch = 1500;

/// A mission with its computer players in their seats.
struct Seating {
    ai::Match start;
    rules::PlayerId hero;
    std::vector<std::unique_ptr<ai::Player>> players;

    /// Plays the computers' orders until it is the person's turn.
    void playComputers(ai::Match& match) const {
        while (!match.state().outcome() && match.state().day() <= longestMission &&
               players[match.state().toMove()]) {
            ai::Player& player = *players[match.state().toMove()];
            if (!match.play(match.question().askOf(player, {.explain = false}))) {
                static_cast<void>(match.play(rules::Order::resign()));
            }
        }
    }
};

Result<Seating> seatComputers(const io::Mission& mission, const rules::Ruleset& rules,
                              const std::string& standIn) {
    return mission.start(rules).and_then([&](ai::Match match) -> Result<Seating> {
        Seating seating{std::move(match), mission.hero()};
        for (const std::string& seat : mission.seats) {
            const std::string& who = seat == ai::humanSeat ? standIn : seat;
            auto player = who == ai::humanSeat ? nullptr : makePlayer(who);
            if (!player) {
                return failure(player.error());
            }
            seating.players.push_back(std::move(*player));
        }
        return seating;
    });
}

bool wonBy(const ai::Match& match, rules::PlayerId player) {
    return match.state().outcome() && match.state().outcome()->winners[player];
}

std::vector<rules::Order> ordersOf(const ai::Match& match, rules::PlayerId player) {
    std::vector<rules::Order> orders;
    for (const rules::Entry& entry : match.game().history()) {
        if (entry.player == player) {
            orders.push_back(entry.order);
        }
    }
    return orders;
}

ai::Match gameOf(const Seating& seating, const std::vector<rules::Order>& orders) {
    ai::Match match = seating.start;
    seating.playComputers(match);
    for (auto order = orders.begin(); order != orders.end() && match.play(*order); ++order) {
        seating.playComputers(match);
    }
    return match;
}

/// Leaves out every order that the win does not need.
ai::Match trimmed(ai::Match won, const Seating& seating) {
    std::vector<rules::Order> orders = ordersOf(won, seating.hero);
    for (std::size_t index = 0; index < orders.size();) {
        std::vector<rules::Order> fewer = orders;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (ai::Match match = gameOf(seating, fewer); wonBy(match, seating.hero)) {
            won = std::move(match);
            orders = ordersOf(won, seating.hero);
            index = 0;
        } else {
            ++index;
        }
    }
    return won;
}

/// How near a lost game came to a win: days lasted, damage done, and ground gained on a goal hex.
int promiseOf(const ai::Match& match, rules::PlayerId hero) {
    const rules::Game& game = match.game();
    const rules::Moment last = game.at(std::max(game.orderCount() - 1, 0));
    const std::optional<hex::Hex> goal = game.field().map().goal.capture;
    int promise = 1000 * last.state().day();
    for (const rules::Unit& unit : last.state().units()) {
        if (!game.field().allied(unit.owner, hero)) {
            promise -= 60 + unit.hp + unit.capture;
        } else if (goal) {
            promise -= 3 * hex::distance(unit.at, *goal);
        }
    }
    return promise;
}

/// Any legal order, with deeds as likely as the far more numerous plain moves.
rules::Order anyOrder(const ai::Match& match, Random& random) {
    std::vector<rules::Order> orders =
        rules::legalOrders(match.game().view(match.state().toMove()).known());
    const rules::Action action = random.pick(orders).action;
    const auto plain = [](const rules::Order& order) {
        return order.action == rules::Action::Wait || order.action == rules::Action::End;
    };
    if (random.chance(65) && !std::ranges::all_of(orders, plain)) {
        std::erase_if(orders, plain);
    } else {
        std::erase_if(orders,
                      [action](const rules::Order& order) { return order.action != action; });
    }
    return random.pick(orders);
}

/// Plays `model`'s orders for the person, with one left out or a new one put in. An order that no
/// longer fits is passed over, and units that are left with none act at random.
ai::Match variationOn(const ai::Match& model, const Seating& seating, Random& random) {
    std::vector<std::optional<rules::Order>> script;
    for (const rules::Order& order : ordersOf(model, seating.hero)) {
        if (!random.chance(12)) {
            script.emplace_back(order);
        }
    }
    script.insert(script.begin() + random.below(static_cast<int>(script.size()) + 1), std::nullopt);
    ai::Match match = seating.start;
    seating.playComputers(match);
    for (std::size_t next = 0; !match.state().outcome(); ++next) {
        const bool scripted = next < script.size() && script[next];
        if (scripted && script[next]->action == rules::Action::End) {
            for (const int day = match.state().day(); match.state().toMove() == seating.hero &&
                                                      !match.state().outcome() &&
                                                      match.state().day() == day;) {
                static_cast<void>(match.play(anyOrder(match, random)));
            }
        } else {
            static_cast<void>(match.play(scripted ? *script[next] : anyOrder(match, random)));
        }
        seating.playComputers(match);
    }
    return match;
}

std::optional<ai::Match> searchForWin(const Seating& seating, std::uint64_t seed) {
    Random random(seed);
    ai::Match best = variationOn(seating.start, seating, random);
    int bestPromise = promiseOf(best, seating.hero);
    for (int change = 0; change < changesPerSearch && !wonBy(best, seating.hero); ++change) {
        ai::Match next = variationOn(best, seating, random);
        // Taking a slightly worse game now and then gets the search out of a rut.
        if (const int promise = promiseOf(next, seating.hero);
            wonBy(next, seating.hero) || promise + random.below(25) >= bestPromise) {
            best = std::move(next);
            bestPromise = promise;
        }
    }
    return wonBy(best, seating.hero) ? std::optional(trimmed(best, seating)) : std::nullopt;
}

} // namespace

Result<ai::Match> playMission(const io::Mission& mission, const rules::Ruleset& rules,
                              const std::string& standIn, std::uint64_t seed) {
    return seatComputers(mission, rules, standIn).map([seed](const Seating& seating) {
        ai::Match match = seating.start;
        match.setSeed(seed);
        seating.playComputers(match);
        return match;
    });
}

Result<ai::Match> followSolution(const io::Mission& mission, const rules::Ruleset& rules,
                                 const ai::Match& model) {
    return seatComputers(mission, rules, std::string(ai::humanSeat))
        .map(
            [&](const Seating& seating) { return gameOf(seating, ordersOf(model, seating.hero)); });
}

Result<ai::Match> solveMission(const io::Mission& mission, const rules::Ruleset& rules, int games) {
    const Result<Seating> seating = seatComputers(mission, rules, std::string(ai::humanSeat));
    if (!seating) {
        return failure(seating.error());
    }
    std::optional<ai::Match> best;
    const auto medalOf = [&](const std::optional<ai::Match>& match) {
        return match ? mission.medalFor(match->game(), 0) : io::Medal::None;
    };
    const auto consider = [&](std::optional<ai::Match> match) {
        const auto rank = [&](const std::optional<ai::Match>& each) {
            return std::pair(medalOf(each), each ? -each->state().day() : 0);
        };
        if (medalOf(match) != io::Medal::None && rank(match) > rank(best)) {
            best = std::move(match);
        }
    };
    for (int game = 0; game < games && medalOf(best) != io::Medal::Gold; ++game) {
        if (mission.isPuzzle()) {
            for (int search = 0; search < searchesPerGame && !best; ++search) {
                consider(searchForWin(*seating, mix(game, search)));
            }
        } else if (Result<ai::Match> played = playMission(
                       mission, rules, game % 2 == 0 ? "captain" : "general", 1 + (game / 2))) {
            consider(std::move(*played));
        }
    }
    if (!best) {
        return failure(phrase("No win was found."));
    }
    return std::move(*best);
}

} // namespace hexmarch::arena
