#pragma once

// The JSON that scripts and bots see. To look inside a value, include <nlohmann/json.hpp>.

#include "core/ai/decision.hpp"
#include "core/base/result.hpp"
#include "core/rules/view.hpp"

#include <nlohmann/json_fwd.hpp>

namespace hexmarch::io {

using Json = nlohmann::json;

/// Refuses text past the limits on nesting and values.
Result<Json> parseJson(std::string_view text);
/// On one line, with no line end. Bytes that are not UTF-8 are replaced.
std::string jsonText(const Json& json);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

/// `[x, y]`
Json toJson(hex::Hex hex);
/// Counted from 1; null for nobody.
Json playerJson(std::optional<rules::PlayerId> player);
/// Counted from 1.
std::vector<int> winnerNumbers(const rules::Outcome& outcome);

Json toJson(const rules::Order& order, const rules::Ruleset& rules);
/// Says what is missing or mistyped. Fields that the action does not use are passed over.
Result<rules::Order> orderFromJson(const Json& json, const rules::Ruleset& rules);
/// A bot's `legal` list. Attacks also carry `damage` and `counter`.
std::string legalOrdersText(const rules::PlayerView& view);

/// `{order, score, terms{NAME: n}}`, and `goal` where it has one.
Json toJson(const ai::Candidate& candidate, const rules::Ruleset& rules);
/// `{order, why, candidates}`, and `goal` and `route` where it has them.
Json toJson(const ai::Decision& decision, const rules::Ruleset& rules);

/// As `hexmarch-cli rules` prints them.
Json toJson(const rules::Ruleset& rules);
/// As `hexmarch-cli info` prints it.
std::string positionText(const rules::State& state);
/// As `info`, with nothing that tells of what is hidden. Under fog, enemy funds are null and enemy
/// units are numbered by where they stand, since their true ids count what was built.
std::string positionText(const rules::PlayerView& view);

} // namespace hexmarch::io
