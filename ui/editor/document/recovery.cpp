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
    // Taking a lock that has no map, and letting it go, clears it away.
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.hexmap", "*.lock"}, QDir::Files,
                                                                QDir::Time | QDir::Reversed)) {
        const QString stem = file.dir().filePath(file.completeBaseName());
        std::unique_ptr<io::FileLock> lock = io::FileLock::take(io::toPath(stem));
        if (!lock) {
            continue;
        }
        if (Result<rules::Map> map =
                io::readFile(io::toPath(stem + ".hexmap")).and_then(io::parseMap)) {
            const std::string path = io::readFile(io::toPath(stem + ".path")).value_or("");
            found.push_back(
                {std::move(*map), QString::fromStdString(path), {stem, std::move(lock)}});
        }
    }
    return found;
}

Recovery::Recovery(Document* document, Claim claim)
    : QObject(document), document_(document), claim_(std::move(claim)) {
    if (!claim_.lock) {
        claim_.stem = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128));
        // Another window may be looking at the new lock, to see whether it is left over.
        claim_.lock = io::FileLock::take(io::toPath(claim_.stem), std::chrono::seconds(1));
    }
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

Recovery::~Recovery() {
    writer_.waitForDone();
}

void Recovery::discard() {
    erase();
    writer_.waitForDone();
}

void Recovery::keep() {
    writer_.start([this, map = document_->map(), path = document_->path().toStdString()] {
        const Result<> written =
            io::writeFile(io::toPath(claim_.stem + ".path"), path).and_then([&] {
                return io::writeMap(io::toPath(claim_.stem + ".hexmap"), map);
            });
        if (!std::exchange(complained_, !written) && !written) {
            QMetaObject::invokeMethod(
                this, [this, why = written.error()] { emit failed(kit::text(why)); });
        }
    });
}

void Recovery::erase() {
    timer_.stop();
    writer_.start([this] {
        QFile::remove(claim_.stem + ".hexmap");
        QFile::remove(claim_.stem + ".path");
    });
}

} // namespace hexmarch::editor
