#include "app/cli/command.hpp"

#include "core/io/text/text.hpp"

namespace hexmarch::cli {

Result<ai::Match> Context::open(const io::Path& file) const {
    return io::openMatch(file, rules, tiles);
}

Result<io::MapFile> Context::importMap(const io::Path& file) const {
    return io::importMap(file, tiles);
}

void badCall(const Phrase& why) {
    throw CLI::ValidationError(why.text());
}

void requireNoOtherKind(const io::Path& file, io::FileKind written) {
    if (const io::FileKind kind = io::kindOf(file);
        kind != written && kind != io::FileKind::Unknown) {
        badCall(verbatim("Cannot write to '%1': this command does not make a %2 file.")
                    .with(file.string(), io::extensionOf(file)));
    }
}

std::pair<int, int> numberPair(const std::string& text, char separator, const std::string& option) {
    const std::string lowered = CLI::detail::to_lower(text);
    std::string_view rest = lowered;
    const auto first = io::integerIn(io::takeUntil(rest, separator));
    const auto second = io::integerIn(rest);
    if (!first || !second || !std::in_range<int>(*first) || !std::in_range<int>(*second)) {
        badCall(verbatim("%1 takes two whole numbers, as in %2, not '%3'.")
                    .with(option, std::string("12") + separator + "8", text));
    }
    return {static_cast<int>(*first), static_cast<int>(*second)};
}

std::vector<Listing>& commands() {
    static std::vector<Listing> all;
    return all;
}

} // namespace hexmarch::cli
