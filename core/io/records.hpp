#pragma once

#include "core/io/file.hpp"
#include "core/io/text/toml.hpp"

#include <functional>

namespace hexmarch::io {

/// Changes a TOML file that the game keeps for the player, such as progress or scores. `change`
/// gets its top table, empty if there is no file yet, and returns the new text. Running copies take
/// turns. A file newer than `format` is refused and left alone. One that is damaged, or that
/// `change` refuses, is set aside, and `change` starts again from nothing.
Result<> reviseRecords(const Path& path, int format,
                       const std::function<std::string(const Field& top)>& change);

/// Renames a file that cannot be read, so that it is never written over.
Result<> setAside(const Path& path);

} // namespace hexmarch::io
