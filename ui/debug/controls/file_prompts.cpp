#include "ui/debug/controls/file_prompts.hpp"

#include "core/io/folders.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QFileDialog>
#include <QSettings>

namespace hexmarch::debug {

namespace {

constexpr const char* lastFolderKey = "debug/folder";

QFileDialog* filePrompt(QWidget* parent, const FileType& type, UseFile use) {
    const QString folder =
        QSettings().value(lastFolderKey, io::toQString(io::userFolder())).toString();
    auto* dialog = new QFileDialog(parent, {}, folder, type.title + " (*." + type.extension + ')');
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setDefaultSuffix(type.extension);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [use = std::move(use)](const QString& name) {
                         QSettings().setValue(lastFolderKey, QFileInfo(name).absolutePath());
                         use(io::toPath(name));
                     });
    return dialog;
}

} // namespace

void askWhereToSave(QWidget* parent, const FileType& type, const QString& stem, UseFile use) {
    QFileDialog* dialog = filePrompt(parent, type, std::move(use));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QString::fromStdString(io::safeFileName(stem.toStdString())) + '.' +
                       type.extension);
    dialog->open();
}

void askWhatToOpen(QWidget* parent, const FileType& type, UseFile use) {
    QFileDialog* dialog = filePrompt(parent, type, std::move(use));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void reportSaved(QWidget* parent, const std::filesystem::path& path, const Result<>& written) {
    if (written) {
        kit::toast(parent, kit::text(phrase("Saved %1").with(path.filename().string())));
    } else {
        kit::showError(parent, kit::text(phrase("The file could not be saved.")),
                       kit::text(written.error()));
    }
}

} // namespace hexmarch::debug
