#pragma once

#include "core/base/phrase.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hexmarch::rules {

enum class Terrain : std::uint8_t {
    Void,
    Plains,
    Road,
    Bridge,
    Forest,
    Hills,
    Mountain,
    River,
    Shoal,
    Sea,
    Cliff,
    // Properties from here on.
    Town,
    Factory,
    Airfield,
    Port,
    Hq,
};

inline constexpr int terrainCount = 16;

inline constexpr std::array<Terrain, terrainCount> allTerrains = [] {
    std::array<Terrain, terrainCount> all{};
    for (int i = 0; i < terrainCount; ++i) {
        all[i] = static_cast<Terrain>(i);
    }
    return all;
}();

/// A value for each terrain.
template <class Value>
struct ByTerrain {
    std::array<Value, terrainCount> values{};
    Value& operator[](Terrain terrain) { return values[static_cast<int>(terrain)]; }
    const Value& operator[](Terrain terrain) const { return values[static_cast<int>(terrain)]; }
    bool operator==(const ByTerrain&) const = default;
};

constexpr bool isProperty(Terrain terrain) {
    return terrain >= Terrain::Town;
}

/// The character in a map file.
char glyphOf(Terrain terrain);
/// In either letter case.
std::optional<Terrain> terrainOfGlyph(char glyph);
/// The name in files and JSON: "plains", "hq".
std::string_view nameOf(Terrain terrain);
std::optional<Terrain> terrainNamed(std::string_view name);
/// The name for a player, as it stands inside a sentence: "plains", "HQ".
Phrase labelOf(Terrain terrain);

} // namespace hexmarch::rules
