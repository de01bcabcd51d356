#pragma once

#include "core/rules/view.hpp"

namespace hexmarch::ai::tactics {

/// What a player supposes of the enemies that it cannot see.
struct Beliefs {
    /// Those that may strike next turn, by id: seen lately on a hex that is now hidden, or
    /// announced for the next wave. The latter have ids below 0.
    std::vector<rules::Unit> lurking;
    /// Those whose whereabouts are anyone's guess. They still count when choosing what to build.
    std::vector<rules::Unit> lost;
    /// The general's guess at the rest, which only its look ahead uses.
    std::vector<rules::Unit> supposed;
    /// Under fog, hidden hexes worth a look when there is nothing else to go for.
    std::vector<hex::Hex> unexplored;
};

Beliefs beliefsOf(const rules::PlayerView& view);

} // namespace hexmarch::ai::tactics
