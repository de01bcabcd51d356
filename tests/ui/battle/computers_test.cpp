#include "core/io/file.hpp"
#include "tests/ui/battle/table.hpp"
#include "ui/board/animator.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace hexmarch::battle {
namespace {

using testing::HasSubstr;

/// The computer moves first, and walks four hexes towards the town.
const std::string longWalk = R"(
terrain = "H . . . . . . . . T . . . . . . . . H"
[[players]]
owns = [[0, 0]]
units = [{ type = "infantry", at = [1, 0] }]
[[players]]
owns = [[18, 0]]
units = [{ type = "infantry", at = [17, 0] }]
)";

/// A bot that leaves a file behind when it starts, and then runs this script.
struct ScriptedBot {
    explicit ScriptedBot(const std::string& script) {
        EXPECT_TRUE(io::writeFile(io::toPath(folder.filePath("bot.sh")),
                                  "touch \"$0.started\"\n" + script));
    }
    [[nodiscard]] std::string seat() const {
        return "exec:sh " + folder.filePath("bot.sh").toStdString();
    }
    [[nodiscard]] bool started() const { return QFile::exists(folder.filePath("bot.sh.started")); }

    QTemporaryDir folder;
};

std::string answering(const std::string& order) {
    return R"(while read -r line; do case "$line" in *'"decide"'*) echo '{"order": )" + order +
           "}';; esac; done\n";
}

TEST(Computers, MoveOneHexAtATimeAndCanBeSteppedSo) {
    Table table(longWalk, {"human", "recruit"});
    kit::settings().set(&kit::Preferences::animationSpeed, 800);
    table.conductor().pause();
    table.endTurn();
    for (int x = 16; x >= 13; --x) {
        table.conductor().stepHex();
        ASSERT_TRUE(
            eventually([&] { return table.screen.board().scene().pieces.back().at.x == x; }));
    }
    table.push("battle/play");
    EXPECT_TRUE(eventually([&] { return table.conductor().awaitsOrder(); }));
}

TEST(Computers, SkippingChangesNothingButTheWait) {
    const auto hashAfterATurn = [](bool skip) {
        Table table(longWalk, {"human", "recruit"});
        kit::settings().set(&kit::Preferences::animationSpeed, skip ? 25 : 0);
        table.willAnswer("End turn");
        table.push("battle/end_turn");
        int animated = 0;
        QObject::connect(table.screen.findChild<board::Animator*>(), &board::Animator::eventStarted,
                         [&](const rules::Event& event) {
                             animated += std::holds_alternative<rules::event::Stepped>(event);
                         });
        if (skip) {
            table.push("battle/skip");
        }
        table.wait();
        EXPECT_LE(animated, skip ? 1 : 4);
        EXPECT_EQ(table.screen.board().scene(), board::sceneOf(table.state()));
        return table.state().hash();
    };
    EXPECT_EQ(hashAfterATurn(true), hashAfterATurn(false));
}

TEST(Computers, AreFollowedByTheCamera) {
    Table table(longWalk, {"human", "recruit"});
    kit::settings().set(&kit::Preferences::animationSpeed, 800);
    table.screen.board().zoomTo(70);
    table.screen.board().centreOn(Hex{0, 0});
    ASSERT_FALSE(table.screen.board().camera().shows({13, 0}));
    table.conductor().pause();
    table.endTurn();
    table.conductor().stepDecision();
    EXPECT_TRUE(eventually([&] { return table.screen.board().camera().shows({13, 0}); }));

    table.conductor().resume();
    ASSERT_TRUE(eventually([&] { return table.conductor().awaitsOrder(); }));
    table.wait();
    EXPECT_TRUE(table.screen.board().camera().shows({0, 0})) << "it comes back";
}

TEST(Computers, AHeldDecisionWaitsUnplayed) {
    Table table(longWalk, {"human", "recruit"});
    table.conductor().setHold(
        [](const ai::Decision& decision) { return decision.order.movesUnit(); });
    table.endTurn();
    ASSERT_TRUE(table.conductor().held());
    const rules::Order held = table.conductor().held()->order;
    EXPECT_EQ(table.orderCount(), 1);
    table.conductor().stepDecision();
    ASSERT_TRUE(eventually([&] { return table.orderCount() == 2; }));
    EXPECT_EQ(table.lastOrder(), held);
}

TEST(Computers, RestWhileTheScreenIsHidden) {
    BattleScreen screen(matchOn(longWalk, {"recruit", "recruit"}), {.autosave = false});
    QCoreApplication::processEvents();
    EXPECT_FALSE(screen.conductor().isThinking());
    screen.show();
    EXPECT_TRUE(eventually([&] { return screen.match().game().orderCount() > 0; }));
}

TEST(Bots, PlayASide) {
    const ScriptedBot bot(answering(R"({"do": "end"})"));
    Table table(matchOn(longWalk, {"human", bot.seat()}), {.autosave = false, .trustBots = true});
    table.endTurn();
    table.endTurn();
    EXPECT_EQ(table.state().day(), 3);
}

TEST(Bots, ThatKeepGivingRefusedOrdersForfeit) {
    const ScriptedBot bot(answering(R"({"do": "wait", "unit": 999, "to": [0, 0]})"));
    Table table(matchOn(longWalk, {"human", bot.seat()}), {.autosave = false, .trustBots = true});
    table.endTurn();
    ASSERT_TRUE(table.state().outcome());
    EXPECT_EQ(table.state().outcome()->ending, rules::Ending::Forfeit);
}

TEST(Bots, ThatBlockLeaveTheWindowAliveAndCanBeLeft) {
    const ScriptedBot bot("while read -r line; do :; done\n");
    Table table(matchOn(longWalk, {bot.seat(), "human"}), {.autosave = false, .trustBots = true});
    ASSERT_TRUE(eventually([&] { return bot.started(); }));
    table.click({1, 0});
    EXPECT_TRUE(table.screen.board().hasLayer("battle/hand/strike"));
    EXPECT_TRUE(table.conductor().isThinking());
}

TEST(Bots, NamedByAFileStartOnlyIfThePlayerAgrees) {
    for (const bool agrees : {false, true}) {
        const ScriptedBot bot(answering(R"({"do": "end"})"));
        Table table(longWalk, {"human", bot.seat()});
        table.willAnswer(agrees ? "Run the program" : "Let the computer play");
        table.endTurn();
        EXPECT_THAT(table.asked, HasSubstr("bot.sh"));
        EXPECT_EQ(bot.started(), agrees);
        EXPECT_EQ(table.state().day(), 2);
    }
}

TEST(Computers, OfAnUnknownNameAreReplacedAsThePlayerChooses) {
    Table table(longWalk, {"human", "field marshal"});
    table.willAnswer("Play it myself");
    table.endTurn();
    EXPECT_THAT(table.asked, HasSubstr("field marshal"));
    EXPECT_TRUE(eventually([&] { return table.conductor().seat() == 1; }));
}

} // namespace
} // namespace hexmarch::battle
