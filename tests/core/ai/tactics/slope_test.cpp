#include "core/ai/tactics/slope.hpp"
#include "core/base/random.hpp"
#include "tests/support/position.hpp"

#include <gtest/gtest.h>

namespace hexmarch::test {
namespace {

TEST(Atlas, GivesTheSlopeAskedForWhileItDropsOldOnes) {
    const rules::Game game = position(". . .", {{red, "tank", {0, 0}}, {blue, "tank", {2, 0}}});
    const hex::Costs& costs = game.field().costsFor(typeId("tank"));
    ai::tactics::Atlas atlas;
    Random random(1);
    for (int draw = 0; draw < 20'000; ++draw) {
        const int key = random.below(400);
        const ai::tactics::SlopePtr slope = atlas.slope(key, costs, [&] {
            return std::vector<ai::tactics::Source>{{costs.shape().cell({0, 0}), key, {}}};
        });
        ASSERT_EQ(slope->key(), static_cast<std::uint64_t>(key));
        ASSERT_EQ(slope->at(hex::Hex{2, 0}), key + 2);
    }
}

} // namespace
} // namespace hexmarch::test
