#include "ui/debug/draw/sketch.hpp"

#include "core/rules/movement.hpp"

#include <set>

namespace hexmarch::debug {

namespace {

constexpr std::size_t mostRingedGoals = 12;
constexpr double onwardWidth = 0.7;

/// A straight line where the unit cannot get there.
hex::Route walkOf(const rules::Order& order, const rules::Unit& unit, const rules::State& before) {
    if (!order.path.empty()) {
        return order.path;
    }
    const hex::Reach reach = rules::reachOf(before, unit);
    return reach.contains(order.to) ? reach.routeTo(order.to) : hex::Route{order.to};
}

bool isAimed(const rules::Order& order) {
    return order.action == rules::Action::Attack || order.action == rules::Action::Unload;
}

} // namespace

void Sketch::addOrder(const rules::Order& order, const rules::State& before, const QColor& ink,
                      bool dashed) {
    if (order.action == rules::Action::Build) {
        ghosts.push_back({.look = before.rules().units[order.type].look,
                          .owner = before.toMove(),
                          .at = order.to});
        markers.push_back({order.to, board::Mark::Outline, ink});
        return;
    }
    const rules::Unit* unit = order.movesUnit() ? before.unit(order.unit) : nullptr;
    if (!unit) {
        return;
    }
    if (unit->at != order.to) {
        arrows.push_back({unit->at, walkOf(order, *unit, before), ink, dashed});
        if (!before.unitAt(order.to)) {
            ghosts.push_back(board::pieceOf(*unit, before.rules()));
            ghosts.back().at = order.to;
        }
    }
    if (isAimed(order)) {
        arrows.push_back({order.to, {order.target}, ink, true, onwardWidth});
        markers.push_back(
            {order.target,
             order.action == rules::Action::Attack ? board::Mark::Target : board::Mark::Dot, ink});
    } else if (unit->at == order.to) {
        markers.push_back({order.to, board::Mark::Outline, ink});
    }
}

void Sketch::addCandidate(const ai::Candidate& candidate, const rules::State& before,
                          const QColor& ink) {
    ai::Decision decision{.order = candidate.order, .goal = candidate.goal};
    const rules::Unit* unit =
        candidate.order.movesUnit() ? before.unit(candidate.order.unit) : nullptr;
    const bool builds = candidate.order.action == rules::Action::Build;
    if ((unit || builds) && candidate.goal && !isAimed(candidate.order)) {
        decision.route = hex::DistanceField::from(
                             before.field().costsFor(unit ? unit->type : candidate.order.type),
                             candidate.order.to)
                             .routeTo(*candidate.goal);
    }
    addDecision(decision, before, ink);
}

void Sketch::addDecision(const ai::Decision& decision, const rules::State& before,
                         const QColor& ink) {
    const rules::Order& order = decision.order;
    const bool leadsOn = decision.goal && order.action < rules::Action::End &&
                         *decision.goal != order.to &&
                         !(isAimed(order) && *decision.goal == order.target);
    if (leadsOn) {
        const auto here = std::ranges::find(decision.route, order.to);
        hex::Route rest(here != decision.route.end() ? here + 1 : decision.route.begin(),
                        decision.route.end());
        if (rest.empty() || hex::distance(order.to, rest.front()) > 1) {
            rest = {*decision.goal};
        }
        arrows.push_back({order.to, std::move(rest), ink, true, onwardWidth});
        markers.push_back({*decision.goal, board::Mark::Ring, ink});
    }
    addOrder(order, before, ink);
}

void Sketch::addGoals(std::span<const ai::Candidate> candidates) {
    std::set<Hex> ringed;
    for (int rank = 0; rank < std::ssize(candidates) && ringed.size() < mostRingedGoals; ++rank) {
        if (const std::optional<Hex> goal = candidates[rank].goal;
            goal && ringed.insert(*goal).second) {
            markers.push_back({*goal, board::Mark::Ring, rank == 0 ? chosenInk : plainInk,
                               '#' + QString::number(rank + 1)});
        }
    }
}

void Sketch::add(const Sketch& other) {
    const auto append = [](auto& ours, const auto& theirs) {
        ours.insert(ours.end(), theirs.begin(), theirs.end());
    };
    append(arrows, other.arrows);
    append(markers, other.markers);
    append(ghosts, other.ghosts);
    append(labels, other.labels);
    append(keys, other.keys);
}

std::vector<Hex> hexesOf(const ai::Decision& decision, const rules::State& before) {
    std::vector<Hex> hexes;
    if (decision.order.action >= rules::Action::End) {
        return hexes;
    }
    hexes.push_back(decision.order.to);
    if (const rules::Unit* unit = before.unit(decision.order.unit)) {
        hexes.push_back(unit->at);
    }
    if (isAimed(decision.order)) {
        hexes.push_back(decision.order.target);
    }
    return hexes;
}

} // namespace hexmarch::debug
