#pragma once

// Zips in memory. These throw a `Fault`.

#include "core/io/limits.hpp"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hexmarch::io {

struct PackedFile {
    /// Relative, with forward slashes: "ford.hexmap".
    std::string name;
    std::string bytes;
    bool operator==(const PackedFile&) const = default;
};

/// Equal files give equal bytes. Refuses to make a zip that is past the limits.
std::string zipOf(std::span<const PackedFile> files);

/// Unpacks only what is asked for.
class ZipReader {
public:
    /// Refuses a zip that declares more than the limits. `bytes` must outlive the reader.
    explicit ZipReader(std::string_view bytes);
    ~ZipReader();

    /// Folders too, which end in a slash.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    std::string read(const std::string& name, std::int64_t limit = maxUnpackedBytes);

private:
    struct Archive;

    std::unique_ptr<Archive> archive_;
    std::vector<std::string> names_;
};

} // namespace hexmarch::io
