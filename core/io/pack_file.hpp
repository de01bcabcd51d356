#pragma once

#include "core/io/file.hpp"
#include "core/io/zip.hpp"

namespace hexmarch::io {

/// A `.hexpack`: maps to share, and for a campaign the TOML that lists them.
struct Pack {
    std::string name;
    std::vector<PackedFile> files;
    bool operator==(const Pack&) const = default;
};

/// Gathers files into a pack. A map of any kind goes in as a `.hexmap`, a `.toml` as it is.
Result<Pack> packOf(const std::string& name, const std::vector<Path>& files);
Result<> writePack(const Path& path, const Pack& pack);

/// Refuses a pack with a name that would leave its folder, or with a map that cannot be read.
/// Files of other kinds are left out. `name` is for a pack that gives none.
Result<Pack> parsePack(std::string_view bytes, const std::string& name = {});
Result<Pack> readPack(const Path& path);

/// Unpacks into a folder of its own inside `parent`, whole or not at all, and returns that folder.
/// It overwrites nothing: the same pack again finds its folder, and a different one gets another.
Result<Path> installPack(const Pack& pack, const Path& parent);

} // namespace hexmarch::io
