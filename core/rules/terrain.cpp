#include "core/rules/terrain.hpp"

#include <algorithm>

namespace hexmarch::rules {
namespace {

// Both in the order of the enumeration.
constexpr std::string_view terrainGlyphs = "_.=+*n^-:~#TFAPH";
constexpr std::array<std::string_view, terrainCount> terrainNames{
    "void",  "plains", "road",  "bridge", "forest",  "hills",    "mountain", "river",
    "shoal", "sea",    "cliff", "town",   "factory", "airfield", "port",     "hq"};

constexpr char lowerCase(char glyph) {
    return glyph >= 'A' && glyph <= 'Z' ? static_cast<char>(glyph - 'A' + 'a') : glyph;
}

} // namespace

char glyphOf(Terrain terrain) {
    return terrainGlyphs[static_cast<int>(terrain)];
}

std::optional<Terrain> terrainOfGlyph(char glyph) {
    const auto* found = std::ranges::find(terrainGlyphs, lowerCase(glyph), lowerCase);
    return found != terrainGlyphs.end() ? std::optional(allTerrains[found - terrainGlyphs.begin()])
                                        : std::nullopt;
}

std::string_view nameOf(Terrain terrain) {
    return terrainNames[static_cast<int>(terrain)];
}

std::optional<Terrain> terrainNamed(std::string_view name) {
    const auto* found = std::ranges::find(terrainNames, name);
    return found != terrainNames.end() ? std::optional(allTerrains[found - terrainNames.begin()])
                                       : std::nullopt;
}

Phrase labelOf(Terrain terrain) {
    static const std::array<Phrase, terrainCount> labels{
        phrase("void"),    phrase("plains"),   phrase("road"),     phrase("bridge"),
        phrase("forest"),  phrase("hills"),    phrase("mountain"), phrase("river"),
        phrase("shoal"),   phrase("sea"),      phrase("cliff"),    phrase("town"),
        phrase("factory"), phrase("airfield"), phrase("port"),     phrase("HQ")};
    return labels[static_cast<int>(terrain)];
}

} // namespace hexmarch::rules
