#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

namespace hexmarch::mapping {

enum class Severity : std::uint8_t {
    /// The map cannot be played, or is over before it starts.
    Error,
    /// It can be played, but this is unlikely to be what its maker meant.
    Warning,
};

/// The name in JSON: "error", "warning".
std::string_view nameOf(Severity severity);

struct Problem {
    Severity severity = Severity::Error;
    std::optional<hex::Hex> at;
    Phrase message;
    bool operator==(const Problem&) const = default;
};

/// Everything wrong with a map, errors first. It takes any map, however broken.
std::vector<Problem> check(const rules::Map& map, const rules::Ruleset& rules);

/// Whether none of the problems is an error.
bool passes(std::span<const Problem> problems);

} // namespace hexmarch::mapping
