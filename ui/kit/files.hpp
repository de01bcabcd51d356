#pragma once

// Asking the player for a file. Each purpose starts in the folder where it last found one.

#include "core/base/result.hpp"
#include "ui/kit/job.hpp"

#include <QStringList>

#include <filesystem>

class QImage;

namespace hexmarch::kit {

struct FileSearch {
    QString title;
    /// The name that its last folder is kept under.
    QString purpose;
    /// Where to start the first time; empty for the home folder.
    QString usualFolder;
    /// "Maps (*.hexmap *.tmx)"
    QStringList filters;
    bool several = false;
};

struct NewFile {
    /// "Pictures"
    QString kind;
    /// The name to suggest, which must be safe as one: see `io::safeFileName`.
    std::string stem;
    /// With no dot. The file gets it whatever the player types.
    QString extension;
};

/// The purpose of `exportFile`, for opening what it wrote.
inline constexpr auto exportPurpose = "export";

using UseFile = std::function<void(const QString& path)>;
/// It runs on another thread, and must own what it reads.
using WriteFile = std::function<Result<>(const std::filesystem::path&, const Job::Control&)>;

/// Returns at once, and calls `use` for each file that is chosen.
void askToOpen(QWidget* parent, const FileSearch& search, UseFile use);
/// Waits for the answer, which is empty if the player cancels.
QString askWhereToWrite(QWidget* parent, const QString& title, const QString& folder,
                        const NewFile& file);
/// Returns at once. It asks where, writes with progress and cancel, and says how that went.
void exportFile(QWidget* parent, const NewFile& file, WriteFile write);

/// The bytes of a PNG file.
Result<std::string> pngOf(const QImage& image);

} // namespace hexmarch::kit
