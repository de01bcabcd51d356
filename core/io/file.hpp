#pragma once

#include "core/base/result.hpp"
#include "core/io/limits.hpp"

#include <filesystem>

class QString;

namespace hexmarch::io {

using Path = std::filesystem::path;

Path toPath(const QString& text);
QString toQString(const Path& path);

/// In lower case, with its dot: ".hexmap".
std::string extensionOf(const Path& path);

/// Any text as a file name that stays in its folder on every system. Never empty.
std::string safeFileName(std::string_view text);

/// All of a file's bytes. Refuses one that has more than `limit`.
Result<std::string> readFile(const Path& path, std::int64_t limit = maxMapBytes);

/// Replaces the file whole or leaves it as it was, whatever stops the write. Creates its folder.
Result<> writeFile(const Path& path, std::string_view bytes);

Phrase cannotWrite(const Path& path, const Phrase& why);
/// Puts the file's name before an error.
Phrase inFile(const Path& path, const Phrase& error);

} // namespace hexmarch::io
