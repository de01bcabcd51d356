#include "tests/ui/debug/games.hpp"
#include "ui/debug/model/why_not.hpp"

#include <gmock/gmock.h>

namespace hexmarch::debug::testing {
namespace {

using rules::Order;
using rules::Refusal;

class WhyNot : public ::testing::Test {
protected:
    WhyNot() { playTurns(match, 1); }

    rules::UnitId on(Hex at) const { return match.state().unitAt(at)->id; }
    std::vector<Attempt> ask(Hex unit, Hex at) const {
        return attemptsAt(match.state(), on(unit), at);
    }
    std::optional<Phrase> rule(Refusal refusal, const Attempt& attempt) const {
        return rules::describe(refusal, attempt.candidate.order, match.state());
    }

    ai::Match match = matchOn(crossing, {"human", "recruit"});
};

TEST_F(WhyNot, AnEnemyInReachGivesEveryHexToFireFrom) {
    const std::vector<Attempt> attempts = ask({12, 7}, {8, 7});
    EXPECT_GT(attempts.size(), 1U);
    for (const Attempt& attempt : attempts) {
        EXPECT_EQ(attempt.candidate.order,
                  Order::attack(on({12, 7}), attempt.candidate.order.to, {8, 7}));
        EXPECT_TRUE(rules::check(match.state(), attempt.candidate.order));
    }
}

TEST_F(WhyNot, AnEnemyTooFarAwayIsOutOfReach) {
    const std::vector<Attempt> attempts = ask({12, 7}, {0, 0});
    ASSERT_EQ(attempts.size(), 1U);
    EXPECT_EQ(attempts[0].forbidden, rule(Refusal::OutOfReach, attempts[0]));
}

TEST_F(WhyNot, AFarTownGivesTheFirstLegAndTheRule) {
    const std::vector<Attempt> attempts = ask({10, 4}, {4, 4});
    ASSERT_EQ(attempts.size(), 2U);
    EXPECT_EQ(hex::distance(attempts[0].candidate.order.to, {4, 4}), 2);
    EXPECT_EQ(attempts[0].forbidden, std::nullopt);
    EXPECT_EQ(attempts[1].candidate.order, Order::capture(on({10, 4}), {4, 4}));
    EXPECT_EQ(attempts[1].forbidden, rule(Refusal::OutOfReach, attempts[1]));
}

TEST_F(WhyNot, AGoalThatThePlayerWeighedKeepsItsOwnScore) {
    const ai::Candidate listed{Order::wait(on({10, 4}), {10, 3}), {{"taken", -50}}, Hex{13, 1}};
    const std::vector<Attempt> attempts =
        attemptsAt(match.state(), on({10, 4}), {13, 1}, {&listed, 1});
    EXPECT_TRUE(attempts.front().scored);
    EXPECT_EQ(attempts.front().candidate, listed);
}

TEST_F(WhyNot, ATankCannotEnterAMountain) {
    const std::vector<Attempt> attempts = ask({12, 7}, {12, 2});
    ASSERT_EQ(attempts.size(), 1U);
    EXPECT_EQ(attempts[0].forbidden, rule(Refusal::Impassable, attempts[0]));
}

TEST_F(WhyNot, ASiteListsAllThatItBuildsAndWhatIsTooDear) {
    const std::vector<Attempt> attempts = attemptsAt(match.state(), std::nullopt, {13, 7});
    const std::vector<rules::UnitType>& types = match.state().rules().units;
    EXPECT_EQ(std::ssize(attempts),
              std::ranges::count(types, rules::Terrain::Airfield, &rules::UnitType::builtAt));
    for (const Attempt& attempt : attempts) {
        const bool dear = types[attempt.candidate.order.type].cost > match.state().funds(1);
        EXPECT_EQ(attempt.forbidden, dear ? rule(Refusal::CannotAfford, attempt) : std::nullopt);
    }
}

TEST(ComparingTerms, NamesTheTermThatLostMost) {
    const std::vector<ai::Term> given{{"town", 100}, {"move cost", -6}};
    const std::vector<ai::Term> other{{"town", 100}, {"move cost", -4}, {"danger", -30}};
    const std::vector<TermPair> pairs = compareTerms(given, other);
    EXPECT_THAT(pairs,
                ::testing::ElementsAre(TermPair{"danger", 0, -30}, TermPair{"town", 100, 100},
                                       TermPair{"move cost", -6, -4}));
    EXPECT_EQ(verdictOn(pairs).text(), "It scores 28 less, above all on “danger”.");
    EXPECT_EQ(verdictOn(compareTerms(other, given)).text(),
              "It scores 28 more, above all on “danger”.");
    EXPECT_EQ(verdictOn(compareTerms(given, given)).text(), "It scores the same.");
}

} // namespace
} // namespace hexmarch::debug::testing
