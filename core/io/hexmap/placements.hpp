#pragma once

#include "core/rules/map.hpp"

namespace hexmarch::io {

/// Each unit as a TOML table on one line. Cargo needs no position.
std::vector<std::string> placementItems(const std::vector<rules::Placement>& units,
                                        bool aboard = false);

} // namespace hexmarch::io
