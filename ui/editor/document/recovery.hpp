#pragma once

#include "core/io/file_lock.hpp"
#include "core/rules/map.hpp"

#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace hexmarch::editor {

class Document;

/// Keeps a copy of a document's unsaved work on disk, until it is saved or thrown away.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The files of one document, and the lock that tells another window that they are not lost.
    struct Claim {
        /// Their path, less the extensions.
        QString stem;
        std::unique_ptr<io::FileLock> lock;
    };

    /// Work that a run which is now over neither saved nor threw away.
    struct Orphan {
        rules::Map map;
        /// The file that it was to be saved in, if any.
        QString path;
        /// For the `Recovery` that takes it over.
        Claim claim;
    };
    static std::vector<Orphan> orphans();

    /// Belongs to the document. With an empty claim, it starts files of its own.
    Recovery(Document* document, Claim claim);
    /// Waits until the copy is written.
    ~Recovery() override;

    /// The work so far is not wanted.
    void discard();

signals:
    /// Not again until a copy has been kept.
    void failed(const QString& cause);

private:
    void keep();
    void erase();

    Document* document_;
    Claim claim_;
    QTimer timer_;
    /// Only the writer uses it.
    bool complained_ = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace hexmarch::editor
