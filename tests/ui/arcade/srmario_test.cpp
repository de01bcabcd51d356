#include "tests/ui/arcade/cabinet.hpp"
#include "ui/arcade/srmario/mario_screen.hpp"
#include "ui/arcade/srmario/world_view.hpp"
#include "ui/kit/job.hpp"

#include <QAbstractButton>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QTreeWidget>

using namespace hexmarch;
using namespace hexmarch::arcade;
using srmario::Heading;
using srmario::Pose;
using testing::HasSubstr;

namespace {

/// He starts at 4,9, facing north.
class MarioWindow : public Cabinet<srmario::MarioScreen> {
protected:
    const srmario::World& world() { return screen->sandbox().world(); }
    srmario::WorldView* view() { return find<srmario::WorldView>(); }

    void drag(Cell from, Cell to) {
        QTest::mousePress(view(), Qt::LeftButton, {}, view()->centreOf(from));
        QTest::mouseMove(view(), view()->centreOf(to));
        QTest::mouseRelease(view(), Qt::LeftButton, {}, view()->centreOf(to));
    }
};

} // namespace

TEST_F(MarioWindow, AStrokeDrawsOrErasesEveryCellOnItsWayAndIsUndoneWhole) {
    drag({0, 0}, {5, 0});
    drag({1, 0}, {2, 0});
    EXPECT_THAT(toText(world()), testing::StartsWith("#..###...."));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(toText(world()), testing::StartsWith("######...."));
}

TEST_F(MarioWindow, DraggingMovesHimAndAClickTurnsHim) {
    drag({4, 9}, {7, 7});
    EXPECT_EQ(world().mario(), (Pose{{7, 7}, Heading::North}));
    drag({7, 7}, {7, 7});
    EXPECT_EQ(world().mario(), (Pose{{7, 7}, Heading::East}));
}

TEST_F(MarioWindow, TheKeyboardEditsToo) {
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Right, Qt::Key_M, Qt::Key_Q}) {
        press(key);
    }
    EXPECT_TRUE(world().wall({4, 8}));
    EXPECT_EQ(world().mario(), (Pose{{5, 8}, Heading::West}));
}

TEST_F(MarioWindow, AChickenIsForetoldThenAnnouncedWithTheRulesThatTrapHim) {
    press(Qt::Key_Delete);
    drag({4, 9}, {5, 7});
    drag({5, 3}, {5, 3});
    drag({6, 4}, {6, 5});
    EXPECT_EQ(textOf("fate"), "He will become a chicken");
    press(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return screen->sandbox().chicken(); }));
    EXPECT_EQ(textOf("fate"), "He is a chicken!");
    EXPECT_THAT(textOf("why"), HasSubstr("North: senses 010 → Turn right"));
}

TEST_F(MarioWindow, TheTableIsEditedResetAndLoggedAndAllIsKept) {
    press(Qt::Key_F12);
    EXPECT_THAT(textOf("chickens"), HasSubstr("256 of 1,024"));
    QTest::mouseClick(find<QAbstractButton>("rule 000"), Qt::LeftButton);
    EXPECT_THAT(textOf("chickens"), testing::Not(HasSubstr("256 of")));
    press(Qt::Key_Period);
    EXPECT_EQ(world().mario(), (Pose{{4, 9}, Heading::East}));
    EXPECT_EQ(find<QTreeWidget>()->topLevelItem(0)->text(4), "Turn right");
    const srmario::Setup left = screen->sandbox().setup();
    reopen();
    EXPECT_EQ(screen->sandbox().setup(), left);
    QTest::mouseClick(find<QAbstractButton>("reset"), Qt::LeftButton);
    EXPECT_EQ(screen->sandbox().setup().table, srmario::standardTable);
}

TEST_F(MarioWindow, TwoKindsOfTroubleGetTwoMessages) {
    drag({3, 9}, {5, 9});
    EXPECT_THAT(view()->accessibleDescription().toStdString(), HasSubstr("masonry"));
    drag({3, 8}, {5, 8});
    EXPECT_THAT(view()->accessibleDescription().toStdString(), HasSubstr("all eight sides"));
}

TEST_F(MarioWindow, AFieldIsSavedAndLoadedAndABadOneChangesNothing) {
    const QString path = io::toQString(arcadeFile("mine.txt"));
    const srmario::World saved = world();
    std::filesystem::create_directories(arcadeFile(""));
    press(Qt::Key_S, Qt::ControlModifier);
    auto* prompt = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    ASSERT_TRUE(prompt);
    prompt->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    prompt->accept();
    ASSERT_TRUE(eventually(
        [&] { return QFile::exists(path) && screen->findChildren<kit::Job*>().isEmpty(); }));
    screen->activateWindow();
    ASSERT_TRUE(eventually([&] { return screen->isActiveWindow(); }));
    press(Qt::Key_R);
    EXPECT_NE(world(), saved);
    EXPECT_TRUE(screen->open(path));
    EXPECT_EQ(world(), saved);
    io::writeFile(io::toPath(path), "\xef\xbb\xbf^.........\r\n....\r\n");
    screen->open(path);
    EXPECT_THAT(dialogText(), HasSubstr("line 2: A row has ten cells"));
    EXPECT_EQ(world(), saved);
}

TEST_F(MarioWindow, ALoopThatCannotBeWrittenSaysSo) {
    std::filesystem::create_directories(arcadeFile("scores.toml"));
    const srmario::Destiny destiny = screen->sandbox().destiny();
    ASSERT_EQ(destiny.fate, srmario::Fate::Loop);
    for (std::size_t step = 0; step < destiny.approach.size() + destiny.cycle.size(); ++step) {
        press(Qt::Key_Period);
    }
    ASSERT_TRUE(find<QLabel>("toast"));
    EXPECT_THAT(textOf("toast"), HasSubstr("The score was not saved"));
}
