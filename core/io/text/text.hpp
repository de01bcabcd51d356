#pragma once

#include "core/base/result.hpp"

#include <optional>
#include <span>

namespace hexmarch::io {

/// A text file's bytes as UTF-8, with no byte-order mark and with "\n" for every line end.
Result<std::string> decodeText(std::string_view bytes);

std::string_view trimmed(std::string_view text);

/// Takes the text up to the next `separator`, and the separator, off the front of `rest`.
std::string_view takeUntil(std::string_view& rest, char separator);

/// Nothing unless all of the text, spaces round it aside, is a whole number.
std::optional<std::int64_t> integerIn(std::string_view text);

/// A name as files spell it: "Heavy tank" and "HEAVY-TANK" are "heavy_tank".
std::string asWord(std::string_view text);

/// A player as files and people count them.
inline std::optional<int> countedFromOne(std::optional<int> player) {
    return player ? std::optional(*player + 1) : std::nullopt;
}

/// Cut to a length that suits a message.
std::string excerpt(std::string_view text);

/// Parted by commas, and cut short if there are many.
std::string listed(std::span<const std::string> items);

/// The valid word that takes the fewest edits to reach. `valid` is not empty.
std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> valid);

/// Says that a word is not among the valid ones, and which is nearest.
Phrase unknownWord(std::string_view word, std::span<const std::string_view> valid);

/// The `name` of each of a list of things.
template <class Things>
std::vector<std::string_view> namesOf(const Things& things) {
    std::vector<std::string_view> names;
    names.reserve(things.size());
    for (const auto& thing : things) {
        names.emplace_back(thing.name);
    }
    return names;
}

/// In the order of `rules::allTerrains`.
std::span<const std::string_view> terrainNames();

} // namespace hexmarch::io
