#pragma once

#include <cstdint>

namespace hexmarch::io {

inline constexpr std::int64_t mebibyte = 1 << 20;

/// A map in any format, a tileset or a rules file.
inline constexpr std::int64_t maxMapBytes = 16 * mebibyte;
inline constexpr std::int64_t maxUnpackedBytes = 256 * mebibyte;
inline constexpr int maxZipEntries = 1000;
inline constexpr int maxNesting = 64;
/// In one document, a layer's tile ids aside. A parsed value takes fifty times the room of its
/// text.
inline constexpr int maxValues = 1'000'000;
/// The parsers' time grows as the square of these: the keys of a TOML file, and the attributes of
/// one XML element.
inline constexpr int maxTomlKeys = 100'000;
inline constexpr int maxXmlAttributes = 1000;

// The largest numbers that a map may give. Funds go to `rules::maxFunds`.

/// Either way from 0. A position off the map is a flaw, which the editor can mend.
inline constexpr int maxCoordinate = 9999;
inline constexpr int maxDay = 9999;
inline constexpr int maxTeam = 99;
inline constexpr int maxIncomePercent = 1000;
inline constexpr int maxTerritory = 1024;
/// Fuel, ammunition and capture points.
inline constexpr int maxStock = 9999;

} // namespace hexmarch::io
