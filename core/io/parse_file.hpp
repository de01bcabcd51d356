#pragma once

#include "core/io/file.hpp"
#include "core/io/text/toml.hpp"

namespace hexmarch::io {

/// Gives a file's bytes to `parse`, which returns a `Result`, and names the file in any error.
template <class Parse>
auto parseFile(const Path& path, std::int64_t limit, Parse parse) {
    return readFile(path, limit).and_then([&](const std::string& bytes) {
        return parse(std::string_view(bytes)).map_error(std::bind_front(inFile, path));
    });
}

/// Gives a TOML file's top table to `read`, which may throw a `Fault`.
template <class Read>
auto readToml(const Path& path, Read read) {
    return parseFile(path, maxMapBytes, [&](std::string_view bytes) {
        return attempt([&] { return read(Field::parse(bytes)); });
    });
}

} // namespace hexmarch::io
