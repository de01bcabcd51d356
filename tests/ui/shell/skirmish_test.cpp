#include "core/io/rules_file.hpp"
#include "tests/ui/shell/sitting.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/shell/skirmish/map_list.hpp"
#include "ui/shell/skirmish/skirmish_screen.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTimer>

namespace hexmarch::shell {
namespace {

class SetUpScreen : public Sitting {
protected:
    SetUpScreen() { push("Skirmish"); }

    void choose(const QString& map) {
        pickRow(control<MapList>("Maps"), map);
        settle();
    }
    const rules::Map& started() {
        push("Start");
        return on<battle::BattleScreen>().match().game().field().map();
    }
    void dropMap(const std::string& text, const QString& expected) {
        drop(write("dropped.hexmap", text));
        EXPECT_TRUE(shows(expected));
    }
};

TEST_F(SetUpScreen, ListsEveryMapWithAPictureAndALine) {
    auto& list = control<MapList>("Maps");
    ASSERT_EQ(list.count(), 21);
    for (int row = 1; row < list.count(); ++row) {
        EXPECT_TRUE(eventually(
            [&] { return !list.item(row)->data(Qt::DecorationRole).value<QImage>().isNull(); }));
        EXPECT_THAT(list.item(row)->data(Qt::AccessibleDescriptionRole).toString().toStdString(),
                    testing::ContainsRegex("sides.*\\. .+"));
    }
    type("Search the maps", "defence");
    int left = 0;
    for (int row = 0; row < list.count(); ++row) {
        left += list.item(row)->isHidden() ? 0 : 1;
    }
    EXPECT_EQ(left, 3);
}

TEST_F(SetUpScreen, EveryOptionReachesTheGame) {
    dropMap(pondMap, "Pond");
    pick("Who plays Blue", "Captain");
    type("The starting funds of Red", "7000");
    type("The handicap of Blue", "150");
    type("Income", "500");
    pick("Goal", "Lead at a day limit");
    type("Days", "12");
    push("Fog of war");
    const rules::Map& map = started();
    EXPECT_TRUE(map.fog);
    EXPECT_EQ(map.goal.days, 12);
    EXPECT_EQ(map.players[1].income, 150);
    EXPECT_EQ(battle().match().state().funds(0), 8000);
    EXPECT_EQ(battle().match().seats()[1], "captain");

    restart();
    push("Quick battle");
    EXPECT_EQ(battle().match().seats()[1], "captain") << "the last opponent is remembered";
}

TEST_F(SetUpScreen, AnotherRulesFileIsPlayedUnder) {
    rules::Ruleset cheap = io::standardRules();
    cheap.income = 300;
    cheap.units.front().cost = 100;
    drop(write("cheap.toml", io::rulesText(cheap)));
    drop(write("broken.toml", "format = 1\nincme = 3\n"));
    EXPECT_TRUE(shows("line 2"));
    push("OK");
    started();
    EXPECT_TRUE(battle().match().state().rules() == cheap);
}

TEST_F(SetUpScreen, TeamsNeedSomebodyToFight) {
    choose("Four Winds");
    for (const QString side : {"Red", "Blue", "Yellow", "Green"}) {
        pick("The team of " + side, "Team 1");
    }
    on<SkirmishScreen>().start();
    EXPECT_EQ(window->depth(), 2);
    pick("The team of Blue", "Team 2");
    pick("The team of Green", "Alone");
    started();
    const rules::Battlefield& field = battle().match().game().field();
    EXPECT_TRUE(field.allied(0, 2));
    EXPECT_FALSE(field.allied(0, 1) || field.allied(0, 3) || field.allied(1, 3));
}

TEST_F(SetUpScreen, TwoPeopleUnderFogHandTheScreenOver) {
    dropMap(pondMap, "Pond");
    pick("Who plays Blue", "Person");
    push("Fog of war");
    started();
    push("I am Red: show the board");
    endTurn();
    EXPECT_TRUE(shows("Over to Blue"));
}

TEST_F(SetUpScreen, ABotNeedsItsCommand) {
    dropMap(pondMap, "Pond");
    pick("Who plays Blue", "Outside bot");
    EXPECT_TRUE(shows("Type the command"));
    on<SkirmishScreen>().start();
    EXPECT_EQ(window->depth(), 2);
}

TEST_F(SetUpScreen, ARandomMapFollowsItsForm) {
    choose("Random map");
    type("Width", "30");
    type("Players", "3");
    type("Seed", "7");
    control("Who plays Yellow");
    const rules::Map map = started();
    EXPECT_EQ(map.players.size(), 3U);
    EXPECT_EQ(map.shape().width(), 30);
    window->top()->leave();
    push("Another");
    EXPECT_FALSE(started().terrain == map.terrain);
}

TEST_F(SetUpScreen, StartWaitsForAMapThatIsStillBeingRead) {
    auto& screen = on<SkirmishScreen>();
    screen.open(write("pond.hexmap", pondMap));
    screen.start();
    EXPECT_EQ(battle().match().game().field().map().name, "Pond");
}

TEST_F(SetUpScreen, ACancelledMapDoesNotStartTheOneBeforeIt) {
    settle();
    auto& screen = on<SkirmishScreen>();
    screen.open(write("pond.hexmap", pondMap));
    window->findChild<QDialog*>("progress")->reject();
    screen.start();
    EXPECT_TRUE(shows("cancelled"));
    EXPECT_EQ(window->depth(), 2);
}

TEST_F(SetUpScreen, AMapThatIsSavedOverMeanwhileIsReadAgain) {
    dropMap(pondMap, "Pond");
    push("Edit");
    on<editor::EditorScreen>();
    QFile changed(write("dropped.hexmap", "fog = true\n" + pondMap));
    ASSERT_TRUE(changed.open(QIODevice::Append));
    // Two writes can fall within one tick of the clock that stamps files.
    changed.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime);
    emit window->top()->finished();
    EXPECT_TRUE(started().fog);
}

TEST_F(SetUpScreen, AMapThatCannotBeReadSaysWhyAndCannotStart) {
    dropMap("format = 1\nname = 'x'\nterrain = '. ?'\n", "line 3");
    on<SkirmishScreen>().start();
    EXPECT_EQ(window->depth(), 2);
    choose("Twin Fords");
    EXPECT_EQ(started().name, "Twin Fords");
}

TEST_F(SetUpScreen, AMapSavedInTheEditorIsListedAtOnceWhereverItIsKept) {
    QTimer typist;
    QObject::connect(&typist, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            nameFile(*files, "elsewhere.hexmap");
        } else if (dialog) {
            dialog->findChild<QLineEdit*>()->setText("Mine");
            dialog->accept();
        }
    });
    choose("Millpond");
    push("Edit");
    on<editor::EditorScreen>();
    typist.start(1);
    press(Qt::Key_S, Qt::ControlModifier);
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    typist.stop();
    window->top()->leave();
    const auto& list = control<MapList>("Maps");
    EXPECT_TRUE(eventually([&] { return list.findItems("Mine", Qt::MatchExactly).size() == 2; }));
}

} // namespace
} // namespace hexmarch::shell
