#include "core/io/campaign/progress.hpp"

#include "core/io/folders.hpp"
#include "core/io/parse_file.hpp"
#include "core/io/records.hpp"
#include "core/io/text/toml_writer.hpp"

namespace hexmarch::io {
namespace {

constexpr int progressFormat = 1;

Progress progressIn(const Field& top) {
    top.requireFormat(progressFormat);
    Progress progress;
    for (const Field& won : top.listAt("won")) {
        progress.medals[won.at("map").text()] =
            static_cast<Medal>(won.at("medal").choice(medalNames));
    }
    return progress;
}

std::string progressText(const Progress& progress) {
    std::vector<std::string> won;
    won.reserve(progress.medals.size());
    for (const auto& [id, medal] : progress.medals) {
        const std::string name(nameOf(medal));
        won.push_back(TomlTable().put("map", id).put("medal", name).braced());
    }
    return TomlTable().put("format", progressFormat).list("won", won, 1).lines();
}

} // namespace

Medal Progress::medalOf(const Mission& mission) const {
    const auto found = medals.find(mission.id);
    return found != medals.end() ? found->second : Medal::None;
}

bool Progress::isOpen(const Campaign& campaign, int mission) const {
    const auto won = [&](int index) { return medalOf(campaign.missions[index]) != Medal::None; };
    return !campaign.inOrder || mission == 0 || won(mission - 1) || won(mission);
}

Path progressFile(const Campaign& campaign) {
    return userFolder() / "progress" / (safeFileName(campaign.name) + ".toml");
}

Result<Progress> readProgress(const Path& path) {
    if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
        return Progress{};
    }
    return readToml(path, progressIn);
}

Result<> recordMedal(const Path& path, const Mission& mission, Medal medal) {
    return reviseRecords(path, progressFormat, [&](const Field& top) {
        Progress progress = progressIn(top);
        progress.medals[mission.id] = std::max(medal, progress.medalOf(mission));
        return progressText(progress);
    });
}

} // namespace hexmarch::io
