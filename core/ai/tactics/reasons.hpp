#pragma once

#include "core/ai/player.hpp"
#include "core/ai/tactics/staff.hpp"

namespace hexmarch::ai::tactics {

/// How many candidates a decision lists.
inline int candidatesWanted(const Request& request) {
    return request.insight != nullptr ? 40 : 5;
}

/// The record of a unit's order. `options` are best first.
Decision recordMove(Staff& staff, const Scorer& scorer, std::span<const Option> options,
                    const Request& request);

/// Builds or ends the turn, with its record if the request asks for one. The turn's end dismisses
/// the staff: its tables are large, and the enemy's moves will spoil nearly all of them.
Decision decidePurchase(std::unique_ptr<Staff>& staff, const Request& request);

/// An option as a candidate, with where it leads.
Candidate candidateOf(const Option& option);

/// Fills in any insight that the request wants. `scorer` is the deciding unit's, if there is one.
void addInsight(Staff& staff, const Scorer* scorer, const Request& request);

/// Tells the request's listener, if it has one.
inline void startPhase(const Request& request, const Phrase& name) {
    if (request.onPhase) {
        request.onPhase(name.pattern);
    }
}

} // namespace hexmarch::ai::tactics
