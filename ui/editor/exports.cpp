#include "ui/editor/exports.hpp"

#include "core/io/tiled_file.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/dialogs/file_dialogs.hpp"
#include "ui/editor/dialogs/pack_dialog.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBuffer>
#include <QFileInfo>

namespace hexmarch::editor {
namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

std::string pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// `write` runs on another thread.
void exportAs(Desk& desk, const QString& kind, const QString& extension,
              std::function<Result<>(const io::Path&, const std::stop_token&)> write) {
    const QString path = askForFile(&desk, Export::tr("Export"), desk.document(), kind, extension);
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    kit::Job::run(
        &desk,
        [path, write = std::move(write)](const kit::Job::Control& control) {
            return write(io::toPath(path), control.stop());
        },
        [&desk, name](const Result<>& written) {
            if (written) {
                kit::toast(&desk, Export::tr("Exported as %1").arg(name));
            } else {
                kit::showError(&desk, Export::tr("The export failed"), kit::text(written.error()));
            }
        })
        ->showProgress(&desk, Export::tr("Writing %1…").arg(name));
}

} // namespace

void exportTiled(Desk& desk) {
    exportAs(desk, Export::tr("Tiled maps"), "tmx",
             [map = desk.document().map()](const io::Path& path, const std::stop_token&) {
                 constexpr QSize tile(64, 56);
                 return io::writeTiled(
                     path, map, {pngOf(board::renderTileset(tile)), tile.width(), tile.height()});
             });
}

void exportPicture(Desk& desk) {
    exportAs(desk, Export::tr("Pictures"), "png",
             [scene = desk.canvas().scene()](const io::Path& path, const std::stop_token& stop) {
                 const std::string png = pngOf(board::renderScene(scene, {4096, 4096}));
                 return stop.stop_requested() ? Result<>() : io::writeFile(path, png);
             });
}

void exportPack(Desk& desk) {
    std::vector<const Document*> open{&desk.document()};
    for (Canvas* canvas : desk.canvases()) {
        if (canvas != &desk.canvas()) {
            open.push_back(&canvas->document());
        }
    }
    PackDialog dialog(std::move(open), &desk);
    if (dialog.exec() == QDialog::Accepted) {
        exportAs(desk, Export::tr("Map packs"), "hexpack",
                 [pack = dialog.pack()](const io::Path& path, const std::stop_token&) {
                     return pack.and_then(
                         [&](const io::Pack& whole) { return io::writePack(path, whole); });
                 });
    }
}

} // namespace hexmarch::editor
