#include "core/io/records.hpp"

#include "core/io/text/fault.hpp"

#include <QDir>
#include <QLockFile>

namespace hexmarch::io {

Result<> reviseRecords(const Path& path, int format,
                       const std::function<std::string(const Field& top)>& change) {
    constexpr int patienceMs = 2000;
    QDir().mkpath(toQString(path.parent_path()));
    QLockFile lock(toQString(path) + ".lock");
    if (!lock.tryLock(patienceMs)) {
        return failure(cannotWrite(path, lock.error() == QLockFile::LockFailedError
                                             ? phrase("Another running copy is using it.")
                                             : phrase("Its folder is full or read-only.")));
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
