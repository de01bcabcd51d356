#pragma once

#include "core/io/map_file.hpp"
#include "ui/shell/campaign/medal_case.hpp"

// Reading whatever the player opens. None of it touches a widget, so it runs on another thread.
namespace hexmarch::shell {

struct OpenedSave {
    ai::Match match;
    /// Null unless the game is one of its missions.
    SharedCampaign campaign;
    int mission = 0;
};

/// The maps of a pack, now among the player's own.
struct InstalledMaps {
    std::string packName;
    std::vector<io::Path> maps;
};

using Opened = std::variant<OpenedSave, io::MapFile, SharedCampaign, InstalledMaps>;

/// A save, a map, a campaign file, or a pack, which this installs.
Result<Opened> openFile(const io::Path& path);

struct Shelf {
    std::vector<SharedCampaign> campaigns;
    /// Why each of the others could not be read.
    std::vector<Phrase> problems;
};

/// The campaigns in these folders.
Shelf readShelf(const std::vector<io::Path>& folders);

} // namespace hexmarch::shell
