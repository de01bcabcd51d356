#pragma once

#include "core/ai/match.hpp"
#include "core/io/json.hpp"

#include <functional>

namespace hexmarch::io {

/// Gives the decision to write for an index of the history, or null for an order with no reason.
using DecisionSource = std::function<const ai::Decision*(int index)>;

struct TraceOptions {
    /// The orders from this index on, and before `to`.
    int from = 0;
    std::optional<int> to;
    /// Keeps to this player's team, and to what it can see.
    std::optional<rules::PlayerId> viewer;
    /// By default the match's own record, which keeps only the best candidates.
    DecisionSource decisions;
};

/// `{turns[{player, day, decisions[]}], hash}`, as `explain` prints it. The hash is of the position
/// after the last order. An order with no reason has an empty `why` and no candidates.
Json traceJson(const ai::Match& match, const TraceOptions& options = {});

/// A trace of one decision, with the hash of the position that it was made in. The decision also
/// carries the insight, if there is one: `layers`, `assignments`, `believed`, `lines`, `positions`.
Json traceJson(const rules::PlayerView& view, const ai::Decision& decision,
               const ai::Insight* insight = nullptr);

} // namespace hexmarch::io
