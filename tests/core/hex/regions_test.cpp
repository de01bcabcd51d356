#include "core/base/random.hpp"
#include "core/hex/distance_field.hpp"
#include "core/hex/regions.hpp"

#include <gmock/gmock.h>

namespace hexmarch::hex {

TEST(Regions, JoinJustTheHexesThatHaveAWayBetweenThem) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Shape shape(random.between(1, 14), random.between(1, 14));
        const int land = random.between(20, 80);
        const Costs costs(shape,
                          [&](Hex) { return random.chance(land) ? StepCost(1) : std::nullopt; });
        const Regions regions(shape, [&](Hex hex) { return costs.at(hex); });
        shape.forEach([&](Hex from) {
            const auto field = DistanceField::from(costs, from);
            int size = 0;
            shape.forEach([&](Hex to) {
                const bool way = costs.at(from) && field.at(to);
                size += way ? 1 : 0;
                ASSERT_EQ(regions.joined(from, to), way) << trial;
            });
            ASSERT_EQ(regions.sizeAt(from), size) << trial;
        });
    }
}

TEST(Regions, CargoLandsOnAnyShoreButBoardsOnlyWhereBothCanStand) {
    constexpr std::string_view row = ".:~~.~:";
    const Shape shape(row.size(), 1);
    const Regions afloat(shape, [&](Hex hex) { return row[hex.x] != '.'; });
    const Regions ashore(shape, [&](Hex hex) { return row[hex.x] != '~'; });
    const auto pair = [&](int sea, int land) {
        return std::pair(afloat.at(Hex{sea, 0}), ashore.at(Hex{land, 0}));
    };
    const Crossings crossings(afloat, ashore);
    EXPECT_THAT(crossings.boarding, testing::ElementsAre(pair(2, 0)));
    EXPECT_THAT(crossings.landing,
                testing::ElementsAre(pair(2, 0), pair(2, 4), pair(5, 4), pair(5, 6)));
}

} // namespace hexmarch::hex
