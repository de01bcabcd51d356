#pragma once

#include "core/io/file.hpp"

#include <chrono>
#include <memory>

namespace hexmarch::io {

/// Keeps other running copies away from a file, by way of "FILE.lock". The kernel holds it, so it
/// ends with its program. A `QLockFile` does not: one cut off while it was being made stays locked.
class FileLock {
public:
    /// Null if another still holds it after `patience`. Where no lock can be made no file can be
    /// written either, so this succeeds and leaves the write to report the cause.
    static std::unique_ptr<FileLock> take(const Path& file,
                                          std::chrono::milliseconds patience = {});

    FileLock(const FileLock&) = delete;
    ~FileLock();

private:
    FileLock(Path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}

    Path path_;
    int descriptor_;
};

} // namespace hexmarch::io
