#pragma once

#include "core/io/map_file.hpp"
#include "ui/editor/dialogs/map_preview.hpp"

class QPlainTextEdit;
class QTreeWidget;

namespace hexmarch::editor {

/// Shows what an import converted, guessed or added, and asks what each unnamed tile is.
class ImportDialog : public PreviewDialog {
    Q_OBJECT

public:
    ImportDialog(io::Path path, const io::MapFile& file, const rules::Ruleset& rules,
                 QWidget* parent);

private:
    QWidget* makeTileList(std::vector<io::UnnamedTile> unnamed);
    /// Each gives its terrain to the selected tiles, and moves on to the next.
    QLayout* makeTerrainButtons(QTreeWidget* list);
    void remake();

    io::Path path_;
    const rules::Ruleset& rules_;
    io::TileTable tiles_;
    /// Written by the import that runs for the preview, and read once that is ready.
    std::shared_ptr<std::vector<Phrase>> findings_;
    QPlainTextEdit* report_;
};

} // namespace hexmarch::editor
