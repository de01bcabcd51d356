#include "core/io/hexmap/glyphs.hpp"

#include "core/io/text/text.hpp"

#include <QList>
#include <QString>

#include <map>

namespace hexmarch::io {
namespace {

using rules::Terrain;

Phrase unknownGlyph(char32_t glyph) {
    // Characters that look like a glyph, or that other games and word processors put for one.
    static const std::map<char32_t, char> lookalikes{
        {',', '.'},  {U'·', '.'}, {U'…', '.'}, {U'。', '.'}, {'g', '.'}, {U'–', '-'}, {U'—', '-'},
        {U'−', '-'}, {'|', '-'},  {'r', '='},  {'b', '+'},   {'x', '#'}, {U'×', '*'}, {'m', '^'},
        {';', ':'},  {'w', '~'},  {'s', '~'},  {U'≈', '~'},  {'c', 'T'}, {'v', 'T'},  {'q', 'H'}};
    const QString typed = QString::fromUcs4(&glyph, 1);
    const char32_t plain = typed.normalized(QString::NormalizationForm_KC).toLower().toUcs4()[0];
    std::optional<Terrain> meant;
    if (const auto found = lookalikes.find(plain); found != lookalikes.end()) {
        meant = rules::terrainOfGlyph(found->second);
    } else if (plain < 0x80) {
        meant = rules::terrainOfGlyph(static_cast<char>(plain));
    }
    const Terrain nearest = meant.value_or(Terrain::Plains);
    std::string all;
    for (const Terrain terrain : rules::allTerrains) {
        all += {' ', glyphOf(terrain)};
    }
    return phrase("'%1' is not a terrain glyph. Did you mean '%2' (%3)? The glyphs are: %4")
        .with(typed.toStdString(), std::string(1, glyphOf(nearest)), labelOf(nearest),
              trimmed(all));
}

std::vector<Terrain> readGlyphRow(std::string_view text, int line) {
    std::vector<Terrain> row;
    for (const char32_t glyph : QString::fromUtf8(text).toUcs4()) {
        if (QChar::isSpace(glyph)) {
            continue;
        }
        const auto terrain =
            glyph < 0x80 ? rules::terrainOfGlyph(static_cast<char>(glyph)) : std::nullopt;
        if (!terrain) {
            refuseAt(line, unknownGlyph(glyph));
        }
        row.push_back(*terrain);
    }
    return row;
}

} // namespace

hex::Grid<Terrain> readGlyphs(const Field& field) {
    std::vector<Terrain> hexes;
    std::int64_t width = 0;
    int height = 0;
    std::string_view rest = field.text();
    for (int line = field.line(); !rest.empty(); ++line) {
        const std::vector<Terrain> row = readGlyphRow(takeUntil(rest, '\n'), line);
        if (row.empty()) {
            continue;
        }
        if (height++ > 0 && std::ssize(row) != width) {
            refuseAt(
                line,
                phrase("This row has %1 hexes, and the first row has %2.").with(row.size(), width));
        }
        width = std::ssize(row);
        hexes.insert(hexes.end(), row.begin(), row.end());
    }
    if (const Result<> fits = attempt([&] { requireMapSize(width, height); }); !fits) {
        field.refuse(fits.error());
    }
    hex::Grid<Terrain> terrain({static_cast<int>(width), height}, Terrain::Void);
    terrain.shape().forEach([&](hex::Hex at) { terrain[at] = hexes[(at.y * width) + at.x]; });
    return terrain;
}

} // namespace hexmarch::io
