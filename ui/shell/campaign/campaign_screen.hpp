#pragma once

#include "ui/shell/campaign/medal_case.hpp"
#include "ui/shell/page.hpp"

class QAction;
class QPushButton;

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::shell {

/// A campaign's map beside the briefing of the chosen mission. Puzzles use it too.
class CampaignScreen : public Page {
    Q_OBJECT

public:
    /// Shows the first, and offers the others.
    CampaignScreen(std::vector<SharedCampaign> campaigns, MedalCase& medals);

    [[nodiscard]] const SharedCampaign& campaign() const { return campaign_; }
    [[nodiscard]] int chosen() const { return chosen_; }
    void choose(int mission);

    [[nodiscard]] kit::Help help() const override;
    [[nodiscard]] QString tune() const override { return "campaign"; }

signals:
    void missionStarted(const hexmarch::shell::SharedCampaign& campaign, int mission);
    void solutionRequested(const hexmarch::ai::Match& match);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* briefingCard();
    void showCampaign(SharedCampaign campaign);
    void reloadProgress();
    void chooseNear(hex::Hex at);
    void showSolution();
    [[nodiscard]] const io::Mission& mission() const { return campaign_->missions[chosen_]; }

    MedalCase& medals_;
    SharedCampaign campaign_;
    io::Progress progress_;
    int chosen_ = 0;
    board::BoardView* map_;
    QLabel* story_;
    QLabel* tally_;
    QLabel* number_;
    QLabel* name_;
    QScrollArea* briefing_;
    QAction* previous_;
    QAction* next_;
    QPushButton* solution_;
    QPushButton* start_;
};

} // namespace hexmarch::shell
