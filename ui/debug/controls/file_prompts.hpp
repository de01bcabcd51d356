#pragma once

#include "core/base/result.hpp"

#include <QString>

#include <filesystem>

class QWidget;

namespace hexmarch::debug {

struct FileType {
    /// "JSON"
    QString title;
    /// With no dot.
    QString extension;
};

using UseFile = std::function<void(const std::filesystem::path&)>;

// These return at once, and call `use` if a file is chosen.

/// `stem` is any text, such as a map's name; it is made safe for the suggested name.
void askWhereToSave(QWidget* parent, const FileType& type, const QString& stem, UseFile use);
void askWhatToOpen(QWidget* parent, const FileType& type, UseFile use);

/// Says that the file was written, or why not.
void reportSaved(QWidget* parent, const std::filesystem::path& path, const Result<>& written);

} // namespace hexmarch::debug
