#include "core/io/file.hpp"
#include "tests/ui/debug/window.hpp"
#include "ui/board/board_view.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace hexmarch::debug::testing {
namespace {

class FogTest : public PanelTest {
protected:
    /// Every picture and file that the panel can be made to give, in a game where the enemy has
    /// these units and funds out of sight.
    std::pair<std::vector<QImage>, std::vector<std::string>>
    allShownWith(const std::string& enemy) {
        ai::Match match = matchOn(R"(
            format = 1
            terrain = """
            H . T . . . . . . . ~ . . . . T . F
            . . . . . . . . . . ~ . . . . . . .
            . F . . . . . . . . ~ . . . T . . H
            """
            [[players]]
            owns = [[0, 0], [1, 2]]
            units = [{ type = "infantry", at = [1, 0] }]
            [[players]]
            owns = [[17, 0], [17, 2]]
            )" + enemy,
                                  {"human", "recruit"}, true);
        accept(match.play(rules::Order::wait(match.state().unitAt(Hex{1, 0})->id, {3, 1})));
        playTurns(match, 6);
        open(std::move(match));
        await([this] { return conductor().awaitsOrder(); });
        std::vector<QImage> pictures;
        const auto look = [&] {
            // Left to itself, the board sharpens by the clock.
            std::ignore = screen->board().picture();
            pictures.push_back(screen->grab().toImage());
        };
        look();
        for (const char* overlay :
             {"Threat", "First to each", "Assignments", "Guards", "What it sees"}) {
            choose("overlayMenu", overlay);
        }
        for (int back = 0; back < 4; ++back) {
            press(Qt::Key_F7, Qt::ShiftModifier);
            look();
        }
        for (const char* tab : {"Why not?", "What if?", "Search", "Review"}) {
            clickTab(tab);
            clickHex({13, 1});
            look();
        }
        const QTemporaryDir folder;
        std::vector<std::string> files;
        for (const auto& [entry, name] :
             {std::pair("This decision", "one.json"), std::pair("The whole trace", "all.json"),
              std::pair("This position", "here.hexmap")}) {
            choose("exportMenu", entry);
            saveAs(folder.filePath(name));
            files.push_back(io::readFile(io::toPath(folder.filePath(name))).value());
        }
        EXPECT_FALSE(screen->match().revealed());
        return {pictures, files};
    }
};

TEST_F(FogTest, TwoGamesThatDifferOnlyInWhatIsHiddenLookTheSame) {
    const auto [pictures, files] = allShownWith("units = []");
    const auto [otherPictures, otherFiles] = allShownWith(R"(
        funds = 9000
        units = [{ type = "infantry", at = [16, 1] }, { type = "artillery", at = [13, 1], stance = "guard" }])");
    for (std::size_t step = 0; step < pictures.size(); ++step) {
        EXPECT_TRUE(pictures[step] == otherPictures[step]) << "picture " << step;
    }
    EXPECT_EQ(files, otherFiles);
}

TEST_F(FogTest, AHiddenOrderTripsNoBreakpoint) {
    openCrossing("recruit", true);
    choose("breakMenu", "Move");
    accept(conductor().give(rules::Order::end()));
    await([&] { return conductor().held() || conductor().moment().state().day() == 3; });
    EXPECT_FALSE(conductor().held());
}

TEST_F(FogTest, RevealingAllAsksFirstAndIsNoted) {
    openCrossing("recruit", true);
    const int hidden = firstOrderOf(screen->match(), {10, 4});
    const auto reveal = [&](Qt::Key answer) {
        QTimer::singleShot(0, screen.get(), [answer] {
            QWidget* question = QApplication::activeModalWidget();
            activate(question);
            QTest::keyClick(question->windowHandle(), answer);
        });
        dock->findChild<QAction*>("debug/reveal")->trigger();
        settle();
    };
    reveal(Qt::Key_Escape);
    EXPECT_FALSE(screen->match().revealed());
    EXPECT_FALSE(inspector().journal().lists(hidden));

    reveal(Qt::Key_Return);
    EXPECT_TRUE(screen->match().revealed());
    clickHex(whereIs({10, 4}));
    EXPECT_EQ(subject().index, hidden);
    choose("overlayMenu", "What it sees");
    EXPECT_EQ(easel().overlays().back().read({0, 0}), "Out of sight");

    dock->findChild<QAction*>("debug/reveal")->trigger();
    EXPECT_TRUE(screen->showsPresent());
    EXPECT_FALSE(inspector().subject());
    EXPECT_TRUE(screen->match().revealed());
}

} // namespace
} // namespace hexmarch::debug::testing
