#include "core/io/text/toml_writer.hpp"

#include "core/io/text/toml.hpp"

#include <fmt/format.h>

namespace hexmarch::io {

TomlTable& TomlTable::raw(std::string_view key, std::string_view toml) {
    pairs_.push_back(fmt::format("{} = {}", tomlKey(key), toml));
    return *this;
}

TomlTable& TomlTable::put(std::string_view key, int value) {
    return raw(key, std::to_string(value));
}

TomlTable& TomlTable::put(std::string_view key, bool value) {
    return raw(key, value ? "true" : "false");
}

TomlTable& TomlTable::put(std::string_view key, const std::string& value) {
    return raw(key, tomlString(value));
}

TomlTable& TomlTable::put(std::string_view key, hex::Hex value) {
    return raw(key, tomlPosition(value));
}

TomlTable& TomlTable::list(std::string_view key, const std::vector<std::string>& items,
                           std::size_t perLine) {
    if (items.size() <= perLine) {
        return items.empty() ? *this : raw(key, fmt::format("[{}]", fmt::join(items, ", ")));
    }
    std::string toml = "[";
    for (std::size_t i = 0; i < items.size(); ++i) {
        toml.append(i % perLine == 0 ? "\n  " : " ").append(items[i]).append(",");
    }
    return raw(key, toml + "\n]");
}

std::string TomlTable::lines() const {
    return empty() ? "" : fmt::format("{}\n", fmt::join(pairs_, "\n"));
}

std::string TomlTable::braced() const {
    return fmt::format("{{ {} }}", fmt::join(pairs_, ", "));
}

std::string tomlPosition(hex::Hex hex) {
    return fmt::format("[{}, {}]", hex.x, hex.y);
}

} // namespace hexmarch::io
