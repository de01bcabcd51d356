#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace hexmarch::editor {

class Document;

/// Maps of any kind that the game reads, and packs.
QStringList askForMaps(QWidget* parent);

/// A file to write, named after the document to start with. Empty if the user cancels.
QString askForFile(QWidget* parent, const QString& title, const Document& document,
                   const QString& kind, const QString& extension);

struct Filing {
    QString name;
    /// Among the user's own maps. Empty if the user would rather choose a folder.
    QString path;
};

/// All that a first save needs to know: what the map is called.
std::optional<Filing> askForName(QWidget* parent, const std::string& name);

} // namespace hexmarch::editor
