#pragma once

#include "core/io/campaign/progress.hpp"

namespace hexmarch::shell {

using SharedCampaign = std::shared_ptr<const io::Campaign>;

/// The player's medals. One that cannot be written still counts, and is tried again at each look
/// and as the program ends.
class MedalCase {
public:
    MedalCase() = default;
    MedalCase(const MedalCase&) = delete;
    MedalCase& operator=(const MedalCase&) = delete;
    ~MedalCase();

    Result<> award(const SharedCampaign& campaign, int mission, io::Medal medal);

    struct Look {
        io::Progress progress;
        /// Why the file could not be read. `progress` then has only the medals that wait.
        std::optional<Phrase> problem;
    };
    Look lookAt(const io::Campaign& campaign);

private:
    struct Award {
        SharedCampaign campaign;
        int mission;
        io::Medal medal;

        [[nodiscard]] Result<> write() const;
    };

    void tryAgain();

    std::vector<Award> unwritten_;
};

} // namespace hexmarch::shell
