#include "ui/kit/files.hpp"

#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QImage>
#include <QSettings>

namespace hexmarch::kit {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// Deletes itself once it is closed.
QFileDialog* promptFor(QWidget* parent, const FileSearch& search) {
    const QString key = "folders/" + search.purpose;
    const QString usual = search.usualFolder.isEmpty() ? QDir::homePath() : search.usualFolder;
    auto* prompt = new QFileDialog(parent, search.title, QSettings().value(key, usual).toString());
    prompt->setAttribute(Qt::WA_DeleteOnClose);
    prompt->setNameFilters(search.filters);
    QObject::connect(prompt, &QDialog::accepted, prompt, [prompt, key] {
        QSettings().setValue(key, QFileInfo(prompt->selectedFiles().value(0)).absolutePath());
    });
    return prompt;
}

void suggest(QFileDialog& prompt, const NewFile& file) {
    prompt.setAcceptMode(QFileDialog::AcceptSave);
    prompt.setNameFilter(QString("%1 (*.%2)").arg(file.kind, file.extension));
    prompt.setDefaultSuffix(file.extension);
    prompt.selectFile(QString::fromStdString(file.stem) + '.' + file.extension);
}

/// Empty if the player will not have a file replaced.
QString pathChosenIn(const QFileDialog& prompt) {
    QString path = prompt.selectedFiles().value(0);
    // A name such as "Ford 1.5" seems to Qt to have its extension already.
    if (QFileInfo(path).suffix().compare(prompt.defaultSuffix(), Qt::CaseInsensitive) == 0) {
        return path;
    }
    path += '.' + prompt.defaultSuffix();
    const bool spared =
        QFileInfo::exists(path) &&
        ask(prompt.parentWidget(), Files::tr("Replace %1?").arg(QFileInfo(path).fileName()),
            Files::tr("A file of that name is there already."),
            {Files::tr("Replace"), Files::tr("Cancel")}) != 0;
    return spared ? QString() : path;
}

void writeExport(QWidget* parent, const QFileInfo& file, const WriteFile& write) {
    Job::run(
        parent,
        [write, path = file.filesystemFilePath()](const Job::Control& control) {
            return write(path, control);
        },
        [parent, name = file.fileName()](const Result<>& written) {
            if (written) {
                toast(parent, Files::tr("Exported as %1").arg(name));
            } else {
                showError(parent, Files::tr("The export failed"), text(written.error()));
            }
        })
        ->showProgress(parent, Files::tr("Writing %1…").arg(file.fileName()));
}

} // namespace

void askToOpen(QWidget* parent, const FileSearch& search, UseFile use) {
    QFileDialog* prompt = promptFor(parent, search);
    prompt->setFileMode(search.several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(prompt, &QDialog::accepted, parent, [prompt, use = std::move(use)] {
        std::ranges::for_each(prompt->selectedFiles(), use);
    });
    prompt->open();
}

QString askWhereToWrite(QWidget* parent, const QString& title, const QString& folder,
                        const NewFile& file) {
    QFileDialog prompt(parent, title, folder);
    suggest(prompt, file);
    return prompt.exec() == QDialog::Accepted ? pathChosenIn(prompt) : QString();
}

void exportFile(QWidget* parent, const NewFile& file, WriteFile write) {
    QFileDialog* prompt =
        promptFor(parent, {.title = Files::tr("Export"), .purpose = exportPurpose});
    suggest(*prompt, file);
    QObject::connect(prompt, &QDialog::accepted, parent,
                     [parent, prompt, write = std::move(write)] {
                         if (const QString path = pathChosenIn(*prompt); !path.isEmpty()) {
                             writeExport(parent, QFileInfo(path), write);
                         }
                     });
    prompt->open();
}

Result<std::string> pngOf(const QImage& image) {
    QBuffer bytes;
    if (!image.save(&bytes, "PNG")) {
        return failure(phrase("The picture could not be encoded."));
    }
    return bytes.data().toStdString();
}

} // namespace hexmarch::kit
