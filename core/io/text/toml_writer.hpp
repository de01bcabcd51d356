#pragma once

#include "core/hex/hex.hpp"

#include <optional>
#include <vector>

namespace hexmarch::io {

/// Gathers `key = value` pairs in the order given, which toml++'s own writer does not keep.
class TomlTable {
public:
    /// `toml` is already in TOML's syntax.
    TomlTable& raw(std::string_view key, std::string_view toml);

    TomlTable& put(std::string_view key, int value);
    TomlTable& put(std::string_view key, bool value);
    TomlTable& put(std::string_view key, const std::string& value);
    TomlTable& put(std::string_view key, hex::Hex value);
    TomlTable& put(std::string_view key, const char* value) = delete;
    template <class Value>
    TomlTable& put(std::string_view key, const std::optional<Value>& value) {
        return value ? put(key, *value) : *this;
    }
    /// Leaves out a value that the reader would supply.
    template <class Value>
    TomlTable& unless(std::string_view key, const Value& value, const Value& usual = {}) {
        return value != usual ? put(key, value) : *this;
    }
    /// Leaves out an empty list, and gives a long one a line for each `perLine` items.
    TomlTable& list(std::string_view key, const std::vector<std::string>& items,
                    std::size_t perLine = std::string::npos);

    [[nodiscard]] bool empty() const { return pairs_.empty(); }
    /// A line for each pair.
    [[nodiscard]] std::string lines() const;
    /// "{ a = 1, b = 2 }"
    [[nodiscard]] std::string braced() const;

private:
    std::vector<std::string> pairs_;
};

/// "[4, 2]"
std::string tomlPosition(hex::Hex hex);

} // namespace hexmarch::io
