#include "core/ai/evaluation.hpp"

#include "core/ai/tactics/ledger.hpp"

namespace hexmarch::ai {

std::vector<Term> evaluate(const rules::State& state, rules::PlayerId player,
                           const Weights& weights) {
    const tactics::Ledger ledger(state, player, tactics::Worth(state.field(), weights));
    return {{phrase("army").pattern, ledger.army},
            {phrase("properties").pattern, ledger.properties},
            {phrase("funds").pattern, ledger.funds},
            {phrase("captures").pattern, ledger.captures},
            {phrase("result").pattern, ledger.result}};
}

int leadOf(const rules::State& state, rules::PlayerId player, const Weights& weights) {
    return tactics::Ledger(state, player, tactics::Worth(state.field(), weights)).total();
}

} // namespace hexmarch::ai
