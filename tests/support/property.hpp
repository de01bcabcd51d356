#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace hexmarch::test {

/// Checks a property for `count` seeds. RapidCheck draws them, and reports the one that fails.
template <class Property>
void forSeeds(int count, Property property) {
    constexpr int casesPerCheck = 100;
    const int batch = std::max(1, count / casesPerCheck);
    EXPECT_TRUE(rc::check([&] {
        const auto first = *rc::gen::noShrink(
            rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
        for (std::uint64_t seed = first; seed < std::uint64_t{first} + batch; ++seed) {
            RC_LOG() << "seed " << seed << '\n';
            property(seed);
        }
    }));
}

} // namespace hexmarch::test
