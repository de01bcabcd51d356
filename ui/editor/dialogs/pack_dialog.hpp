#pragma once

#include "core/io/pack_file.hpp"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace hexmarch::editor {

class Document;

/// Chooses the maps of a `.hexpack`, from those that are open and the user's own.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    PackDialog(std::vector<const Document*> open, QWidget* parent);

    /// Open maps go in as they now are, saved or not.
    [[nodiscard]] Result<io::Pack> pack() const;

private:
    std::vector<const Document*> open_;
    std::vector<io::Path> stored_;
    QLineEdit* name_;
    QListWidget* maps_;
};

} // namespace hexmarch::editor
