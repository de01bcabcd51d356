#include "tests/ui/arcade/cabinet.hpp"
#include "ui/arcade/robots/field_view.hpp"
#include "ui/arcade/robots/robots_screen.hpp"

#include <QAction>
#include <QTreeWidget>

using namespace hexmarch;
using namespace hexmarch::arcade;
using robots::Session;
using testing::HasSubstr;

namespace {

class RobotsWindow : public Cabinet<robots::RobotsScreen> {
protected:
    /// A classic game with the player at 30,10.
    void setOut(std::initializer_list<Cell> enemies, std::initializer_list<Cell> heaps = {}) {
        Session session = Session::start(robots::classic, 7);
        session.game.field = {.width = 60, .height = 20, .player = {30, 10}};
        for (const Cell cell : enemies) {
            session.game.field.slow.insert(cell);
        }
        for (const Cell cell : heaps) {
            session.game.field.scrap.insert(cell);
        }
        screen->resume(session);
    }

    const robots::Game& game() { return screen->session().game; }
};

} // namespace

TEST_F(RobotsWindow, LettersAndTheNumberPadStepInEightDirections) {
    const std::string letters = "YKUHWLBJN";
    const std::string digits = "789456123";
    for (std::size_t i = 0; i < robots::allSteps.size(); ++i) {
        setOut({{0, 0}});
        press(static_cast<Qt::Key>(letters[i]));
        press(static_cast<Qt::Key>(digits[i]), Qt::KeypadModifier);
        EXPECT_EQ(game().field.player, (Cell{30, 10} + robots::allSteps[i] + robots::allSteps[i]));
        EXPECT_TRUE(game().field.hasRobot({2, 2})) << "no key waits for an animation";
    }
}

TEST_F(RobotsWindow, AClickStepsThatWayAndARightClickTeleports) {
    setOut({{0, 0}});
    auto* view = find<robots::FieldView>();
    QTest::mouseClick(view, Qt::LeftButton, {}, view->centreOf({35, 5}));
    EXPECT_EQ(game().field.player, (Cell{31, 9}));
    const Random before = game().random;
    QTest::mouseClick(view, Qt::RightButton);
    EXPECT_NE(game().random, before);
}

TEST_F(RobotsWindow, AFatalStepIsRefusedWithAReasonUnlessTheGuardIsOff) {
    setOut({{32, 10}});
    press(Qt::Key_L);
    EXPECT_THAT(textOf("said"), HasSubstr("would catch you"));
    find<QAction>("robots/guard")->toggle();
    press(Qt::Key_L);
    EXPECT_TRUE(game().over());
}

TEST_F(RobotsWindow, AKeyAfterAClearBringsTheNextLevelWithoutPlayingIt) {
    setOut({{35, 10}}, {{31, 10}});
    press(Qt::Key_W, Qt::ShiftModifier);
    EXPECT_EQ(textOf("score"), "110");
    press(Qt::Key_T);
    EXPECT_EQ(textOf("level"), "2");
    EXPECT_EQ(game().field.robotCount(), 20);
    EXPECT_FALSE(game().over());
}

TEST_F(RobotsWindow, ALossEntersTheHighScoresAndIsNotResumed) {
    setOut({{33, 10}, {25, 10}}, {{31, 10}});
    press(Qt::Key_W, Qt::ShiftModifier);
    ASSERT_TRUE(eventually([&] { return headline() == "Caught!"; }));
    EXPECT_EQ(bestScore("robots own classic"), 10);
    reopen();
    EXPECT_FALSE(screen->session().begun);
}

TEST_F(RobotsWindow, AGameResumesExactlyAfterClosing) {
    find<QAction>("robots/bsd")->toggle();
    find<QAction>("robots/pushableScrap")->toggle();
    find<QAction>("robots/safeTeleports")->toggle();
    press(Qt::Key_S);
    const Session left = screen->session();
    EXPECT_EQ(left.game.field.height, 22);
    reopen();
    EXPECT_EQ(screen->session(), left);
}

TEST_F(RobotsWindow, ALossInOneCopyLeavesTheOtherCopysGameAlone) {
    const Session other = Session::start(robots::bsd, 3);
    io::writeFile(arcadeFile("robots.toml"), toText(other));
    setOut({{32, 10}});
    press(Qt::Key_W, Qt::ShiftModifier);
    ASSERT_TRUE(game().over());
    reopen();
    EXPECT_EQ(screen->session(), other);
}

TEST_F(RobotsWindow, ADamagedSaveIsReportedAndKept) {
    screen.reset();
    io::writeFile(arcadeFile("robots.toml"), "format = 1\nrules = 'bds'\n");
    screen = std::make_unique<robots::RobotsScreen>();
    screen->show();
    ASSERT_TRUE(eventually([&] { return !dialogText().empty(); }));
    EXPECT_THAT(dialogText(), HasSubstr("line 2"));
    EXPECT_EQ(std::filesystem::directory_iterator(arcadeFile(""))->path().extension(),
              ".unreadable");
}

TEST_F(RobotsWindow, ASaveFromANewerVersionIsRefusedByNameAndLeftAlone) {
    screen.reset();
    const io::Path file = arcadeFile("robots.toml");
    ASSERT_TRUE(io::writeFile(file, "format = 2"));
    screen = std::make_unique<robots::RobotsScreen>();
    screen->show();
    ASSERT_TRUE(eventually([&] { return !dialogText().empty(); }));
    EXPECT_THAT(dialogText(), testing::AllOf(HasSubstr("robots.toml"), HasSubstr("newer version")));
    Session begun = Session::start(robots::bsd, 3);
    begun.begun = true;
    screen->resume(begun);
    screen.reset();
    EXPECT_EQ(io::readFile(file), "format = 2");
}

TEST_F(RobotsWindow, AScoreThatCannotBeWrittenSaysSo) {
    std::filesystem::create_directories(arcadeFile("scores.toml"));
    setOut({{33, 10}, {25, 10}}, {{31, 10}});
    press(Qt::Key_W, Qt::ShiftModifier);
    EXPECT_THAT(dialogText(), HasSubstr("The score was not saved"));
}

TEST_F(RobotsWindow, LeavingAGameThatCannotBeWrittenAsksFirst) {
    std::filesystem::create_directories(arcadeFile("robots.toml"));
    setOut({{50, 10}});
    press(Qt::Key_H);
    std::string asked;
    QTimer::singleShot(0, screen.get(), [&] {
        asked = dialogText();
        if (QWidget* box = QApplication::activeModalWidget()) {
            box->close();
        }
    });
    EXPECT_FALSE(screen->mayLeave());
    EXPECT_THAT(asked, HasSubstr("not saved"));
    std::filesystem::remove(arcadeFile("robots.toml"));
    EXPECT_TRUE(screen->mayLeave());
    EXPECT_EQ(io::readFile(arcadeFile("robots.toml")), toText(screen->session()));
}

TEST_F(RobotsWindow, AHintNamesTheMoveAndMarksTheGameAsHelped) {
    setOut({{35, 10}}, {{31, 10}});
    press(Qt::Key_I);
    ASSERT_TRUE(eventually([&] { return !textOf("said").empty(); }));
    EXPECT_THAT(textOf("said"), HasSubstr("Wait to the end"));
    EXPECT_EQ(screen->session().highScore().table, "robots helped classic");
}

TEST_F(RobotsWindow, TheDebugPanelListsTheCandidatesAndTheAutopilotPlaysAlone) {
    setOut({{40, 10}}, {{30, 12}});
    press(Qt::Key_F12);
    auto* table = find<QTreeWidget>();
    ASSERT_TRUE(eventually([&] { return table->topLevelItemCount() == 10; }));
    EXPECT_EQ(table->topLevelItem(0)->text(1), "0.00%");
    EXPECT_EQ(table->topLevelItem(9)->text(0), "Teleport");
    kit::settings().set(&kit::Preferences::animationSpeed, 0);
    press(Qt::Key_A);
    EXPECT_TRUE(eventually([&] { return game().score >= 110; }));
}
