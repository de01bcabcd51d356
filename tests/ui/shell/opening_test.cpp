#include "core/io/pack_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/save_file.hpp"
#include "tests/ui/shell/sitting.hpp"
#include "ui/shell/campaign/campaign_screen.hpp"
#include "ui/shell/skirmish/skirmish_screen.hpp"

#include <QAbstractItemView>

namespace hexmarch::shell {
namespace {

class Opening : public Sitting {
protected:
    static ai::Match pondMatch(std::vector<std::string> seats, bool fog = false) {
        rules::Map map = io::parseMap(pondMap).value();
        map.fog = fog;
        return {rules::Game::start(map, io::standardRules()).value(), std::move(seats), 1};
    }
    QString save(const ai::Match& match) {
        return write("game.hexsave", io::saveBytes(match).value());
    }
    QString pack(const std::vector<QString>& files) {
        std::vector<io::Path> paths;
        std::ranges::transform(files, std::back_inserter(paths), io::toPath);
        const QString path = scratch.filePath("gift.hexpack");
        EXPECT_TRUE(io::writePack(io::toPath(path), io::packOf("Gift", paths).value()));
        return path;
    }
};

TEST_F(Opening, AMapOnTheCommandLineStartsAtOnceWithItsSetUpBehind) {
    launcher->open(write("pond.hexmap", pondMap), Launcher::MapUse::Play);
    EXPECT_THAT(battle().match().seats(), testing::ElementsAre("human", "recruit"));
    EXPECT_EQ(window->windowTitle(), "Pond");
    window->top()->leave();
    on<SkirmishScreen>();
    EXPECT_TRUE(shows("Pond"));
}

TEST_F(Opening, AWesnothDuelIsAGameAgainstTheComputer) {
    const std::string edge = "Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg\n";
    const std::string middle = "Gg, Gg, 1 Kh, Ch, Gg, Gg^Vh, Gg, Gg, Ch, 2 Kh, Gg, Gg\n";
    launcher->open(write("duel.map", edge + edge + middle + edge + edge), Launcher::MapUse::Play);
    endTurn();
    EXPECT_EQ(battle().match().state().day(), 2);
    EXPECT_FALSE(battle().match().state().units().empty()) << "the computer has built";
}

TEST_F(Opening, ADroppedMapIsSetUpFirst) {
    drop(write("pond.hexmap", pondMap));
    on<SkirmishScreen>();
    push("Start");
    EXPECT_EQ(battle().match().game().field().map().name, "Pond");
}

TEST_F(Opening, ABadFileNamesItsFaultAndLeavesTheGameAlone) {
    push("Quick battle");
    followAdvice("recruit");
    const battle::BattleScreen* game = &battle();
    const std::uint64_t hash = game->match().state().hash();
    const std::vector<std::pair<QString, QString>> faults{
        {write("typo.hexmap", "format = 1\nnme = 'x'\n"), "line 2"},
        {write("cut.hexsave", io::saveBytes(game->match())->substr(0, 300)), "cut.hexsave"},
        {write("empty.hexpack", ""), "empty.hexpack"},
        {write("campaign.toml", "name = 'x'\n[[missions]]\nmap = 'gone.hexmap'\n"), "gone.hexmap"},
        {write("notes.txt", "<b>hello</b>"), "notes.txt"},
        {scratch.filePath("missing.hexmap"), "missing.hexmap"},
        {scratch.path(), scratch.path()}};
    for (const auto& [path, cause] : faults) {
        drop(path);
        EXPECT_TRUE(shows("This file cannot be opened"));
        EXPECT_TRUE(shows(cause));
        push("OK");
    }
    ASSERT_EQ(&battle(), game);
    EXPECT_EQ(game->match().state().hash(), hash);
}

TEST_F(Opening, AFinishedGameOpensAsItsReplay) {
    ai::Match match = pondMatch({"human", "recruit"});
    ASSERT_TRUE(match.play(rules::Order::end()) && match.play(rules::Order::resign()));
    drop(save(match));
    EXPECT_EQ(battle().conductor().mode(), battle::Mode::Replay);
}

TEST_F(Opening, APlayByFileSaveWaitsForItsPersonAndThenShowsWhatTheyMissed) {
    ai::Match match = pondMatch({"human", "human"}, true);
    const rules::UnitId scout = match.state().unitAt(hex::Hex{2, 1})->id;
    ASSERT_TRUE(match.play(rules::Order::wait(scout, {6, 0})));
    ASSERT_TRUE(match.play(rules::Order::end()));
    drop(save(match));
    EXPECT_TRUE(shows("Over to Blue"));
    int shown = 0;
    QObject::connect(&battle().conductor(), &battle::Conductor::indexChanged, window.get(),
                     [&] { ++shown; });
    push("I am Blue: show the board");
    EXPECT_TRUE(battle().conductor().awaitsOrder());
    EXPECT_EQ(battle().conductor().viewer(), 1);
    EXPECT_GE(shown, 2);
    window.reset();
}

TEST_F(Opening, ASaveNeverStartsItsBot) {
    const QString mark = scratch.filePath("ran");
    drop(save(pondMatch({"exec:touch " + mark.toStdString(), "human"})));
    EXPECT_TRUE(shows("Red was played by: touch"));
    push("Play on");
    EXPECT_THAT(battle().match().seats(), testing::ElementsAre("recruit", "human"));
    EXPECT_FALSE(QFile::exists(mark));
}

TEST_F(Opening, APacksMapsJoinTheSkirmishListForGood) {
    drop(pack({write("pond.hexmap", pondMap)}));
    EXPECT_TRUE(shows("Maps added from Gift: 1"));
    restart();
    push("Skirmish");
    pickRow(control<QAbstractItemView>("Maps"), "Pond");
    push("Start");
    EXPECT_EQ(battle().match().game().field().map().name, "Pond");
}

TEST_F(Opening, APacksCampaignJoinsTheOthers) {
    drop(pack({write("pond.hexmap", pondMap),
               write("campaign.toml", "name = 'Puddles'\n[[missions]]\nmap = 'pond.hexmap'\n")}));
    EXPECT_EQ(on<CampaignScreen>().campaign()->name, "Puddles");
    restart();
    push("Campaign");
    pick("Campaign", "Puddles");
    push("Start");
    EXPECT_THAT(battle().match().seats(), testing::ElementsAre("human", "captain"));
}

TEST_F(Opening, EachArcadeModeOpensOverTheTitle) {
    for (const QString name : {"robots", "sr-mario", "side-scroller"}) {
        launcher->showArcade(arcade::modeNamed(name).value());
        EXPECT_EQ(window->top()->objectName(), name);
        window->top()->leave();
        on<TitleScreen>();
    }
}

} // namespace
} // namespace hexmarch::shell
