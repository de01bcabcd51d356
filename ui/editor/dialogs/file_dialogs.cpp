#include "ui/editor/dialogs/file_dialogs.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/editor/forms.hpp"
#include "ui/kit/widgets.hpp"

#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexmarch::editor {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

QString filterFor(const QString& title, std::initializer_list<io::FileKind> kinds) {
    QStringList patterns;
    for (const io::FileKind kind : kinds) {
        patterns << QString::fromStdString(io::patternsOf(kind));
    }
    return QString("%1 (%2)").arg(title, patterns.join(' '));
}

} // namespace

void askForMaps(QWidget* parent, kit::UseFile use) {
    using enum io::FileKind;
    kit::askToOpen(
        parent,
        {.title = Files::tr("Open or import maps"),
         .purpose = "editor",
         .usualFolder = io::toQString(io::userMapsFolder()),
         .filters = {filterFor(Files::tr("Maps and packs"), {Hexmap, Wesnoth, Tiled, Pack}),
                     filterFor(Files::tr("Wesnoth maps"), {Wesnoth}),
                     filterFor(Files::tr("Tiled maps"), {Tiled}),
                     filterFor(Files::tr("The map of a saved game"), {Save})},
         .several = true},
        std::move(use));
}

kit::NewFile fileFor(const Document& document, const QString& kind, const QString& extension) {
    return {kind, io::safeFileName(document.title().toStdString()), extension};
}

std::optional<Filing> askForName(QWidget* parent, const std::string& name) {
    QDialog dialog(parent);
    dialog.setObjectName("naming");
    dialog.setMinimumWidth(kit::scaled(420));
    auto* line = new QLineEdit(QString::fromStdString(name));
    line->setAccessibleName(Files::tr("Name"));
    QLabel* note = kit::paragraph();
    QPushButton* elsewhere = kit::button(Files::tr("In another folder…"), {}, kit::Role::Flat);
    elsewhere->setAutoDefault(false);
    auto* form = new QFormLayout;
    addField(form, line);
    form->addRow(note);
    form->addRow(elsewhere);
    QPushButton* yes = dress(&dialog, Files::tr("Save the map"), form, Files::tr("Save"));

    Filing filing;
    const auto follow = [&] {
        filing.name = line->text().trimmed();
        filing.path = io::toQString(io::userMapsFolder() /
                                    (io::safeFileName(filing.name.toStdString()) + ".hexmap"));
        const bool taken = !filing.name.isEmpty() && QFileInfo::exists(filing.path);
        note->setText(taken ? Files::tr("You already have a map of that name.")
                            : Files::tr("It goes with your own maps, in the skirmish list."));
        kit::setRole(note, taken ? kit::Role::Bad : kit::Role::Muted);
        yes->setEnabled(!filing.name.isEmpty());
    };
    QObject::connect(line, &QLineEdit::textChanged, &dialog, follow);
    QObject::connect(elsewhere, &QPushButton::clicked, &dialog, [&] {
        filing.path.clear();
        dialog.accept();
    });
    follow();
    line->selectAll();
    line->setFocus();
    while (dialog.exec() == QDialog::Accepted) {
        if (!QFileInfo::exists(filing.path) ||
            kit::ask(parent, Files::tr("Replace “%1”?").arg(filing.name),
                     Files::tr("You already have a map of that name."),
                     {Files::tr("Replace"), Files::tr("Cancel")}) == 0) {
            return filing;
        }
    }
    return std::nullopt;
}

} // namespace hexmarch::editor
