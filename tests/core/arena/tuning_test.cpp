#include "core/arena/tuning.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/weights_file.hpp"

#include <gtest/gtest.h>

namespace hexmarch::arena {
namespace {

Tuning smallTuning() {
    return {.maps = *practiceMaps(3),
            .rules = io::standardRules(),
            .start = io::standardWeights(),
            .days = 12};
}

TEST(Tuning, MendsAWeightThatIsPlainlyWrongAndLeavesTheRest) {
    Tuning tuning = smallTuning();
    ASSERT_TRUE(tuning.start.set("property", 50));
    tuning.only = {"property"};
    tuning.rounds = 12;
    ai::Weights tuned = *tune(tuning);
    EXPECT_GT(tuned.get("property"), 50);
    ASSERT_TRUE(tuned.set("property", 50));
    EXPECT_EQ(tuned, tuning.start);
}

TEST(Tuning, GivesTheSameWeightsOnAnyNumberOfJobs) {
    Tuning tuning = smallTuning();
    tuning.rounds = 2;
    tuning.jobs = 1;
    const ai::Weights alone = *tune(tuning);
    tuning.jobs = 2;
    EXPECT_EQ(*tune(tuning), alone);
    EXPECT_NE(alone, tuning.start);
}

TEST(Tuning, RefusesAPlayerWithNoWeightsAndAnUnknownWeight) {
    EXPECT_FALSE(checkTuning({.seat = "recruit"}));
    EXPECT_FALSE(checkTuning({.only = {"valour"}}));
    EXPECT_TRUE(checkTuning({.seat = "general,effort=10", .only = {"reply"}}));
}

} // namespace
} // namespace hexmarch::arena
