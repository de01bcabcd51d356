#include "core/io/map_file.hpp"

#include "core/io/parse_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/save_file.hpp"
#include "core/io/text/fault.hpp"
#include "core/io/text/text.hpp"
#include "core/io/tiled_file.hpp"
#include "core/io/wesnoth/wesnoth.hpp"

namespace hexmarch::io {
namespace {

constexpr std::array<std::pair<std::string_view, FileKind>, 8> extensions{{
    {".hexmap", FileKind::Hexmap},
    {".map", FileKind::Wesnoth},
    {".cfg", FileKind::Wesnoth},
    {".tmx", FileKind::Tiled},
    {".tmj", FileKind::Tiled},
    {".json", FileKind::Tiled},
    {".hexsave", FileKind::Save},
    {".hexpack", FileKind::Pack},
}};

std::optional<int> lineOf(const rules::Flaw& flaw, const MapLines& lines) {
    if (flaw.at) {
        const auto mention = lines.ofHex.find(*flaw.at);
        return mention != lines.ofHex.end() ? std::optional(mention->second) : std::nullopt;
    }
    // The first argument is the flaw's subject, and the second what is wrong with it.
    const std::vector<Phrase>& arguments = flaw.what.arguments;
    if (arguments.size() < 2 || !arguments[0].translatable) {
        return std::nullopt;
    }
    const auto mention = lines.ofStray.find(arguments[1].pattern);
    return mention != lines.ofStray.end() ? std::optional(mention->second) : std::nullopt;
}

/// Ends an import's report with what keeps the map from being played.
MapFile withWhatIsLeft(MapFile file) {
    for (const rules::Flaw& flaw : rules::flawsOf(file.map, standardRules())) {
        file.report.push_back(phrase("Left to fix: %1").with(flaw.what));
    }
    if (const std::optional<Phrase> lack = rules::lackOfOpponents(file.map)) {
        file.report.push_back(phrase("Left to fix: %1").with(*lack));
    }
    return file;
}

Result<MapFile> parseAnyMap(std::string_view bytes, const Path& path, const TileTable& tiles) {
    if (bytes.empty()) {
        return failure(phrase("The file is empty."));
    }
    const std::string name = path.stem().string();
    switch (kindOf(path)) {
    case FileKind::Wesnoth:
        return parseWesnoth(bytes, name).map(withWhatIsLeft);
    case FileKind::Tiled:
        return parseTiled(bytes, path, tiles).map(withWhatIsLeft);
    case FileKind::Save:
        return mapOfSave(bytes).map([](rules::Map map) { return MapFile{std::move(map)}; });
    case FileKind::Pack:
        return failure(phrase("It is a pack of maps. Unpack it, and open one of them."));
    default:
        return parseMapFile(bytes, name);
    }
}

} // namespace

FileKind kindOf(const Path& path) {
    const std::string extension = extensionOf(path);
    for (const auto& [known, kind] : extensions) {
        if (known == extension) {
            return kind;
        }
    }
    return FileKind::Unknown;
}

std::string patternsOf(FileKind kind) {
    std::string patterns;
    for (const auto& [extension, itsKind] : extensions) {
        if (itsKind == kind) {
            patterns.append(patterns.empty() ? "*" : " *").append(extension);
        }
    }
    return patterns;
}

std::vector<rules::Flaw> MapFile::flaws(const rules::Ruleset& rules) const {
    std::vector<rules::Flaw> found = rules::flawsOf(map, rules);
    for (rules::Flaw& flaw : found) {
        const std::optional<int> line = lineOf(flaw, lines);
        for (const Phrase& argument : flaw.what.arguments) {
            const std::string& word = argument.pattern;
            if (flaw.at && lines.unitTypes.contains(word) && !rules.typeNamed(word)) {
                flaw.what = phrase("%1 Did you mean '%2'?")
                                .with(flaw.what, nearestSpelling(word, namesOf(rules.units)));
                break;
            }
        }
        if (line) {
            flaw.what = atLine(*line, flaw.what);
        }
    }
    return found;
}

Result<MapFile> importMap(const Path& path, const TileTable& tiles) {
    const bool zipped = kindOf(path) == FileKind::Save || kindOf(path) == FileKind::Pack;
    return parseFile(path, zipped ? maxUnpackedBytes : maxMapBytes,
                     [&](std::string_view bytes) { return parseAnyMap(bytes, path, tiles); });
}

Result<rules::Map> readMap(const Path& path) {
    return importMap(path).map([](MapFile file) { return std::move(file.map); });
}

} // namespace hexmarch::io
