#pragma once

#include "ui/shell/campaign/lessons.hpp"
#include "ui/shell/campaign/medal_case.hpp"

#include <QObject>

class QAction;

namespace hexmarch::battle {
class BattleScreen;
}

namespace hexmarch::shell {

/// What makes a battle a mission: the tutorial's pointers, the hints, and the medal at the end.
class MissionRun : public QObject {
    Q_OBJECT

public:
    /// The screen owns it.
    MissionRun(battle::BattleScreen& screen, SharedCampaign campaign, int mission,
               MedalCase& medals);

    /// What the tutorial is saying, if anything.
    [[nodiscard]] const std::optional<Cue>& cue() const { return cue_; }

signals:
    /// The player has won, and wants the campaign's map.
    void onwards();

private:
    [[nodiscard]] const io::Mission& mission() const { return campaign_->missions[index_]; }
    void startCoaching();
    void coach();
    void offerHints();
    void giveHint();
    void award(const ai::Match& match);

    battle::BattleScreen& screen_;
    SharedCampaign campaign_;
    int index_;
    MedalCase& medals_;
    QAction* onwards_;
    Pupil pupil_;
    std::optional<Cue> cue_;
    int hintsAsked_ = 0;
};

} // namespace hexmarch::shell
