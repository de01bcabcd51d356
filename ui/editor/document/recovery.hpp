#pragma once

#include "core/rules/map.hpp"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace hexmarch::editor {

class Document;

/// Keeps a copy of a document's unsaved work on disk, until it is saved or thrown away.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work that a run which is now over neither saved nor threw away.
    struct Orphan {
        rules::Map map;
        /// The file that it was to be saved in, if any.
        QString path;
        /// For the `Recovery` that takes it over.
        QString stem;
    };
    static std::vector<Orphan> orphans();

    /// Belongs to the document.
    explicit Recovery(Document* document, const QString& stem = {});

    /// The work so far is not wanted.
    void discard();

signals:
    /// Once only.
    void failed(const QString& cause);

private:
    void keep();
    void erase();

    Document* document_;
    /// The path of its files, less their extensions.
    QString stem_;
    /// Tells another window that this work is not lost.
    QLockFile lock_;
    QTimer timer_;
    bool complained_ = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace hexmarch::editor
