#include "core/base/random.hpp"
#include "tests/fuzz/harnesses.hpp"

#include <gtest/gtest.h>

namespace hexmarch::fuzz {
namespace {

std::string mutated(std::string text, Random& random) {
    constexpr std::array splices{"", "0", "9", "-1", "2147483647", "1e99", "[", "\"", "null", "\n"};
    const auto size = static_cast<int>(text.size());
    // Numbers are where a change is most often accepted.
    const std::size_t from = random.below(size);
    const std::size_t at = random.chance(60) ? text.find_first_of("0123456789", from) : from;
    return text.replace(std::min(at, text.size()), random.below(3), random.pick(splices));
}

TEST(Readers, TakeTheirSeedsAndSurviveMutations) {
    Random random(1);
    for (const Harness& harness : harnesses()) {
        for (const std::string& seed : harness.seeds()) {
            EXPECT_TRUE(harness.run(seed)) << harness.name;
            for (int i = 0; i < 200; ++i) {
                const std::string input = mutated(seed, random);
                EXPECT_NO_THROW(harness.run(input)) << harness.name << ":\n" << input;
            }
        }
    }
}

} // namespace
} // namespace hexmarch::fuzz
