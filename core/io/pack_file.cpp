#include "core/io/pack_file.hpp"

#include "core/io/json/values.hpp"
#include "core/io/map_file.hpp"
#include "core/io/parse_file.hpp"
#include "core/io/text/text.hpp"

#include <QTemporaryDir>

#include <set>

namespace hexmarch::io {
namespace {

constexpr int packFormat = 1;
constexpr const char* packManifest = "manifest.json";

bool belongsInPack(const Path& name) {
    // Archivers leave hidden files and a "__MACOSX" folder beside the real ones.
    const bool litter = std::ranges::any_of(name, [](const Path& part) {
        return part.native().starts_with('.') || part == "__MACOSX";
    });
    return !litter && (kindOf(name) == FileKind::Hexmap || extensionOf(name) == ".toml");
}

void requireInsideFolder(const std::string& name) {
    const Path path(name);
    const bool odd =
        std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == '\\' || c == ':'; });
    if (odd || name.empty() || path.has_root_path() || std::ranges::count(path, Path("..")) > 0) {
        refuse(phrase("The entry '%1' would leave the pack's folder.").with(excerpt(name)));
    }
    if (std::distance(path.begin(), path.end()) > maxNesting) {
        refuseDeepNesting();
    }
}

void requireSoundPack(const Pack& pack) {
    std::set<std::string> names;
    bool hasMap = false;
    for (const auto& [name, bytes] : pack.files) {
        requireInsideFolder(name);
        if (!names.insert(Path(name).lexically_normal().string()).second) {
            refuse(phrase("'%1' is given twice.").with(excerpt(name)));
        }
        if (kindOf(name) == FileKind::Hexmap) {
            orRefuse(parseMap(bytes).map_error(std::bind_front(inFile, Path(name))));
            hasMap = true;
        }
    }
    if (!hasMap) {
        refuse(phrase("It holds no map."));
    }
}

bool holdsPack(const Path& folder, const Pack& pack) {
    return std::ranges::all_of(pack.files, [&](const PackedFile& file) {
        return readFile(folder / file.name) == file.bytes;
    });
}

} // namespace

Result<Pack> packOf(const std::string& name, const std::vector<Path>& files) {
    return attempt([&] {
        Pack pack{.name = name};
        for (const Path& file : files) {
            const bool isToml = extensionOf(file) == ".toml";
            const std::string stem = safeFileName(file.stem().string());
            const std::string extension = isToml ? ".toml" : ".hexmap";
            std::string entry = stem + extension;
            for (int n = 2; std::ranges::count(pack.files, entry, &PackedFile::name) > 0; ++n) {
                entry = stem;
                entry.append("-").append(std::to_string(n)).append(extension);
            }
            // A hexmap keeps its comments.
            const bool asItIs = isToml || kindOf(file) == FileKind::Hexmap;
            pack.files.push_back(
                {entry, asItIs ? orRefuse(readFile(file)) : mapText(orRefuse(readMap(file)))});
        }
        return pack;
    });
}

Result<> writePack(const Path& path, const Pack& pack) {
    const Result<std::string> bytes = attempt([&] {
        requireSoundPack(pack);
        std::vector<PackedFile> files{
            {packManifest, jsonText({{"format", packFormat}, {"name", pack.name}})}};
        files.insert(files.end(), pack.files.begin(), pack.files.end());
        return zipOf(files);
    });
    return bytes ? writeFile(path, *bytes) : failure(cannotWrite(path, bytes.error()));
}

Result<Pack> parsePack(std::string_view bytes, const std::string& name) {
    return attempt([&] {
        ZipReader zip(bytes);
        std::ranges::for_each(zip.names(), requireInsideFolder);
        Pack pack{.name = name};
        // A zip that someone made by hand has no manifest.
        if (std::ranges::count(zip.names(), packManifest) > 0) {
            const Json manifest = orRefuse(parseJson(zip.read(packManifest, maxMapBytes)));
            requireKnownFormat(integerOf(memberOf(manifest, "format"), "format", 1), packFormat);
            if (const Json* given = findIn(manifest, "name")) {
                pack.name = stringOf(*given, "name");
            }
        }
        for (const std::string& entry : zip.names()) {
            if (const Path path = Path(entry).lexically_normal(); belongsInPack(path)) {
                pack.files.push_back({path.generic_string(), zip.read(entry, maxMapBytes)});
            }
        }
        requireSoundPack(pack);
        return pack;
    });
}

Result<Pack> readPack(const Path& path) {
    return parseFile(path, maxUnpackedBytes, [&](std::string_view bytes) {
        return parsePack(bytes, path.stem().string());
    });
}

Result<Path> installPack(const Pack& pack, const Path& parent) {
    return attempt([&] {
        const std::string name = safeFileName(pack.name);
        for (const PackedFile& file : pack.files) {
            requireInsideFolder(file.name);
        }
        Path folder = parent / name;
        for (int n = 2; QFileInfo::exists(toQString(folder)); ++n) {
            if (holdsPack(folder, pack)) {
                return folder;
            }
            folder = parent / (name + " " + std::to_string(n));
        }
        // Hidden until it is whole, and removed again if it never is.
        QDir().mkpath(toQString(parent));
        const QTemporaryDir staging(toQString(parent / ".unpacking-XXXXXX"));
        if (!staging.isValid()) {
            refuse(cannotWrite(folder, verbatim(staging.errorString().toStdString())));
        }
        const Path unpacked = toPath(staging.path()) / "pack";
        for (const auto& [entry, bytes] : pack.files) {
            orRefuse(writeFile(unpacked / entry, bytes));
        }
        std::error_code error;
        std::filesystem::rename(unpacked, folder, error);
        if (error) {
            refuse(cannotWrite(folder, verbatim(error.message())));
        }
        return folder;
    });
}

} // namespace hexmarch::io
