#pragma once

#include "core/io/campaign/mission.hpp"

namespace hexmarch::io {

inline constexpr std::string_view campaignFileName = "campaign.toml";

/// A row of missions, or a set of puzzles.
struct Campaign {
    Path file;
    std::string name;
    std::string description;
    /// Each mission opens when the one before it is won.
    bool inOrder = true;
    /// The land that the missions are marked on.
    hex::Grid<rules::Terrain> terrain;
    std::vector<Mission> missions;
};

/// Reads a campaign file, and the maps that it names from its own folder.
Result<Campaign> readCampaign(const Path& path);

/// Every campaign file in a folder and below, in the order of their paths.
std::vector<Path> campaignsIn(const Path& folder);

} // namespace hexmarch::io
