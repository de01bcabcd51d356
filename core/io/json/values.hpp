#pragma once

// Strict reading of JSON values. Each throws a `Fault` that names what is wrong.

#include "core/io/json.hpp"
#include "core/io/text/fault.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace hexmarch::io {

/// Null if the object has no such key, or has null for it.
const Json* findIn(const Json& object, const char* key);
const Json& memberOf(const Json& object, const char* key);

// `name` is what an error calls the value.

int integerOf(const Json& json, const char* name, int low = std::numeric_limits<int>::min(),
              int high = std::numeric_limits<int>::max());
bool booleanOf(const Json& json, const char* name);
const std::string& stringOf(const Json& json, const char* name);
const Json::array_t& listOf(const Json& json, const char* name);
/// Empty if the object has no such key.
const Json::array_t& listIn(const Json& object, const char* key);
hex::Hex positionOf(const Json& json, const char* name);
rules::Order orderOf(const Json& json, const rules::Ruleset& rules);

} // namespace hexmarch::io
