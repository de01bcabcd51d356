#pragma once

#include "core/io/campaign/campaign_file.hpp"

#include <map>

namespace hexmarch::io {

/// The best medal won in each mission of one campaign, by the mission's id.
struct Progress {
    std::map<std::string, Medal> medals;

    [[nodiscard]] Medal medalOf(const Mission& mission) const;
    [[nodiscard]] bool isOpen(const Campaign& campaign, int mission) const;
};

/// Where this user's progress in a campaign is kept.
Path progressFile(const Campaign& campaign);

/// Nothing won, where there is no file yet.
Result<Progress> readProgress(const Path& path);

/// Keeps the better of this medal and the one on file. A damaged file is set aside under another
/// name, and one from a newer version is left alone.
Result<> recordMedal(const Path& path, const Mission& mission, Medal medal);

} // namespace hexmarch::io
