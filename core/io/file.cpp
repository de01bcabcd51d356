#include "core/io/file.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>

namespace hexmarch::io {

Path toPath(const QString& text) {
    return text.toStdU16String();
}

QString toQString(const Path& path) {
    return QFile(path).fileName();
}

std::string extensionOf(const Path& path) {
    return toQString(path.extension()).toLower().toStdString();
}

std::string safeFileName(std::string_view text) {
    static const QRegularExpression unsafe(R"([\p{C}/\\:*?"<>|])");
    static const QRegularExpression fringe(R"(^[\s.-]+|[\s.]+$)");
    constexpr int longest = 60;
    const auto letters = QString::fromUtf8(text).toUcs4().mid(0, longest);
    QString name =
        QString::fromUcs4(reinterpret_cast<const char32_t*>(letters.data()), letters.size());
    name.replace(unsafe, "_").remove(fringe);
    return name.isEmpty() ? "untitled" : name.toStdString();
}

Result<std::string> readFile(const Path& path, std::int64_t limit) {
    const auto unreadable = [&](const Phrase& why) {
        return failure(phrase("Cannot read %1: %2").with(path.string(), why));
    };
    QFile file(path);
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) {
        return unreadable(phrase("It is a folder."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable(verbatim(file.errorString().toStdString()));
    }
    // A pipe declares no size, so the limit is also held while reading.
    std::string bytes;
    while (std::max<std::int64_t>(file.size(), std::ssize(bytes)) <= limit) {
        const QByteArray chunk = file.read(mebibyte / 16);
        if (file.error() != QFile::NoError) {
            return unreadable(verbatim(file.errorString().toStdString()));
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes.append(chunk.constData(), chunk.size());
    }
    return unreadable(phrase("It is larger than the limit of %1 MiB.").with(limit / mebibyte));
}

Result<> writeFile(const Path& path, std::string_view bytes) {
    std::error_code reportedByOpen;
    std::filesystem::create_directories(path.parent_path(), reportedByOpen);
    QSaveFile file(toQString(path));
    // On a full disk `commit` alone can report success after a short write.
    if (file.open(QIODevice::WriteOnly) &&
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes) &&
        file.flush() && file.commit()) {
        return {};
    }
    return failure(cannotWrite(path, verbatim(file.errorString().toStdString())));
}

Phrase cannotWrite(const Path& path, const Phrase& why) {
    return phrase("Cannot write %1: %2").with(path.string(), why);
}

Phrase inFile(const Path& path, const Phrase& error) {
    return phrase("%1: %2").with(path.string(), error);
}

} // namespace hexmarch::io
