#pragma once

#include "core/base/result.hpp"

namespace hexmarch::arcade {

/// A line of a picture drawn in glyphs.
struct Row {
    /// From 1.
    int line;
    std::string glyphs;
};

/// The lines that are not blank, without their spaces.
std::vector<Row> rowsOf(std::string_view text);

tl::unexpected<Phrase> failureAt(int line, const Phrase& why);

} // namespace hexmarch::arcade
