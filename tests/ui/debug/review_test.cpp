#include "core/ai/review.hpp"
#include "tests/ui/debug/games.hpp"

#include <gmock/gmock.h>

namespace hexmarch::debug::testing {
namespace {

using rules::Action;
using rules::Order;

/// The person's tank can destroy a crippled rocket launcher, which otherwise shells it.
constexpr std::string_view exposedRocket = R"(
    format = 1
    terrain = """
    H . . . . . . . . . . H
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    """
    [[players]]
    owns = [[0, 0]]
    units = [{ type = "tank", at = [3, 1] }, { type = "infantry", at = [0, 2] }]
    [[players]]
    owns = [[11, 0]]
    units = [{ type = "rocket", at = [7, 1], hp = 50 }, { type = "infantry", at = [11, 2] }]
    )";

std::vector<ai::Mistake> reviewOf(const ai::Match& match, const ai::ReviewOptions& options = {}) {
    return ai::mistakesOf(match.game(), 0, *coach().make().value(), options);
}

TEST(Review, FindsTheAttackThatWasPassedUp) {
    ai::Match match = matchOn(exposedRocket, {"human", "captain"});
    accept(match.play(Order::wait(match.state().unitAt(Hex{0, 2})->id, {1, 2})));
    accept(match.play(Order::wait(match.state().unitAt(Hex{3, 1})->id, {4, 1})));
    playTurns(match, 2);
    const std::vector<ai::Mistake> mistakes = reviewOf(match);
    ASSERT_FALSE(mistakes.empty());
    EXPECT_EQ(mistakes[0].index, 1);
    EXPECT_EQ(mistakes[0].better.order.action, Action::Attack);
    EXPECT_EQ(mistakes[0].better.order.target, (Hex{7, 1}));
}

TEST(Review, BlamesTheEndOfATurnThatLeftAUnitIdle) {
    ai::Match match = matchOn(exposedRocket, {"human", "captain"});
    playTurns(match, 2);
    const std::vector<ai::Mistake> mistakes = reviewOf(match);
    ASSERT_EQ(mistakes.size(), 1U);
    EXPECT_EQ(match.game().history()[mistakes[0].index].order, Order::end());
    EXPECT_EQ(mistakes[0].better.order.action, Action::Attack);
}

TEST(Review, GivesThreeLegalImprovementsWorstFirst) {
    for (const bool fog : {false, true}) {
        ai::Match match = generatedMatch({"random", "captain"}, fog);
        playTurns(match, 14);
        const std::vector<ai::Mistake> mistakes = reviewOf(match);
        ASSERT_EQ(mistakes.size(), 3U);
        EXPECT_TRUE(std::ranges::is_sorted(mistakes, std::greater(), &ai::Mistake::cost));
        for (const ai::Mistake& mistake : mistakes) {
            EXPECT_GT(mistake.cost, 0);
            EXPECT_EQ(match.game().history()[mistake.index].player, 0);
            EXPECT_NE(mistake.better.order, match.game().history()[mistake.index].order);
            EXPECT_TRUE(rules::check(match.game().at(mistake.index).state(), mistake.better.order));
        }
    }
}

TEST(Review, StopsWhenAsked) {
    ai::Match match = generatedMatch({"random", "captain"});
    playTurns(match, 8);
    std::stop_source source;
    int reports = 0;
    const auto stopEarly = [&](int done, int /*total*/) {
        ++reports;
        if (done == 2) {
            source.request_stop();
        }
    };
    EXPECT_THAT(reviewOf(match, {.onProgress = stopEarly, .stop = source.get_token()}),
                ::testing::IsEmpty());
    EXPECT_EQ(reports, 3);
}

TEST(Review, TheCourseRunsFromLevelToTheResult) {
    ai::Match match = generatedMatch({"human", "captain"});
    playTurns(match, 200);
    const std::vector<ai::Reading> loser = ai::courseOf(match.game(), 0);
    const std::vector<ai::Reading> winner = ai::courseOf(match.game(), 1);
    EXPECT_NEAR(loser.front().prospects, 0.5, 0.1);
    EXPECT_EQ(loser.back(), (ai::Reading{match.game().orderCount(), match.state().day(), 0}));
    for (std::size_t day = 0; day < loser.size(); ++day) {
        EXPECT_NEAR(loser[day].prospects + winner[day].prospects, 1, 1e-9);
    }
}

TEST(Hint, IsForTheUnitAskedAboutAndRestsOnNothingHidden) {
    const ai::Match match = matchOn(exposedRocket, {"human", "captain"}, true);
    for (const Hex at : {Hex{0, 2}, Hex{3, 1}}) {
        const rules::UnitId unit = match.state().unitAt(at)->id;
        const ai::Question question = ai::hintQuestion(match.game().now(), 1, unit);
        EXPECT_EQ(question.view.known().unitAt(Hex{7, 1}), nullptr);
        const Order order = question.askOf(*coach().make().value()).decision.order;
        EXPECT_EQ(order.unit, unit);
        EXPECT_TRUE(rules::check(match.state(), order));
    }
}

} // namespace
} // namespace hexmarch::debug::testing
