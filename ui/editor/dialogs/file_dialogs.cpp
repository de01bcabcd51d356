#include "ui/editor/dialogs/file_dialogs.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/editor/forms.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace hexmarch::editor {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

QString fileNameFor(const QString& title, const QString& extension) {
    return QString::fromStdString(io::safeFileName(title.toStdString())) + '.' + extension;
}

QString filterFor(const QString& title, std::initializer_list<io::FileKind> kinds) {
    QStringList patterns;
    for (const io::FileKind kind : kinds) {
        patterns << QString::fromStdString(io::patternsOf(kind));
    }
    return QString("%1 (%2)").arg(title, patterns.join(' '));
}

} // namespace

QStringList askForMaps(QWidget* parent) {
    using enum io::FileKind;
    constexpr auto key = "editor/openFolder";
    QFileDialog dialog(parent, Files::tr("Open or import maps"),
                       QSettings().value(key, io::toQString(io::userMapsFolder())).toString());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters({filterFor(Files::tr("Maps and packs"), {Hexmap, Wesnoth, Tiled, Pack}),
                           filterFor(Files::tr("Wesnoth maps"), {Wesnoth}),
                           filterFor(Files::tr("Tiled maps"), {Tiled}),
                           filterFor(Files::tr("The map of a saved game"), {Save})});
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QSettings().setValue(key, dialog.directory().path());
    return dialog.selectedFiles();
}

QString askForFile(QWidget* parent, const QString& title, const Document& document,
                   const QString& kind, const QString& extension) {
    // Exports stay out of the folder of maps, where each would be listed as one more.
    constexpr auto key = "editor/exportFolder";
    const bool exporting = extension != "hexmap";
    QString folder = QSettings().value(key, QDir::homePath()).toString();
    if (!exporting) {
        folder = document.path().isEmpty() ? io::toQString(io::userMapsFolder())
                                           : QFileInfo(document.path()).path();
    }
    QFileDialog dialog(parent, title, folder, QString("%1 (*.%2)").arg(kind, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(fileNameFor(document.title(), extension));
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    if (exporting) {
        QSettings().setValue(key, dialog.directory().path());
    }
    QString path = dialog.selectedFiles().value(0);
    // A name such as "Ford 1.5" seems to Qt to have its extension already.
    if (QFileInfo(path).suffix().compare(extension, Qt::CaseInsensitive) != 0) {
        path += '.' + extension;
        if (QFileInfo::exists(path) &&
            kit::ask(parent, Files::tr("Replace %1?").arg(QFileInfo(path).fileName()),
                     Files::tr("A file of that name is there already."),
                     {Files::tr("Replace"), Files::tr("Cancel")}) != 0) {
            return {};
        }
    }
    return path;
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
        filing.path =
            QDir(io::toQString(io::userMapsFolder())).filePath(fileNameFor(filing.name, "hexmap"));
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
