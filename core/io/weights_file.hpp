#pragma once

#include "core/ai/weights.hpp"

#include <filesystem>

namespace hexmarch::io {

/// The tuned weights that the game ships with.
const ai::Weights& standardWeights();

/// Reads `name = number` lines of TOML. A weight that the file leaves out keeps its standard value.
Result<ai::Weights> readWeights(const std::filesystem::path& path);

/// Writes every weight under its description, atomically.
Result<> writeWeights(const std::filesystem::path& path, const ai::Weights& weights);

} // namespace hexmarch::io
