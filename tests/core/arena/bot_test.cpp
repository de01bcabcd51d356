#include "core/arena/bot.hpp"
#include "tests/support/position.hpp"

#include <QCoreApplication>
#include <gmock/gmock.h>
#include <malloc.h>

#include <future>

namespace hexmarch::arena {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

rules::PlayerView duelView() {
    return test::position("T . . . .",
                          {{test::red, "infantry", {1, 0}}, {test::blue, "tank", {4, 0}}})
        .view(test::red);
}

ai::Decision ask(ai::Player& bot) {
    ai::Plan plan;
    return bot.decide(duelView(), plan, {});
}

std::string forfeitOf(const std::string& command, std::chrono::milliseconds limit = 120s) {
    const ai::Decision decision = ask(*makeBot(command, limit));
    return decision.order == rules::Order::resign() ? decision.why.text() : "no forfeit";
}

} // namespace

TEST(Bot, TheExampleCapturesAndSaysWhyFromAnyThread) {
    const std::unique_ptr<ai::Player> bot = makeBot("python3 docs/examples/bot.py", 120s);
    EXPECT_EQ(std::async(std::launch::async, [&] { return ask(*bot); }).get().order,
              rules::Order::capture(1, {0, 0}));
    EXPECT_EQ(ask(*bot).why.text(), "A property pays every day.");
}

TEST(Bot, ForfeitsByExitingStallingFloodingOrBeingRefusedThreeTimes) {
    EXPECT_THAT(forfeitOf("exit 3"), HasSubstr("exited with code 3"));
    EXPECT_THAT(forfeitOf("sleep 1000", 50ms), HasSubstr("did not answer within 50 ms"));
    EXPECT_THAT(forfeitOf("yes | tr -d '\\n'"), HasSubstr("more than 1 MiB"));
    EXPECT_THAT(forfeitOf("yes nonsense"), HasSubstr("refused three times"));
}

TEST(Bot, TwoRefusalsAreForgiven) {
    EXPECT_EQ(forfeitOf(R"(printf '1\r\n\n[]\n{"order": {"do": "end"}}\n'; cat >/dev/null)"),
              "no forfeit");
}

TEST(Bot, ALongGameLeavesNothingBehind) {
    // Only under an application does a process watch its pipes.
    int noArguments = 0;
    const QCoreApplication application(noArguments, nullptr);
    // A question that a pipe cannot take at once.
    rules::Map map = duelView().field().map();
    map.name = std::string(100'000, 'a');
    const rules::PlayerView view = test::start(map).view(test::red);
    const auto bot = makeBot("python3 docs/examples/bot.py", 120s);
    ai::Plan plan;
    bot->decide(view, plan, {});
    const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const std::size_t before = heap();
    for (int i = 0; i < 300; ++i) {
        ASSERT_EQ(bot->decide(view, plan, {}).order.action, rules::Action::Capture);
    }
    EXPECT_LT(heap(), before + 500'000);
}

TEST(Bot, ARefusedAnswerIsToldWhy) {
    EXPECT_EQ(readBotAnswer(R"({"order": {"do": "wait", "unit": 2, "to": [4, 0]}})", duelView())
                  .error()
                  .text(),
              "You have no unit 2.");
    EXPECT_THAT(readBotAnswer(R"({"do": "end"})", duelView()).error().text(),
                HasSubstr("with an \"order\""));
}

} // namespace hexmarch::arena
