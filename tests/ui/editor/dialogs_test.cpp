#include "tests/ui/editor/workbench.hpp"
#include "ui/editor/recipe_form.hpp"

#include <QComboBox>
#include <QTabBar>

using namespace hexmarch;
using namespace test;
using testing::ElementsAre;
using testing::IsEmpty;

using Dialogs = Workbench;

namespace {

void turnToPage(QDialog& dialog, int page) {
    auto* tabs = dialog.findChild<QTabBar*>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
}

} // namespace

TEST_F(Dialogs, SettingsSayAllThatAFileCanAndAreOneStep) {
    open(mapFrom("H . H", "[[players]]\n[[players]]\n[[waves]]\nday = 2\nplayer = 2\n"
                          "units = [{ type = 'tank', at = [1, 0] }]"));
    const rules::Map before = map();
    const auto settle = [](QDialog& dialog) {
        fill(dialog, "Name", "<b>Ford</b> & co");
        fill(dialog, "Author", "Me");
        fill(dialog, "Description", "Wet.");
        control<QAbstractButton>(dialog, "Fog of war")->click();
        control<QAbstractButton>(dialog, "Units can be built")->click();
        control<QAbstractButton>(dialog, "Later seats get a bonus")->click();
        turnToPage(dialog, 1);
        push(dialog, "Add a player");
        fill(dialog, "Name", "North", 2);
        fill(dialog, "Team", "4", 2);
        fill(dialog, "Funds", "2500", 2);
        fill(dialog, "Income, %", "70", 2);
        turnToPage(dialog, 2);
        fill(dialog, "Day limit", "12");
        fill(dialog, "Properties", "2");
        QTest::keyClick(control<QComboBox>(dialog, "Survivor"), Qt::Key_Down);
        push(dialog, "Hex to keep");
        turnToPage(dialog, 3);
        push(dialog, "Repeat the wave a day later");
        turnToPage(dialog, 4);
        push(dialog, "Add a message");
        fill(dialog, "Speaker", "Scout");
        fill(dialog, "Text", "They come.");
        push(dialog, "OK");
    };
    const auto clickAHex = [](QDialog& dialog) {
        auto* view = dialog.findChild<board::BoardView*>();
        QTest::mouseClick(view, Qt::LeftButton, {}, view->centreOf({2, 0}));
    };
    answering([&] { press(Qt::Key_E, Qt::ControlModifier); }, {settle, clickAHex});

    rules::Map wanted = before;
    wanted.name = "<b>Ford</b> & co";
    wanted.author = "Me";
    wanted.description = "Wet.";
    wanted.fog = true;
    wanted.building = false;
    wanted.lateSeatBonus = false;
    wanted.players.push_back({"North", 4, 2500, 70});
    wanted.goal = {.days = 12, .survive = 0, .properties = 2, .keep = Hex{2, 0}};
    wanted.waves.push_back({3, 1, before.waves[0].units});
    wanted.messages = {{1, 0, "Scout", "They come."}};
    EXPECT_EQ(io::mapText(map()), io::mapText(wanted));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(map(), before);
}

TEST_F(Dialogs, PitfallPaintingGoesOnAfterItsPlayerIsRemoved) {
    open(bareMap(3, 1));
    choose("terrain/factory");
    choose("owner/2");
    answering([&] { press(Qt::Key_E, Qt::ControlModifier); }, {[](QDialog& dialog) {
                  turnToPage(dialog, 1);
                  push(dialog, "Remove the player, with its units", 1);
                  push(dialog, "Remove the player, with its units", 0);
                  push(dialog, "OK");
              }});
    click({0, 0});
    choose("unit/tank");
    click({1, 0});
    EXPECT_THAT(rows(), ElementsAre("F.."));
    EXPECT_THAT(map().players, IsEmpty());
}

TEST_F(Dialogs, PitfallResizeAndFlipUndo) {
    open(mapFrom("* . ^\n~ . T", "[[players]]\nunits = [{ type = 'tank', at = [2, 1] }]"));
    const rules::Map before = map();
    answering([&] { press(Qt::Key_R, Qt::ControlModifier); }, {[](QDialog& dialog) {
                  fill(dialog, "Left", "2");
                  fill(dialog, "Right", "-1");
                  push(dialog, "Resize");
              }});
    EXPECT_THAT(rows(), ElementsAre("..*.", "~~~."));
    EXPECT_THAT(map().players[0].units, IsEmpty());
    const rules::Map resized = map();
    press(Qt::Key_X);
    EXPECT_NE(map(), resized);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(map(), resized);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(map(), before);
    EXPECT_EQ(canvas().scene().shape(), before.shape());
}

TEST_F(Dialogs, TheGeneratorGivesTheMapOfItsRecipe) {
    answering([&] { press(Qt::Key_G, Qt::ControlModifier); }, {[](QDialog& dialog) {
                  fill(dialog, "Width", "20");
                  fill(dialog, "Players", "4");
                  fill(dialog, "Seed", "99");
                  push(dialog, "Create");
              }});
    EXPECT_EQ(map(), mapping::generate({.width = 20, .players = 4, .seed = 99}).value());
    EXPECT_EQ(document().symmetry(), mapping::Symmetry::Quarters);
    EXPECT_EQ(screen->desk().count(), 1);
}

TEST(RecipeForm, KeepsThePlayersAndTheSymmetryInStep) {
    editor::RecipeForm form;
    form.setRecipe({.symmetry = mapping::Symmetry::Quarters});
    QTest::keyClick(control<QComboBox>(form, "Symmetry"), Qt::Key_Down);
    EXPECT_EQ(form.recipe().symmetry, mapping::Symmetry::Threefold);
    EXPECT_EQ(form.recipe().players, 3);
    fill(form, "Players", "5");
    EXPECT_EQ(form.recipe().symmetry, std::nullopt);
}
