#include "ui/editor/document/recovery.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/kit/text.hpp"

#include <QDir>
#include <QUuid>

namespace hexmarch::editor {
namespace {

QDir recoveryFolder() {
    QDir folder(io::toQString(io::userFolder() / "recovery"));
    folder.mkpath(".");
    return folder;
}

} // namespace

std::vector<Recovery::Orphan> Recovery::orphans() {
    std::vector<Orphan> found;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.hexmap"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString stem = file.dir().filePath(file.completeBaseName());
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock()) {
            continue;
        }
        if (Result<rules::Map> map =
                io::readFile(io::toPath(file.filePath())).and_then(io::parseMap)) {
            const std::string path = io::readFile(io::toPath(stem + ".path")).value_or("");
            found.push_back({std::move(*map), QString::fromStdString(path), stem});
        }
    }
    return found;
}

Recovery::Recovery(Document* document, const QString& stem)
    : QObject(document), document_(document),
      stem_(stem.isEmpty() ? recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))
                           : stem),
      lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0);
    lock_.tryLock();
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(500);
    connect(&timer_, &QTimer::timeout, this, &Recovery::keep);
    connect(document, &Document::statusChanged, this, [this] {
        if (!document_->modified()) {
            erase();
        } else if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

void Recovery::discard() {

    erase();
    writer_.waitForDone();
}

void Recovery::keep() {
    writer_.start([this, map = document_->map(), path = document_->path().toStdString()] {
        const Result<> written = io::writeFile(io::toPath(stem_ + ".path"), path).and_then([&] {
            return io::writeMap(io::toPath(stem_ + ".hexmap"), map);
        });
        if (!written && !std::exchange(complained_, true)) {
            QMetaObject::invokeMethod(
                this, [this, why = written.error()] { emit failed(kit::text(why)); });
        }
    });
}

void Recovery::erase() {
    timer_.stop();
    writer_.start([this] {
        QFile::remove(stem_ + ".hexmap");
        QFile::remove(stem_ + ".path");
    });
}

} // namespace hexmarch::editor
