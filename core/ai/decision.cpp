#include "core/ai/decision.hpp"

#include <numeric>

namespace hexmarch::ai {

int Candidate::score() const {
    return std::accumulate(terms.begin(), terms.end(), 0,
                           [](int sum, const Term& term) { return sum + term.value; });
}

} // namespace hexmarch::ai
