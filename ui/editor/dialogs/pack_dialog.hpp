#pragma once

#include "core/io/pack_file.hpp"
#include "core/rules/map.hpp"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace hexmarch::editor {

class Document;

/// What is to go in a pack. It owns all that it needs, so that another thread can do the packing.
struct PackChoice {
    std::string name;
    std::vector<io::Path> files;
    /// Each with its title.
    std::vector<std::pair<std::string, rules::Map>> maps;

    [[nodiscard]] Result<io::Pack> pack() const;
};

/// Chooses the maps of a `.hexpack`, from those that are open and the user's own.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    PackDialog(std::vector<const Document*> open, QWidget* parent);

    /// Open maps go in as they now are, saved or not.
    [[nodiscard]] PackChoice choice() const;

private:
    std::vector<const Document*> open_;
    std::vector<io::Path> stored_;
    QLineEdit* name_;
    QListWidget* maps_;
};

} // namespace hexmarch::editor
