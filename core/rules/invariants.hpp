#pragma once

#include "core/rules/state.hpp"

namespace hexmarch::rules {

/// The first thing about a position that no game could have brought about, if there is one.
std::optional<std::string> brokenInvariant(const State& state);

} // namespace hexmarch::rules
