#include "tests/support/killing.hpp"
#include "tests/ui/arcade/cabinet.hpp"
#include "ui/arcade/arcade.hpp"
#include "ui/arcade/chooser.hpp"
#include "ui/arcade/common/high_scores.hpp"
#include "ui/arcade/common/keepsake.hpp"

#include <QPushButton>

#include <thread>

using namespace hexmarch;
using namespace hexmarch::arcade;

using ArcadeWindow = Cabinet<Chooser>;

TEST_F(ArcadeWindow, EachCardOpensTheModeThatItsNameGives) {
    QStringList opened;
    QObject::connect(screen.get(), &kit::Screen::opened, [&](kit::Screen* next) {
        EXPECT_FALSE(next->help().body.isEmpty());
        opened << next->objectName();
        delete next;
    });
    for (QPushButton* play : screen->findChildren<QPushButton*>()) {
        QTest::mouseClick(play, Qt::LeftButton);
    }
    ASSERT_EQ(opened, (QStringList{"robots", "sr-mario", "side-scroller"}));
    for (const QString& name : opened) {
        EXPECT_EQ(std::unique_ptr<kit::Screen>(makeScreen(*modeNamed(name)))->objectName(), name);
    }
    EXPECT_FALSE(modeNamed("chess"));
}

TEST_F(ArcadeWindow, EachTableKeepsItsTenBestAndListsAGameOnce) {
    for (int game = 1; game <= 12; ++game) {
        EXPECT_EQ(recordScore({"a", game * 10, 0, QString::number(game)}), 1);
    }
    EXPECT_EQ(recordScore({"a", 5, 0, "late"}), 0);
    EXPECT_EQ(recordScore({"b", 5, 0, "late"}), 1);
    EXPECT_EQ(recordScore({"a", 115, 0, "11"}), 2);
    const auto scores = highScores("a").value();
    ASSERT_EQ(scores.size(), 10);
    EXPECT_EQ(std::pair(scores[2].points, scores[9].points), std::pair(100, 30));
}

TEST_F(ArcadeWindow, TwoWritersAtOnceLoseNoScore) {
    const auto write = [](const QString& table) {
        for (int game = 1; game <= 6; ++game) {
            EXPECT_TRUE(recordScore({table, game, 0, QString::number(game)}));
        }
    };
    std::jthread other(write, "a");
    write("b");
    other.join();
    EXPECT_EQ(highScores("").value().size(), 12);
}

TEST_F(ArcadeWindow, NewerScoresAreLeftAloneAndDamagedOnesSetAside) {
    namespace io = hexmarch::io;
    const io::Path file = arcadeFile("scores.toml");
    ASSERT_TRUE(io::writeFile(file, "format = 2"));
    EXPECT_FALSE(recordScore({"a", 10, 0, "1"}));
    EXPECT_THAT(highScores("a").error().text(), testing::HasSubstr("newer version"));
    EXPECT_EQ(io::readFile(file), "format = 2");
    ASSERT_TRUE(io::writeFile(file, "scores = 7"));
    EXPECT_EQ(recordScore({"a", 10, 0, "1"}), 1);
    EXPECT_EQ(io::readFile(arcadeFile("scores.toml.unreadable")), "scores = 7");
}

// By its name it runs first, while there is no other thread for a fork to cut short.
TEST(ScoresDeathTest, KilledWhileSavingTheyOpenAndLoseNone) {
    std::filesystem::remove_all(arcadeFile(""));
    int best = 0;
    killWhileWorking(
        [&](const auto& ready) {
            for (int points = best + 1; recordScore({"a", points, 0, QString::number(points)});
                 ++points) {
                ready();
            }
        },
        [&] {
            const std::vector<HighScore> scores = highScores("a").value();
            ASSERT_GT(bestScore("a"), best);
            best = bestScore("a");
            ASSERT_EQ(scores.size(), std::min(best, 10));
            EXPECT_EQ(scores.back().points, std::max(best - 9, 1));
        });
}
