#include "app/cli/command.hpp"
#include "app/cli/progress.hpp"
#include "ui/board/pictures.hpp"

#include <QBuffer>
#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

class Render : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A map or a save")->required();
        app.add_option("OUT", picture_, "The .png to write")->required();
        app.add_option("--size", size_, "The most pixels that the picture may be wide or high")
            ->check(CLI::Range(16, 8192))
            ->capture_default_str();
        app.add_option("--hex", hexWidth_, "The most pixels that a hex may be wide")
            ->check(CLI::Range(2, 512))
            ->capture_default_str();
        app.add_option("--player", player_, "Show only what this player sees")
            ->check(CLI::Range(1, rules::maxPlayers));
    }

    Result<Report> run(const Context& context) override {
        if (io::extensionOf(picture_) != ".png") {
            badCall(phrase("The picture's name must end in .png: %1").with(picture_));
        }
        const Result<board::Scene> scene = readScene(context);
        if (!scene) {
            return failure(scene.error());
        }
        const ProgressBar progress(2);
        progress.show(0, "drawing");
        const QImage image = board::renderScene(*scene, {size_, size_}, hexWidth_ / 2.0);
        progress.show(1, "compressing");
        QBuffer png;
        // Light compression takes a third of the time, for a slightly larger file.
        image.save(&png, "PNG", 70);
        return io::writeFile(picture_, png.data().toStdString()).map([&] {
            return Report{
                .json = {{"file", picture_}, {"width", image.width()}, {"height", image.height()}},
                .text = fmt::format("Wrote {} ({}x{})\n", picture_, image.width(), image.height())};
        });
    }

private:
    [[nodiscard]] Result<board::Scene> readScene(const Context& context) const {
        if (!player_ && io::kindOf(file_) != io::FileKind::Save) {
            return context.importMap(file_).map(
                [&](const io::MapFile& file) { return board::sceneOf(file.map, context.rules); });
        }
        return context.open(file_).map([&](const ai::Match& match) {
            const rules::Game& game = match.game();
            if (player_ > game.field().playerCount()) {
                badCall(phrase("There is no player %1 on this map.").with(*player_));
            }
            return player_ ? board::sceneOf(game.view(*player_ - 1)) : board::sceneOf(game.state());
        });
    }

    std::string file_;
    std::string picture_;
    int size_ = 4096;
    int hexWidth_ = 96;
    std::optional<int> player_;
};

const Registered<Render> render("render", "Draws a map or a save as a picture");

} // namespace
} // namespace hexmarch::cli
