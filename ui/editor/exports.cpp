#include "ui/editor/exports.hpp"

#include "core/io/tiled_file.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/dialogs/file_dialogs.hpp"
#include "ui/editor/dialogs/pack_dialog.hpp"

namespace hexmarch::editor {
namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

} // namespace

void exportTiled(Desk& desk) {
    kit::exportFile(
        &desk, fileFor(desk.document(), Export::tr("Tiled maps"), "tmx"),
        [map = desk.document().map()](const io::Path& path, const kit::Job::Control&) {
            constexpr QSize tile(64, 56);
            return kit::pngOf(board::renderTileset(tile)).and_then([&](const std::string& png) {
                return io::writeTiled(path, map, {png, tile.width(), tile.height()});
            });
        });
}

void exportPicture(Desk& desk) {
    kit::exportFile(
        &desk, fileFor(desk.document(), Export::tr("Pictures"), "png"),
        [scene = desk.canvas().scene()](const io::Path& path, const kit::Job::Control& job) {
            return kit::pngOf(board::renderScene(scene, {4096, 4096}, 48, job.stop()))
                .and_then([&](const std::string& png) {
                    return job.stop().stop_requested() ? Result<>() : io::writeFile(path, png);
                });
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
        kit::exportFile(
            &desk, fileFor(desk.document(), Export::tr("Map packs"), "hexpack"),
            [chosen = dialog.choice()](const io::Path& path, const kit::Job::Control& job) {
                return chosen.pack().and_then([&](const io::Pack& pack) {
                    return job.stop().stop_requested() ? Result<>() : io::writePack(path, pack);
                });
            });
    }
}

} // namespace hexmarch::editor
