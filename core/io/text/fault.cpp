#include "core/io/text/fault.hpp"

#include "core/io/limits.hpp"
#include "core/rules/limits.hpp"

namespace hexmarch::io {

void refuse(Phrase why) {
    throw Fault{std::move(why)};
}

void refuseAt(int line, const Phrase& why) {
    refuse(atLine(line, why));
}

Phrase atLine(int line, const Phrase& why) {
    return phrase("line %1: %2").with(line, why);
}

Phrase withoutLine(const Phrase& error) {
    return error.pattern == atLine(0, {}).pattern ? error.arguments.back() : error;
}

void requireKnownFormat(std::int64_t format, int known) {
    if (format > known) {
        refuse(phrase("It is from a newer version of Hexmarch: its format is %1, and this version "
                      "reads up to %2.")
                   .with(format, known));
    }
}

void requireMapSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        refuse(phrase("The map has no hexes."));
    }
    if (width > rules::maxMapSide || height > rules::maxMapSide) {
        refuse(phrase("The map is %1×%2 hexes, and the limit is %3×%3.")
                   .with(width, height, rules::maxMapSide));
    }
}

void refuseDeepNesting() {
    refuse(phrase("It is nested deeper than the limit of %1 levels.").with(maxNesting));
}

void refuseTooManyValues() {
    refuse(phrase("It holds more than the limit of %1 values.").with(maxValues));
}

} // namespace hexmarch::io
