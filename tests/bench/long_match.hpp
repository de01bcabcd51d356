#pragma once

#include "core/ai/match.hpp"
#include "core/base/random.hpp"
#include "core/io/rules_file.hpp"
#include "core/rules/legal.hpp"

#include <stdexcept>

namespace hexmarch::bench {

/// Two armies of a hundred on 40×30, each order with a reason and eight candidates.
inline ai::Match longMatch(int orders) {
    rules::Map map{.terrain = hex::Grid({40, 30}, rules::Terrain::Plains), .players = {{}, {}}};
    for (int i = 0; i < 200; ++i) {
        map.players[i % 2].units.push_back({"infantry", {i / 10 * 2, (i % 10) * 3}});
    }
    ai::Match match(rules::Game::start(map, io::standardRules()).value(), {"recruit", "recruit"},
                    1);
    Random random(1);
    while (match.game().orderCount() < orders) {
        const rules::State& state = match.state();
        const auto ready = std::ranges::find_if(state.units(), [&](const rules::Unit& unit) {
            return unit.owner == state.toMove() && unit.canAct();
        });
        std::vector<rules::Order> moves;
        if (ready != state.units().end()) {
            rules::addUnitOrders(state, *ready, moves);
            std::erase_if(moves,
                          [](const auto& move) { return move.action != rules::Action::Wait; });
        }
        const rules::Order order = moves.empty() ? rules::Order::end() : random.pick(moves);
        ai::Decision decision{order, phrase("Unit %1 heads for %2.").with(order.unit, order.to)};
        for (int i = 0; i < ai::Match::keptCandidates && !moves.empty(); ++i) {
            decision.candidates.push_back(
                {i == 0 ? order : random.pick(moves),
                 {{"move cost", -random.below(40)}, {"threat", -random.below(5000)}, {"cover", 10}},
                 order.to});
        }
        if (const Result<> played = match.play({std::move(decision)}); !played) {
            throw std::runtime_error(played.error().text());
        }
    }
    return match;
}

} // namespace hexmarch::bench
