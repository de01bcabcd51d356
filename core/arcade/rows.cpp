#include "core/arcade/rows.hpp"

namespace hexmarch::arcade {

std::vector<Row> rowsOf(std::string_view text) {
    std::vector<Row> rows;
    int line = 1;
    for (const char glyph : text) {
        if (glyph == '\n') {
            ++line;
        } else if (glyph != ' ' && glyph != '\t' && glyph != '\r') {
            if (rows.empty() || rows.back().line != line) {
                rows.push_back({line});
            }
            rows.back().glyphs += glyph;
        }
    }
    return rows;
}

tl::unexpected<Phrase> failureAt(int line, const Phrase& why) {
    return failure(phrase("line %1: %2").with(line, why));
}

} // namespace hexmarch::arcade
