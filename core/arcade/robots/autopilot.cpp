#include "core/arcade/robots/autopilot.hpp"

#include <algorithm>

namespace hexmarch::arcade::robots {
namespace {

Action teleportFrom(const Field& field, int safeTeleports) {
    // A safe teleport is kept for when a plain one is a real gamble, and needs a cell to land on.
    constexpr int gamble = certainty / 25;
    const int risk = outlookOf(field).risk;
    const bool safely = safeTeleports > 0 && risk > gamble && !field.safeLandings().empty();
    return {safely ? Action::Kind::SafeTeleport : Action::Kind::Teleport};
}

} // namespace

void Autopilot::advance(const Field& field) {
    expected_.reset();
    if (!route_.steps.empty()) {
        expected_ = field;
        expected_->playTurn(route_.steps.front());
        route_.steps.erase(route_.steps.begin());
    }
}

Action Autopilot::choose(const Field& field, int safeTeleports) {
    if (waitingClears(field)) {
        return {Action::Kind::WaitToEnd};
    }
    // At the end of a route, a search from there may see further than the one that led to it.
    if (field != expected_ || route_.steps.empty()) {
        route_ = findRoute(field);
        if (waitPays_ && route_.outlook.robots == 0) {
            seekLongerWait(field, route_);
        }
    }
    const Action action = route_.steps.empty() ? teleportFrom(field, safeTeleports)
                                               : Action{.step = route_.steps.front()};
    advance(field);
    return action;
}

std::vector<Candidate> Autopilot::weigh(const Field& field, int safeTeleports) {
    const auto order = [](const Route& route) {
        return std::pair(route.outlook.cost(), route.steps.size());
    };
    std::vector<Candidate> candidates{{teleportFrom(field, safeTeleports), {{}, outlookOf(field)}}};
    for (const Cell step : allSteps) {
        if (!field.safe(step)) {
            continue;
        }
        Field after = field;
        after.playTurn(step);
        Route route = findRoute(after);
        route.steps.insert(route.steps.begin(), step);
        // The route in hand competes too, or two searches could send the player to and fro.
        if (field == expected_ && !route_.steps.empty() && route_.steps.front() == step &&
            order(route_) < order(route)) {
            route = route_;
        }
        candidates.push_back({{.step = step}, route});
    }
    std::ranges::stable_sort(candidates, {},
                             [&](const Candidate& each) { return order(each.route); });
    if (waitingClears(field)) {
        candidates.insert(candidates.begin(), {{Action::Kind::WaitToEnd}, {}});
    }
    route_ = candidates.front().route;
    advance(field);
    return candidates;
}

Game playAlone(const Rules& rules, std::uint64_t seed) {
    Game game = Game::start(rules, seed);
    Autopilot autopilot(rules);
    while (!game.over()) {
        if (game.field.cleared()) {
            game.nextLevel();
        }
        game.act(autopilot.choose(game.field, game.safeTeleports)).value();
    }
    return game;
}

} // namespace hexmarch::arcade::robots
