#include "core/io/autosave.hpp"
#include "tests/ui/shell/sitting.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/campaign/campaign_screen.hpp"
#include "ui/shell/campaign/mission_run.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCoreApplication>
#include <QPointer>
#include <QTimer>

namespace hexmarch::shell {
namespace {

class Journey : public Sitting {
protected:
    bool isOver() { return battle().match().state().outcome().has_value(); }
    const std::optional<Cue>& cue() { return battle().findChild<MissionRun*>()->cue(); }

    /// Does what the tutorial says, and plays plainly when it says nothing. Gives the lessons seen.
    std::set<int> followTheTutorial(const io::Mission& mission) {
        using enum io::Lesson::Deed;
        std::set<int> seen;
        for (int step = 0; step < 400 && !isOver(); ++step) {
            const std::optional<Cue> now = cue();
            if (!now) {
                followAdvice("recruit");
                continue;
            }
            EXPECT_TRUE(shows(QString::fromStdString(now->text)));
            if (now->lesson < 0) {
                push("Back to the game");
                continue;
            }
            seen.insert(now->lesson);
            const io::Lesson::Deed deed = mission.lessons[now->lesson].deed;
            if (deed == End) {
                followAdvice("recruit");
            } else if (deed == Debug) {
                press(Qt::Key_F12);
            } else if (deed == Inspect) {
                clickADecision();
            } else {
                clickHex(*now->at);
            }
            if (&front() != window.get()) {
                pickRow(*front().findChild<QAbstractItemView*>(), "Infantry");
            }
        }
        return seen;
    }

    void clickADecision() {
        auto& list = control<QAbstractItemView>("Decisions");
        const QAbstractItemModel& rows = *list.model();
        const QModelIndex day = rows.index(0, 0);
        const QModelIndex decision = rows.index(0, 0, rows.index(1, 0, day));
        list.scrollTo(decision);
        click(*list.viewport(), list.visualRect(decision).center());
    }

    void startPuzzle(int number) {
        push("Puzzles");
        on<CampaignScreen>();
        for (int i = 1; i < number; ++i) {
            press(Qt::Key_PageDown);
        }
        push("Start");
    }
};

TEST_F(Journey, AQuickBattleIsPlayedWithTheMouseFromTheTitleToTheResult) {
    push("Quick battle");
    EXPECT_THAT(battle().match().seats(), testing::ElementsAre("human", "recruit"));
    EXPECT_TRUE(shows("Capture the enemy HQ"));
    while (!isOver()) {
        ASSERT_LT(battle().match().state().day(), 60);
        followAdvice("captain");
    }
    EXPECT_TRUE(shows(battle().match().state().outcome()->winners[0] ? "Victory" : "Defeat"));
    push("Leave");
    on<TitleScreen>();
    EXPECT_EQ(window->depth(), 1);
    EXPECT_FALSE(io::latestAutosave()) << "a finished game is not there to continue";
}

TEST_F(Journey, ContinueResumesAfterTheLastOrder) {
    push("Quick battle");
    while (battle().match().state().day() < 2) {
        followAdvice("recruit");
    }
    followAdvice("recruit");
    const ai::Match left = battle().match();
    restart();
    EXPECT_THAT(control("Continue").accessibleDescription().toStdString(),
                testing::EndsWith("day 2"));
    press(Qt::Key_Return);
    EXPECT_EQ(battle().match().state().hash(), left.state().hash());
    EXPECT_EQ(battle().match().seed(), left.seed());
}

TEST_F(Journey, AScreenThatFinishesWhileItIsAskingOutlastsTheAnswer) {
    push("Quick battle");
    const QPointer<kit::Screen> asker = &battle();
    QTimer::singleShot(0, window.get(), [&] {
        emit asker->finished();
        QCoreApplication::sendPostedEvents(asker, QEvent::DeferredDelete);
        front().close();
    });
    kit::ask(asker, "Resign?", {}, {"Yes", "No"});
    EXPECT_TRUE(asker);
    EXPECT_TRUE(eventually([&] { return !asker; }));
}

TEST_F(Journey, TheTitleMenuWorksFromTheKeyboard) {
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_EQ(on<CampaignScreen>().campaign()->missions.size(), 12U);
    press(Qt::Key_Return);
    EXPECT_EQ(battle().match().game().field().map().name, "First Light");
}

TEST_F(Journey, TheTutorialIsWonByDoingWhatItSays) {
    push("Campaign");
    const SharedCampaign campaign = on<CampaignScreen>().campaign();
    for (int mission = 0; mission < 3; ++mission) {
        ASSERT_EQ(on<CampaignScreen>().chosen(), mission);
        push("Start");
        EXPECT_EQ(followTheTutorial(campaign->missions[mission]).size(),
                  campaign->missions[mission].lessons.size());
        EXPECT_TRUE(shows(" medal"));
        push("Onwards");
    }
    restart();
    push("Campaign");
    EXPECT_EQ(on<CampaignScreen>().chosen(), 3);
    press(Qt::Key_PageDown);
    EXPECT_TRUE(shows("Win mission 4 to open this one."));
    press(Qt::Key_Return);
    EXPECT_EQ(window->depth(), 2);
}

TEST_F(Journey, TheTutorialFollowsAnUndoAndOutlastsAQuit) {
    push("Campaign");
    push("Start");
    const Cue first = cue().value();
    clickHex(*cue()->at);
    clickHex(*cue()->at);
    const Cue second = cue().value();
    EXPECT_EQ(second.lesson, 1);
    push("Undo");
    EXPECT_EQ(cue()->lesson, first.lesson);
    while (cue()->lesson == first.lesson) {
        clickHex(*cue()->at);
    }
    restart();
    push("Continue");
    EXPECT_EQ(cue(), second);
}

TEST_F(Journey, APuzzleIsLostTriedAgainAndWonWithAHint) {
    startPuzzle(2);
    endTurn();
    EXPECT_TRUE(shows("Defeat"));
    push("Rematch");
    clickHex({0, 2});
    clickHex({0, 3});
    push("Start again");
    EXPECT_EQ(battle().match().game().orderCount(), 0);
    push("Hint");
    EXPECT_TRUE(shows("Hint 1 of 2"));
    for (const hex::Hex at : {hex::Hex{1, 2}, {3, 2}, {0, 2}, {6, 2}}) {
        clickHex(at);
    }
    EXPECT_TRUE(shows("Silver medal"));
    push("Onwards");
    EXPECT_TRUE(shows("2 of 45 stars"));
    EXPECT_FALSE(io::latestAutosave());
}

TEST_F(Journey, AMedalThatCannotBeSavedSaysSoCountsAndIsSavedLater) {
    const io::Path obstacle = io::userFolder() / "progress";
    ASSERT_TRUE(io::writeFile(obstacle, "a file where the folder should be"));
    startPuzzle(2);
    for (const hex::Hex at : {hex::Hex{1, 2}, {3, 2}, {0, 2}, {6, 2}}) {
        clickHex(at);
    }
    EXPECT_TRUE(shows("Your medal could not be saved"));
    push("OK");
    push("Onwards");
    EXPECT_TRUE(shows("3 of 45 stars"));
    std::filesystem::remove(obstacle);
    restart();
    push("Puzzles");
    EXPECT_TRUE(shows("3 of 45 stars"));
}

TEST_F(Journey, APuzzlesSolutionPlaysAsAReplayAndEarnsNothing) {
    push("Puzzles");
    push("Watch a solution");
    EXPECT_EQ(battle().conductor().mode(), battle::Mode::Replay);
    EXPECT_TRUE(battle().conductor().moment().state().outcome()->winners[0]);
    window->top()->leave();
    EXPECT_TRUE(shows("0 of 45 stars"));
}

} // namespace
} // namespace hexmarch::shell
