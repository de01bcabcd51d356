#include "app/cli/command.hpp"
#include "core/io/tiled_file.hpp"
#include "ui/board/pictures.hpp"

#include <QBuffer>

namespace hexmarch::cli {
namespace {

io::TilesetPicture tilesetPicture() {
    constexpr QSize tile(64, 56);
    QBuffer png;
    board::renderTileset(tile).save(&png, "PNG");
    return {png.data().toStdString(), tile.width(), tile.height()};
}

Report importReport(const io::MapFile& file, const io::Path& out) {
    Report report{.json = {{"written", out.string()},
                           {"report", io::Json::array()},
                           {"unnamed_tiles", io::Json::array()}}};
    for (const Phrase& line : file.report) {
        report.json["report"].push_back(line.text());
        report.text += line.text() + '\n';
    }
    for (const io::UnnamedTile& tile : file.unnamedTiles) {
        report.json["unnamed_tiles"].push_back({{"tile", tile.key}, {"count", tile.count}});
    }
    if (!file.unnamedTiles.empty()) {
        report.text += "To say what a tile is, add for example: --tile " +
                       file.unnamedTiles.front().key + "=forest\n";
    }
    report.text += "Wrote " + out.string() + '\n';
    return report;
}

class Convert : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("IN", in_, "Any map, or a save for its map")->required();
        app.add_option("OUT", out_, "A .hexmap, or a .tmx for Tiled")->required();
    }

    Result<Report> run(const Context& context) override {
        const bool toTiled = io::extensionOf(out_) == ".tmx";
        if (!toTiled && io::kindOf(out_) != io::FileKind::Hexmap) {
            badCall(verbatim("OUT must end in .hexmap or .tmx, and is '%1'.").with(out_));
        }
        return context.importMap(in_).and_then([&](const io::MapFile& file) {
            return (toTiled ? io::writeTiled(out_, file.map, tilesetPicture())
                            : io::writeMap(out_, file.map))
                .map([&] { return importReport(file, out_); });
        });
    }

private:
    std::string in_;
    std::string out_;
};

const Registered<Convert> convertCommand("convert", "Writes a map as a .hexmap, or for Tiled");

} // namespace
} // namespace hexmarch::cli
