#include "core/ai/tactics/ledger.hpp"

namespace hexmarch::ai::tactics {

Ledger::Ledger(const State& state, PlayerId player, const Worth& worth) {
    const rules::Battlefield& field = state.field();
    std::array<int, rules::maxPlayers> signs{};
    std::int64_t sum = 0;
    for (PlayerId other = 0; other < field.playerCount(); ++other) {
        signs[other] = field.allied(other, player) ? 1 : -1;
        sum += state.alive(other) ? signs[other] * std::int64_t{state.funds(other)} : 0;
    }
    funds = scaled(std::exchange(sum, 0), 100);
    for (const rules::Property& site : state.properties()) {
        sum += site.owner ? signs[*site.owner] * worth.property(site.kind) : 0;
    }
    properties = scaled(std::exchange(sum, 0), 100);
    std::int64_t sieges = 0;
    for (const Unit& unit : state.units()) {
        sum += signs[unit.owner] * worth.body(unit.type, unit.hp);
        sieges += unit.capture > 0 ? signs[unit.owner] * worth.siege(state, unit, unit.hp) : 0;
    }
    army = scaled(sum, 100);
    captures = scaled(sieges, 100);

    const int decisive = scaled(worth.coins(Weight::Hq), 2000);
    const auto& outcome = state.outcome();
    if (!state.alive(player) || (outcome && outcome->winners.any() && !outcome->winners[player])) {
        result = -decisive;
    } else if (outcome && outcome->winners[player]) {
        result = decisive;
    }
}

} // namespace hexmarch::ai::tactics
