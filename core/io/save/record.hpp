#pragma once

// One order as a save and a journal keep it: {order, events, reason, plan}.

#include "core/ai/match.hpp"
#include "core/io/save/reasons.hpp"

namespace hexmarch::io {

/// The order at this index of the history, with its events and its reason.
Json recordOf(const ai::Match& match, int index, ReasonWriter& reasons, int mostCandidates);

/// Plays a record's order. Throws a `Fault`, and leaves the match as it was, if the order is
/// refused or its events are not those recorded.
void playRecord(const Json& record, ai::Match& match, ReasonReader& reasons);

} // namespace hexmarch::io
