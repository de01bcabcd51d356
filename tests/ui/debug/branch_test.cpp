#include "core/rules/invariants.hpp"
#include "tests/ui/debug/games.hpp"
#include "ui/debug/model/branch.hpp"

#include <gmock/gmock.h>

namespace hexmarch::debug::testing {
namespace {

using rules::Terrain;

Branch branchOf(const ai::Match& match, int index, rules::Moment moment, int turns = 1) {
    return {index,
            std::make_shared<rules::Moment>(std::move(moment)),
            {Mind{match.seats()[0]}, Mind{match.seats()[1]}},
            match.seed(),
            turns};
}

TEST(Branching, WithNoChangeItIsTheRealGame) {
    ai::Match match = generatedMatch({"recruit", "captain"}, true);
    playTurns(match, 6);
    const std::vector<Subject> steps = playOut(branchOf(match, 0, match.game().at(0), 6)).value();
    ASSERT_EQ(std::ssize(steps), match.game().orderCount());
    const std::vector<Pairing> pairings =
        pairUp(match.game().history(), 0, std::ssize(steps), steps);
    ASSERT_EQ(pairings.size(), steps.size());
    for (int index = 0; index < std::ssize(steps); ++index) {
        EXPECT_EQ(steps[index].decision.order, match.game().history()[index].order);
        EXPECT_EQ(pairings[index], (Pairing{index, index}));
    }
}

TEST(Branching, ABlockedHexIsWalkedRound) {
    ai::Match match = matchOn(crossing, {"recruit", "recruit"});
    playTurns(match, 2);
    const int index = firstOrderOf(match, {10, 4});
    const Hex bridge{7, 4};
    ASSERT_THAT(match.decisionAt(index)->route, ::testing::Contains(bridge));
    const rules::Moment blocked =
        withTerrain(match.game().at(index), bridge, Terrain::Cliff).value();
    const ai::Decision other = playOut(branchOf(match, index, blocked)).value().front().decision;
    EXPECT_EQ(other.order.unit, match.decisionAt(index)->order.unit);
    EXPECT_THAT(other.route, ::testing::Contains(Hex{7, 1}));
    EXPECT_EQ(match.game().field().terrain(bridge), Terrain::Bridge);
}

TEST(Branching, EveryChangeAnywhereIsRefusedOrLeavesASoundPosition) {
    for (const bool fog : {false, true}) {
        ai::Match match = matchOn(crossing, {"recruit", "recruit"}, fog);
        playTurns(match, 6);
        const rules::Moment& now = match.game().now();
        int made = 0;
        const auto check = [&](const Result<rules::Moment>& changed) {
            if (changed) {
                ++made;
                EXPECT_EQ(rules::brokenInvariant(changed->state()), std::nullopt);
                EXPECT_TRUE(playOut(branchOf(match, 0, *changed, 2)));
            }
        };
        now.state().field().shape().forEach([&](Hex at) {
            check(withoutUnitAt(now, at));
            check(withNextOwner(now, at));
            if (now.state().unitAt(at) || match.game().at(0).state().unitAt(at) || at.y == 4) {
                check(withTerrain(now, at, Terrain::Sea));
                check(withNewUnit(now, at, 0, 1));
                check(withUnitMoved(now, at, {9, 8}));
            }
        });
        EXPECT_GT(made, 40);
    }
}

TEST(Branching, RefusesWhatMakesNoSense) {
    const ai::Match match = matchOn(crossing, {"recruit", "recruit"});
    const rules::Moment& now = match.game().now();
    EXPECT_FALSE(withTerrain(now, {4, 4}, Terrain::Sea));
    EXPECT_FALSE(withTerrain(now, {10, 4}, Terrain::Sea));
    EXPECT_FALSE(withUnitMoved(now, {12, 7}, {12, 2}));
    EXPECT_FALSE(withNewUnit(now, {10, 4}, 0, 0));
    EXPECT_FALSE(withNextOwner(now, {1, 1}));
    EXPECT_EQ(withFunds(now, 5).state().funds(0), 5);
}

} // namespace
} // namespace hexmarch::debug::testing
