#include "ui/shell/campaign/campaign_screen.hpp"

#include "core/io/rules_file.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/campaign/briefing.hpp"
#include "ui/shell/campaign/trail.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace hexmarch::shell {
namespace {

const kit::Binding previousMissionKey{"campaign/previous", phrase("Campaign"),
                                      phrase("Previous mission"), "PgUp"};
const kit::Binding nextMissionKey{"campaign/next", phrase("Campaign"), phrase("Next mission"),
                                  "PgDown"};

} // namespace

CampaignScreen::CampaignScreen(std::vector<SharedCampaign> campaigns, MedalCase& medals)
    : Page("campaign", {}), medals_(medals), map_(new board::BoardView),
      story_(kit::paragraph({}, kit::Role::Muted)), tally_(kit::label({}, kit::Role::Muted)),
      number_(kit::label({}, kit::Role::Caption)), name_(kit::paragraph({}, kit::Role::Title)),
      briefing_(scrolling(new QWidget)), previous_(previousMissionKey.action(this, "left")),
      next_(nextMissionKey.action(this, "right")),
      solution_(kit::button(tr("Watch a solution"), "play")),
      start_(kit::button(tr("Start"), "sword", kit::Role::Primary)) {
    if (campaigns.size() > 1) {
        auto* others = new QComboBox;
        others->setAccessibleName(tr("Campaign"));
        for (const SharedCampaign& campaign : campaigns) {
            others->addItem(kit::content(campaign->name).left(60));
        }
        connect(others, &QComboBox::currentIndexChanged, this,
                [this, campaigns](int index) { showCampaign(campaigns[index]); });
        bar().addWidget(others);
    }
    bar().addWidget(tally_);

    map_->setAccessibleName(tr("Campaign map"));
    auto* left = new QVBoxLayout;
    left->addWidget(map_, 1);
    left->addWidget(story_);
    body().addLayout(left, 1);
    body().addWidget(briefingCard());
    setFocusProxy(start_);

    connect(map_, &board::BoardView::clicked, this,
            [this](const board::Pointer& pointer) { chooseNear(pointer.at); });
    connect(previous_, &QAction::triggered, this, [this] { choose(chosen_ - 1); });
    connect(next_, &QAction::triggered, this, [this] { choose(chosen_ + 1); });
    connect(start_, &QPushButton::clicked, this,
            [this] { emit missionStarted(campaign_, chosen_); });
    connect(solution_, &QPushButton::clicked, this, &CampaignScreen::showSolution);
    showCampaign(campaigns.front());
}

QWidget* CampaignScreen::briefingCard() {
    auto* top = new QHBoxLayout;
    top->addWidget(number_, 1);
    top->addWidget(kit::toolButton(previous_));
    top->addWidget(kit::toolButton(next_));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {solution_, start_}) {
        button->setMinimumHeight(kit::scaled(40));
        button->setAutoDefault(true);
        buttons->addWidget(button, 1);
    }
    QFrame* card = kit::card();
    card->setFixedWidth(kit::scaled(410));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 8, 14, 14);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(name_);
    column->addSpacing(6);
    column->addWidget(briefing_, 1);
    column->addSpacing(10);
    column->addLayout(buttons);
    buttons->setSpacing(8);
    return card;
}

void CampaignScreen::showCampaign(SharedCampaign campaign) {
    campaign_ = std::move(campaign);
    setTitle(kit::content(campaign_->name).left(60));
    story_->setText(kit::content(campaign_->description).left(600));
    progress_ = {};
    chosen_ = 0;
    if (isVisible()) {
        reloadProgress();
    }
}

void CampaignScreen::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    reloadProgress();
}

void CampaignScreen::reloadProgress() {
    MedalCase::Look look = medals_.lookAt(*campaign_);
    if (look.problem) {
        kit::showError(this, tr("Your progress cannot be read"), kit::text(*look.problem));
    }
    const io::Progress before = std::exchange(progress_, std::move(look.progress));
    int stars = 0;
    for (const io::Mission& each : campaign_->missions) {
        stars += static_cast<int>(progress_.medalOf(each));
    }
    tally_->setText(tr("%1 of %2 stars").arg(stars).arg(3 * campaign_->missions.size()));
    map_->setScene(sceneOfCampaign(*campaign_, progress_));
    map_->fitToWindow();

    // A win moves the choice on to what is still to be won.
    const bool won = before.medals.size() != progress_.medals.size();
    while (won && chosen_ + 1 < std::ssize(campaign_->missions) &&
           progress_.medalOf(mission()) != io::Medal::None) {
        ++chosen_;
    }
    choose(chosen_);
}

void CampaignScreen::chooseNear(hex::Hex at) {
    const auto gap = [at](const io::Mission& each) { return hex::distance(each.at, at); };
    if (const auto nearest = std::ranges::min_element(campaign_->missions, {}, gap);
        gap(*nearest) <= 1) {
        choose(static_cast<int>(nearest - campaign_->missions.begin()));
    }
}

void CampaignScreen::choose(int mission) {
    const auto count = static_cast<int>(campaign_->missions.size());
    chosen_ = std::clamp(mission, 0, count - 1);
    const io::Mission& shown = this->mission();
    const bool open = progress_.isOpen(*campaign_, chosen_);
    const io::Medal medal = progress_.medalOf(shown);
    map_->setLayer("trail", trailLayer(*campaign_, progress_, chosen_));
    number_->setText(tr("%1 of %2").arg(chosen_ + 1).arg(count));
    name_->setText(kit::content(shown.map.name).left(80));
    QWidget* page = nullptr;
    if (open) {
        page = new Briefing(
            shown, medal,
            QSize(kit::scaled(360), std::max(window()->height() - kit::scaled(510), 120)));
    } else {
        QLabel* locked =
            kit::paragraph(tr("Win mission %1 to open this one.").arg(chosen_), kit::Role::Muted);
        locked->setAlignment(Qt::AlignTop);
        page = locked;
    }
    briefing_->setWidget(page);
    page->setAutoFillBackground(false);
    previous_->setEnabled(chosen_ > 0);
    next_->setEnabled(chosen_ + 1 < count);
    start_->setEnabled(open);
    // A puzzle gives its answer to whoever asks; a mission, only to one who has won it.
    solution_->setVisible((medal != io::Medal::None || shown.isPuzzle()) &&
                          QFileInfo::exists(io::toQString(shown.solution)));
    start_->setFocus();
}

void CampaignScreen::showSolution() {
    if (const Result<ai::Match> match = io::readSolution(mission(), io::standardRules())) {
        emit solutionRequested(*match);
    } else {
        kit::showError(this, tr("The solution cannot be shown"), kit::text(match.error()));
    }
}

kit::Help CampaignScreen::help() const {
    return {
        tr("Campaign and puzzles"),
        tr("Click a number on the map to read its briefing, then press **Start**.\n\n"
           "Any win earns a bronze medal. The briefing says what silver and gold take, and your "
           "best medal is kept. You can play a mission again as often as you like.\n\n"
           "Puzzles are all open from the start, and get harder as they go. In a puzzle, **Hint** "
           "gives you a nudge and **Start again** sets the pieces back.\n\n"
           "To play somebody else's campaign, drop its pack on the window."),
        {"campaign"}};
}

} // namespace hexmarch::shell
