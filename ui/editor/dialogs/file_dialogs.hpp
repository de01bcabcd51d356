#pragma once

#include "ui/kit/files.hpp"

#include <optional>

namespace hexmarch::editor {

class Document;

/// Maps of any kind that the game reads, and packs. It returns at once.
void askForMaps(QWidget* parent, kit::UseFile use);

/// A file named after the document.
kit::NewFile fileFor(const Document& document, const QString& kind, const QString& extension);

struct Filing {
    QString name;
    /// Among the user's own maps. Empty if the user would rather choose a folder.
    QString path;
};

/// All that a first save needs to know: what the map is called.
std::optional<Filing> askForName(QWidget* parent, const std::string& name);

} // namespace hexmarch::editor
