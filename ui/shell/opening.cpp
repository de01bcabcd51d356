#include "ui/shell/opening.hpp"

#include "core/io/folders.hpp"
#include "core/io/pack_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/save_file.hpp"

namespace hexmarch::shell {
namespace {

/// A save holds its map, which is enough to tell which mission it is.
Opened withItsMission(ai::Match match) {
    for (const SharedCampaign& campaign :
         readShelf({io::installedMapsFolder(), io::userMapsFolder()}).campaigns) {
        for (int mission = 0; mission < std::ssize(campaign->missions); ++mission) {
            if (campaign->missions[mission].isPlayedBy(match, io::standardRules())) {
                return OpenedSave{std::move(match), campaign, mission};
            }
        }
    }
    return OpenedSave{std::move(match)};
}

Result<Opened> openCampaignFile(const io::Path& path) {
    return io::readCampaign(path).map([](io::Campaign campaign) -> Opened {
        return std::make_shared<const io::Campaign>(std::move(campaign));
    });
}

Result<Opened> installAndOpen(const io::Pack& pack) {
    return io::installPack(pack, io::userMapsFolder())
        .and_then([&](const io::Path& folder) -> Result<Opened> {
            if (const std::vector<io::Path> campaigns = io::campaignsIn(folder);
                !campaigns.empty()) {
                return openCampaignFile(campaigns.front());
            }
            return InstalledMaps{pack.name, io::mapsIn(folder)};
        });
}

} // namespace

Result<Opened> openFile(const io::Path& path) {
    if (io::kindOf(path) == io::FileKind::Save) {
        return io::readSave(path).map(withItsMission);
    }
    if (io::kindOf(path) == io::FileKind::Pack) {
        return io::readPack(path).and_then(installAndOpen);
    }
    if (io::extensionOf(path) == ".toml") {
        return openCampaignFile(path);
    }
    return io::importMap(path).and_then([&](io::MapFile file) -> Result<Opened> {
        // An import may need mending, and the set-up screen leads to the editor.
        if (const auto flaws = file.flaws(io::standardRules());
            !flaws.empty() && file.report.empty()) {
            return failure(io::inFile(path, flaws.front().what));
        }
        return file;
    });
}

Shelf readShelf(const std::vector<io::Path>& folders) {
    Shelf shelf;
    for (const io::Path& folder : folders) {
        for (const io::Path& file : io::campaignsIn(folder)) {
            if (Result<Opened> read = openCampaignFile(file)) {
                shelf.campaigns.push_back(std::get<SharedCampaign>(*read));
            } else {
                shelf.problems.push_back(read.error());
            }
        }
    }
    return shelf;
}

} // namespace hexmarch::shell
