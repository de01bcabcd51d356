#include "core/ai/recruit/atlas.hpp"
#include "core/base/random.hpp"
#include "tests/support/position.hpp"

#include <gtest/gtest.h>

namespace hexmarch::ai::recruit {

TEST(Survey, AnswersAsAWholeFieldDoesInAnyOrder) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const rules::Game game = test::start(test::randomMap(seed));
        const hex::Shape& shape = game.field().shape();
        Atlas atlas(game.field(), seed);
        Random random(seed);
        const auto anywhere = [&] {
            return Hex{random.below(shape.width()), random.below(shape.height())};
        };
        const Hex start = anywhere();
        const TypeId type = random.below(std::ssize(game.field().rules().units));
        const auto whole = hex::DistanceField::from(atlas.costs(type), start);
        for (int limit = 0; limit < 12; ++limit) {
            const Hex near = anywhere();
            ASSERT_EQ(atlas.from(type, start).at(near, limit),
                      whole.at(near) <= limit ? whole.at(near) : std::nullopt);
            const Hex goal = anywhere();
            ASSERT_EQ(atlas.from(type, start).routeTo(goal), whole.routeTo(goal));
        }
    }
}

TEST(RecruitAtlas, ListsTheSamePropertiesWhenTwoListsAreWalkedByTurns) {
    const rules::Game game = test::position(
        std::string(60, 'T'), {{test::red, "tank", {0, 0}}, {test::blue, "tank", {59, 0}}});
    Atlas atlas(game.field(), 1);
    Atlas::SiteWalk east = atlas.sitesFrom(test::typeId("tank"), {0, 0});
    Atlas::SiteWalk west = atlas.sitesFrom(test::typeId("tank"), {59, 0});
    for (int step = 0; step < 60; ++step, ++east, ++west) {
        ASSERT_TRUE(east != east.end() && west != west.end());
        EXPECT_EQ(std::pair((*east).site, (*east).distance), std::pair(step, step));
        EXPECT_EQ((*west).site, 59 - step);
    }
    EXPECT_TRUE(east == east.end() && west == west.end());
}

} // namespace hexmarch::ai::recruit
