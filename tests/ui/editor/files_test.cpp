#include "core/io/pack_file.hpp"
#include "tests/ui/editor/workbench.hpp"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace hexmarch;
using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

class Files : public Workbench {
protected:
    QString written(const QString& name, const std::string& bytes) {
        EXPECT_TRUE(io::writeFile(io::toPath(folder.filePath(name)), bytes));
        return folder.filePath(name);
    }

    QString exported(const QString& action, const QString& name,
                     std::vector<std::function<void(QDialog&)>> answers = {}) {
        const QString path = folder.filePath(name);
        answers.emplace_back([&](QDialog& dialog) {
            auto* line = dialog.findChild<QLineEdit*>("fileNameEdit");
            line->setText(path);
            QTest::keyClick(line, Qt::Key_Return);
        });
        answering([&] { screen->findChild<QAction*>(action)->trigger(); }, answers);
        EXPECT_TRUE(eventually([&] { return QFile::exists(path); }));
        return path;
    }

    static std::size_t recoveryCopies() { return io::mapsIn(io::userFolder() / "recovery").size(); }

    QTemporaryDir folder;
};

} // namespace

TEST_F(Files, AFirstSaveAsksOnlyForANameWhichStaysInTheFolder) {
    QString announced;
    QObject::connect(screen.get(), &editor::EditorScreen::mapSaved,
                     [&](const QString& path) { announced = path; });
    saveAs("../Ford?");
    const std::vector<io::Path> maps = io::mapsIn(io::userMapsFolder());
    ASSERT_THAT(maps, ElementsAre(io::toPath(announced)));
    EXPECT_EQ(io::readMap(maps[0]).value().name, "../Ford?");
    EXPECT_EQ(editor::Desk::recentFiles().value(0), announced);

    click({10, 3});
    EXPECT_TRUE(document().modified());
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_FALSE(document().modified());
    EXPECT_EQ(io::readMap(maps[0]).value(), map());
}

TEST_F(Files, AFailedSaveSaysSoAndKeepsTheWork) {
    document().setPath(written("file", "") + "/map.hexmap");
    click({10, 3});
    answering([&] { press(Qt::Key_S, Qt::ControlModifier); }, {pushing("OK")});
    EXPECT_TRUE(document().modified());
}

TEST_F(Files, UnsavedWorkIsAskedAbout) {
    EXPECT_TRUE(screen->mayLeave());
    click({10, 3});
    answering([&] { EXPECT_FALSE(screen->mayLeave()); }, {pushing("Cancel")});
    answering([&] { EXPECT_FALSE(screen->mayLeave()); }, {pushing("Save"), pushing("Cancel")});
    answering([&] { press(Qt::Key_W, Qt::ControlModifier); }, {pushing("Don't save")});
    EXPECT_EQ(screen->desk().count(), 1);
    EXPECT_FALSE(document().modified());
}

TEST_F(Files, WorkComesBackAfterACrashButNotAfterItIsThrownAway) {
    saveAs("Ford");
    click({10, 3});
    const rules::Map unsaved = map();
    const QString path = document().path();
    ASSERT_TRUE(eventually([] { return recoveryCopies() == 1; }));
    EXPECT_FALSE(editor::EditorScreen().desk().document().modified()) << "Its owner is running.";

    start();
    EXPECT_EQ(map(), unsaved);
    EXPECT_EQ(document().path(), path);
    answering([&] { EXPECT_TRUE(screen->mayLeave()); }, {pushing("Don't save")});
    EXPECT_EQ(recoveryCopies(), 0U);
}

TEST_F(Files, EachMapHasATabAndAHistoryOfItsOwn) {
    const QString first = written("a.hexmap", io::mapText(mapFrom(". .")));
    screen->open(first);
    ASSERT_TRUE(eventually([&] { return document().path() == first; }));
    click({0, 0});
    open(bareMap(1, 1));
    press(Qt::Key_Z, Qt::ControlModifier);
    screen->open(first);
    ASSERT_TRUE(eventually([&] { return document().path() == first; }));
    EXPECT_EQ(screen->desk().count(), 2);
    EXPECT_THAT(rows(), ElementsAre("*."));
}

TEST_F(Files, AMapThatArrivesDuringADialogIsNotTakenForTheDialogsOwn) {
    const rules::Map arriving = mapFrom("* *");
    const QString path = written("late.hexmap", io::mapText(arriving));
    answering(
        [&] {
            screen->open(path);
            screen->findChild<QAction*>("editor/map_settings")->trigger();
        },
        {[&](QDialog& dialog) {
            EXPECT_TRUE(eventually([&] { return !screen->findChild<QWidget*>("progress"); }));
            fill(dialog, "Name", "First");
            push(dialog, "OK");
        }});
    ASSERT_TRUE(eventually([&] { return document().path() == path; }));
    EXPECT_EQ(map().terrain, arriving.terrain);
    EXPECT_EQ(screen->desk().canvases().front()->document().title(), "First");
}

TEST_F(Files, LocksLeftByAKillHideNoWorkAndAreClearedAway) {
    const io::Path kept = io::userFolder() / "recovery";
    ASSERT_TRUE(io::writeMap(kept / "work.hexmap", bareMap(2, 1)) &&
                io::writeFile(kept / "work.lock", "") && io::writeFile(kept / "idle.lock", ""));
    start();
    EXPECT_EQ(screen->desk().count(), 1);
    EXPECT_THAT(rows(), ElementsAre(".."));
    EXPECT_FALSE(exists(kept / "idle.lock"));
}

TEST_F(Files, ARecoveryCopyThatCannotBeKeptSaysSo) {
    screen.reset();
    std::filesystem::remove_all(io::userFolder() / "recovery");
    ASSERT_TRUE(io::writeFile(io::userFolder() / "recovery", ""));
    start();
    click({10, 3});
    ASSERT_TRUE(eventually([&] { return screen->findChild<QLabel*>("toast") != nullptr; }));
    EXPECT_THAT(screen->findChild<QLabel*>("toast")->text().toStdString(),
                HasSubstr("No recovery copy"));
}

TEST_F(Files, ABrokenFileGivesAnErrorAndNoTab) {
    answering([&] { screen->open(written("bad.hexmap", "terrain = 3")); }, {pushing("OK")});
    EXPECT_EQ(screen->desk().count(), 1);
}

TEST_F(Files, AWesnothMapComesWithItsReportAndIsNeverSavedOver) {
    const QString path =
        written("duel.map", "Gg,Gg,Gg,Gg,Gg\nGg,1 Kh,Zz,2 Kh,Gg\nGg,Gg,Gg,Gg,Gg\n");
    answering([&] { screen->open(path); }, {[](QDialog& dialog) {
                  const auto* report = dialog.findChild<QPlainTextEdit*>();
                  EXPECT_TRUE(eventually([&] { return !report->toPlainText().isEmpty(); }));
                  EXPECT_THAT(report->toPlainText().toStdString(), HasSubstr("Zz"));
                  push(dialog, "Import");
              }});
    EXPECT_EQ(map(), io::readMap(io::toPath(path)).value());
    EXPECT_TRUE(document().modified() && document().path().isEmpty());
}

TEST_F(Files, TheImportAsksWhatUnnamedTilesAre) {
    const QString path = written("theirs.tmx", R"(
        <map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="3" height="1"
             tilewidth="8" tileheight="8" hexsidelength="4">
          <tileset firstgid="1" name="art" tilewidth="8" tileheight="8" tilecount="2" columns="2"/>
          <layer width="3" height="1"><data encoding="csv">1,2,1</data></layer>
        </map>)");
    answering([&] { screen->open(path); }, {[](QDialog& dialog) {
                  EXPECT_EQ(dialog.findChild<QTreeWidget*>()->topLevelItemCount(), 2);
                  push(dialog, "Sea");
                  push(dialog, "Town");
                  push(dialog, "Import");
              }});
    EXPECT_THAT(rows(), ElementsAre("~T~"));
}

TEST_F(Files, ExportsComeBackWhole) {
    open(mapFrom("H * -\n~ T H",
                 "[[players]]\nowns = [[0, 0]]\nunits = [{ type = 'tank', at = [1, 0] }]"));
    const rules::Map original = map();
    EXPECT_EQ(io::readMap(io::toPath(exported("editor/export", "out.tmx"))).value(), original);
    EXPECT_GT(QImage(exported("editor/image", "out.png")).width(), 200);

    const QString pack = exported("editor/pack", "out.hexpack", {pushing("Export…")});
    screen->open(pack);
    ASSERT_TRUE(eventually([&] { return screen->desk().count() == 2; }));
    EXPECT_EQ(map(), original);
    EXPECT_THAT(io::mapsIn(io::userMapsFolder()), ElementsAre(io::toPath(document().path())));
}
