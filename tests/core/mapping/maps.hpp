#pragma once

#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"

#include <gmock/gmock.h>

namespace hexmarch::test {

/// A map from its rows of glyphs and whatever the file would say after them.
inline rules::Map mapFrom(const std::string& rows, const std::string& rest = {}) {
    Result<rules::Map> map = io::parseMap("format = 1\nname = \"Test\"\nterrain = \"\"\"\n" + rows +
                                          "\n\"\"\"\n" + rest);
    if (!map) {
        throw std::invalid_argument(map.error().text());
    }
    return *map;
}

inline std::vector<std::string> rowsOf(const rules::Map& map) {
    return io::glyphRows(map.terrain);
}

} // namespace hexmarch::test
