#include "app/cli/command.hpp"
#include "core/io/folders.hpp"
#include "core/io/pack_file.hpp"

namespace hexmarch::cli {
namespace {

Report packReport(const io::Pack& pack, const io::Path& written) {
    Report report{
        .json = {{"name", pack.name}, {"written", written.string()}, {"files", io::Json::array()}},
        .text = "Wrote " + written.string() + '\n'};
    for (const io::PackedFile& file : pack.files) {
        report.json["files"].push_back(file.name);
        report.text += "  " + file.name + '\n';
    }
    return report;
}

class PackMaps : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("OUT", out_, "The .hexpack to write")->required();
        app.add_option("FILE", files_, "Maps of any kind, and a campaign's .toml")->required();
        app.add_option("--name", name_, "The pack's name; by default the file's");
    }

    Result<Report> run(const Context& /*context*/) override {
        const io::Path out = out_;
        if (io::kindOf(out) != io::FileKind::Pack) {
            badCall(verbatim("OUT must end in .hexpack, and is '%1'.").with(out_));
        }
        return io::packOf(name_.empty() ? out.stem().string() : name_,
                          {files_.begin(), files_.end()})
            .and_then([&](const io::Pack& pack) {
                return io::writePack(out, pack).map([&] { return packReport(pack, out); });
            });
    }

private:
    std::string out_;
    std::vector<std::string> files_;
    std::string name_;
};

class UnpackMaps : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("PACK", file_, "A .hexpack")->required();
        app.add_option("FOLDER", folder_, "Where to put its folder; by default among your maps");
    }

    Result<Report> run(const Context& /*context*/) override {
        return io::readPack(file_).and_then([&](const io::Pack& pack) {
            return io::installPack(pack, folder_.empty() ? io::userMapsFolder() : io::Path(folder_))
                .map([&](const io::Path& folder) { return packReport(pack, folder); });
        });
    }

private:
    std::string file_;
    std::string folder_;
};

const Registered<PackMaps> packCommand("pack", "Gathers maps into a .hexpack to share");
const Registered<UnpackMaps> unpackCommand("unpack", "Adds the maps of a .hexpack to your own");

} // namespace
} // namespace hexmarch::cli
