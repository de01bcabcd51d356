#pragma once

#include "core/io/file.hpp"
#include "core/rules/ruleset.hpp"

namespace hexmarch::io {

/// The rules that come with the game.
const rules::Ruleset& standardRules();

/// Checks every number, so that the rules can trust them.
Result<rules::Ruleset> parseRules(std::string_view bytes);
Result<rules::Ruleset> readRules(const Path& path);

/// TOML that `parseRules` reads back as the same rules.
std::string rulesText(const rules::Ruleset& rules);

} // namespace hexmarch::io
