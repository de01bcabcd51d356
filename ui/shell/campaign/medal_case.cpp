#include "ui/shell/campaign/medal_case.hpp"

namespace hexmarch::shell {

Result<> MedalCase::Award::write() const {
    return io::recordMedal(io::progressFile(*campaign), campaign->missions[mission], medal);
}

MedalCase::~MedalCase() {
    tryAgain();
}

Result<> MedalCase::award(const SharedCampaign& campaign, int mission, io::Medal medal) {
    const Award won{campaign, mission, medal};
    Result<> written = won.write();
    if (!written) {
        unwritten_.push_back(won);
    }
    return written;
}

MedalCase::Look MedalCase::lookAt(const io::Campaign& campaign) {
    tryAgain();
    const Result<io::Progress> read = io::readProgress(io::progressFile(campaign));
    Look look = read ? Look{*read} : Look{.problem = read.error()};
    for (const Award& won : unwritten_) {
        if (won.campaign->name == campaign.name) {
            io::Medal& best = look.progress.medals[won.campaign->missions[won.mission].id];
            best = std::max(best, won.medal);
        }
    }
    return look;
}

void MedalCase::tryAgain() {
    std::erase_if(unwritten_, [](const Award& won) { return won.write().has_value(); });
}

} // namespace hexmarch::shell
