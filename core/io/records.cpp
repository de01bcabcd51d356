#include "core/io/records.hpp"

#include "core/io/file_lock.hpp"
#include "core/io/text/fault.hpp"

#include <QFile>

namespace hexmarch::io {

Result<> reviseRecords(const Path& path, int format,
                       const std::function<std::string(const Field& top)>& change) {
    const auto lock = FileLock::take(path, std::chrono::seconds(2));
    if (!lock) {
        return failure(cannotWrite(path, phrase("Another running copy is using it.")));
    }
    const Result<std::string> bytes =
        QFile::exists(toQString(path)) ? readFile(path) : std::string();
    if (!bytes) {
        return failure(bytes.error());
    }
    bool newer = false;
    const Result<std::string> text = attempt([&] {
        const Field top = Field::parse(*bytes);
        newer = top.integerAt("format", 1, INT_MAX) > format;
        top.requireFormat(format);
        return change(top);
    });
    if (newer) {
        return failure(inFile(path, text.error()));
    }
    return text
               ? writeFile(path, *text)
               : setAside(path).and_then([&] { return writeFile(path, change(Field::parse({}))); });
}

Result<> setAside(const Path& path) {
    QFile file(path);
    QString name = file.fileName() + ".unreadable";
    for (int copy = 2; QFile::exists(name); ++copy) {
        name = file.fileName() + ".unreadable-" + QString::number(copy);
    }
    if (!file.rename(name)) {
        return failure(cannotWrite(toPath(name), verbatim(file.errorString().toStdString())));
    }
    return {};
}

} // namespace hexmarch::io
