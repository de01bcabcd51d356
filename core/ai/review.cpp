#include "core/ai/review.hpp"

#include <cmath>
#include <map>

namespace hexmarch::ai {

namespace {

using rules::Action;

/// A property is worth this many days of its income.
constexpr int daysOfIncome = 6;
/// With this power, 55% of all that two sides own gives prospects of 0.69, and 70% gives 0.97.
constexpr double leadSharpness = 4;
/// This many times the mistakes asked for are tried again, a day deeper.
constexpr int finalistsPerMistake = 4;

/// Money counts for half: it fights only once it is spent.
double reviewedWorth(const rules::State& state, rules::PlayerId player) {
    const rules::Standing standing = rules::standingOf(state, player);
    // The side to move has just been paid, and the others soon will be.
    const double money =
        1.0 * state.funds(player) + (player == state.toMove() ? 0 : standing.income);
    double worth = standing.army + (money / 2) + (daysOfIncome * standing.income);
    for (const rules::Unit& unit : state.units()) {
        if (unit.owner == player) {
            worth += 1.0 * daysOfIncome * state.rules().income * unit.capture /
                     state.rules().capturePoints;
        }
    }
    return worth;
}

/// The view of a position that the viewer only supposes.
rules::PlayerView supposing(const rules::PlayerView& view, const rules::State& known) {
    if (!view.fogged()) {
        return {known, view.player()};
    }
    return {known,
            view.player(),
            {.properties = {known.properties().begin(), known.properties().end()},
             .sightings = {view.lastSeen().begin(), view.lastSeen().end()},
             .sight = view.sight()}};
}

/// Leaves the viewer with nothing to decide but one unit's order, or else its builds.
rules::PlayerView narrowedTo(const rules::PlayerView& view, std::optional<rules::UnitId> only) {
    rules::State known = view.known();
    for (const rules::Unit& unit : view.known().units()) {
        if (unit.owner == view.player() && unit.id != only && unit.canAct()) {
            known.apply(rules::event::Finished{unit.id, rules::Readiness::Done});
        }
    }
    if (only) {
        known.apply(rules::event::Paid{view.player(), -known.funds(view.player())});
    }
    return supposing(view, known);
}

Decision freshDecision(const rules::PlayerView& view, Player& coach, const Request& request) {
    Plan plan;
    return coach.decide(view, plan, request);
}

/// What the coach would build on that site, or else the first thing that it would build.
Decision buildAdvice(const rules::PlayerView& view, Hex site, Player& coach,
                     const Request& request) {
    const rules::PlayerView shopping = narrowedTo(view, std::nullopt);
    const Decision first = freshDecision(shopping, coach, request);
    Decision next = first;
    rules::State known = shopping.known();
    while (next.order.action == Action::Build && next.order.to != site &&
           rules::play(known, next.order)) {
        next = freshDecision(supposing(view, known), coach, request);
    }
    return next.order.action == Action::Build && next.order.to == site ? next : first;
}

/// Tries orders out on copies of a game.
class Reviewer {
public:
    Reviewer(const rules::Game& game, rules::PlayerId player, Player& coach,
             const ReviewOptions& options)
        : game_(game), player_(player), coach_(coach),
          request_{.seed = options.seed, .explain = false, .stop = options.stop} {}

    /// What the coach would have done with the unit, the site or the rest of the turn, if that
    /// is not what the player did.
    std::optional<Decision> alternativeTo(int index) {
        const rules::Order& played = game_.history()[index].order;
        const rules::Moment before = game_.at(index);
        Decision advice = adviceOn(before.view(player_), played);
        if (sameEffect(advice.order, played) || !rules::check(before.state(), advice.order)) {
            return std::nullopt;
        }
        return advice;
    }

    /// What `better` would have gained, when the player's turn has come round `days` times.
    double gainOf(int index, const rules::Order& better, int days) {
        const int end = endOfTurn(index);
        const auto [known, isNew] = asPlayed_.try_emplace({end, days});
        if (isNew) {
            known->second = playOut(game_.at(end), days);
        }
        rules::Moment moment = game_.at(index);
        if (better.action != Action::End) {
            (void)moment.play(better);
        }
        // An order that the swap has made illegal is passed over.
        for (int next = index + 1; next < end; ++next) {
            (void)moment.play(game_.history()[next].order);
        }
        return playOut(std::move(moment), days) - known->second;
    }

private:
    Decision adviceOn(const rules::PlayerView& view, const rules::Order& played) {
        Request explained = request_;
        explained.explain = true;
        if (played.action == Action::Build) {
            return buildAdvice(view, played.to, coach_, explained);
        }
        return freshDecision(played.movesUnit() ? narrowedTo(view, played.unit) : view, coach_,
                             explained);
    }

    /// The index of the order that ends this one's turn, or else the length of the history.
    [[nodiscard]] int endOfTurn(int index) const {
        while (index < game_.orderCount() && game_.history()[index].order.action < Action::End) {
            ++index;
        }
        return index;
    }

    /// Ends the player's turn, and has the coach play every side from there.
    double playOut(rules::Moment moment, int days) {
        (void)moment.play(rules::Order::end());
        Plan plan;
        const rules::State& state = moment.state();
        while (!state.outcome() && state.alive(player_) && !request_.stop.stop_requested()) {
            if (state.toMove() == player_ && --days == 0) {
                break;
            }
            const rules::PlayerId side = state.toMove();
            plan.clear();
            while (state.toMove() == side && !state.outcome()) {
                if (!moment.play(coach_.decide(moment.view(side), plan, request_).order)) {
                    (void)moment.play(rules::Order::end());
                }
            }
        }
        return prospectsOf(state, player_);
    }

    const rules::Game& game_;
    rules::PlayerId player_;
    Player& coach_;
    Request request_;
    /// By the end of the turn and the days played out.
    std::map<std::pair<int, int>, double> asPlayed_;
};

void sortWorstFirst(std::vector<Mistake>& mistakes, std::size_t most) {
    std::erase_if(mistakes, [](const Mistake& mistake) { return mistake.cost <= 0; });
    std::ranges::stable_sort(mistakes, std::greater(), &Mistake::cost);
    mistakes.resize(std::min(mistakes.size(), most));
}

} // namespace

bool sameEffect(rules::Order a, rules::Order b) {
    a.path = b.path = {};
    if (!a.cargo || !b.cargo) {
        a.cargo = b.cargo;
    }
    return a == b;
}

Question hintQuestion(const rules::Moment& moment, std::uint64_t seed,
                      std::optional<rules::UnitId> unit) {
    const rules::PlayerView view = moment.view(moment.state().toMove());
    return {unit ? narrowedTo(view, unit) : view, {}, seed};
}

double prospectsOf(const rules::State& state, rules::PlayerId player) {
    if (const auto& outcome = state.outcome()) {
        return outcome->winners.none() ? 0.5 : static_cast<double>(outcome->winners[player]);
    }
    const rules::Battlefield& field = state.field();
    std::array<double, rules::maxPlayers> teams{};
    for (rules::PlayerId side = 0; side < field.playerCount(); ++side) {
        teams[field.teamOf(side)] += state.alive(side) ? reviewedWorth(state, side) : 0;
    }
    const double ours = std::pow(std::exchange(teams[field.teamOf(player)], 0), leadSharpness);
    const double theirs = std::pow(std::ranges::max(teams), leadSharpness);
    return ours + theirs > 0 ? ours / (ours + theirs) : 0.5;
}

std::vector<Reading> courseOf(const rules::Game& game, rules::PlayerId player) {
    std::vector<Reading> course;
    rules::State state = game.at(0).state();
    for (int orders = 0; orders <= game.orderCount(); ++orders) {
        if (course.empty() || state.day() != course.back().day || orders == game.orderCount()) {
            course.push_back({orders, state.day(), prospectsOf(state, player)});
        }
        if (orders < game.orderCount()) {
            for (const rules::Event& event : game.history()[orders].events) {
                state.apply(event);
            }
        }
    }
    return course;
}

std::vector<Mistake> mistakesOf(const rules::Game& game, rules::PlayerId player, Player& coach,
                                const ReviewOptions& options) {
    std::vector<int> orders;
    for (int index = 0; index < game.orderCount(); ++index) {
        const rules::Entry& entry = game.history()[index];
        if (entry.player == player && entry.order.action != Action::Resign) {
            orders.push_back(index);
        }
    }
    const int finalists = options.mistakes * finalistsPerMistake;
    int done = 0;
    const auto goesOn = [&] {
        if (options.onProgress) {
            options.onProgress(done++, static_cast<int>(orders.size()) + finalists);
        }
        return !options.stop.stop_requested();
    };

    Reviewer reviewer(game, player, coach, options);
    std::vector<Mistake> mistakes;
    for (const int index : orders) {
        if (!goesOn()) {
            return {};
        }
        if (std::optional<Decision> better = reviewer.alternativeTo(index)) {
            const double cost = reviewer.gainOf(index, better->order, 1);
            mistakes.push_back({index, std::move(*better), cost});
        }
    }
    // The first reply can flatter an order whose price falls due a day later.
    sortWorstFirst(mistakes, finalists);
    for (Mistake& mistake : mistakes) {
        if (!goesOn()) {
            return {};
        }
        mistake.cost = (mistake.cost + reviewer.gainOf(mistake.index, mistake.better.order, 2)) / 2;
    }
    sortWorstFirst(mistakes, options.mistakes);
    return options.stop.stop_requested() ? std::vector<Mistake>() : mistakes;
}

} // namespace hexmarch::ai
