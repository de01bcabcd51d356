#include "tests/support/position.hpp"

#include <gmock/gmock.h>

#include <set>

namespace hexmarch::hex {

TEST(Hex, OddColumnsSitHalfAHexLower) {
    EXPECT_THAT(neighbours({2, 2}), testing::ElementsAre(Hex{2, 1}, Hex{3, 1}, Hex{3, 2}, Hex{2, 3},
                                                         Hex{1, 2}, Hex{1, 1}));
    EXPECT_THAT(neighbours({3, 2}), testing::ElementsAre(Hex{3, 1}, Hex{4, 2}, Hex{4, 3}, Hex{3, 3},
                                                         Hex{2, 3}, Hex{2, 2}));
    EXPECT_EQ(distance({0, 0}, {4, 2}), 4);
    EXPECT_EQ(distance({0, 0}, {4, 3}), 5);
}

TEST(Hex, APointNearACornerBelongsToItsHex) {
    forEachWithin({1, 1}, 3, [](Hex hex) {
        const Point centre = centreOf(hex);
        EXPECT_EQ(hexAt({centre.x + 0.98, centre.y}), hex);
        EXPECT_EQ(hexAt({centre.x - 0.49, centre.y + 0.85}), hex);
    });
}

TEST(Grid, EveryHexHasItsOwnCellAndTheMarginStaysApart) {
    for (const Shape shape : {Shape(1, 1), Shape(2, 7), Shape(9, 1), Shape(12, 5)}) {
        const Grid<int> grid(shape, 1, 0);
        std::set<Cell> cells;
        shape.forEach([&](Hex hex) {
            EXPECT_TRUE(cells.insert(shape.cell(hex)).second);
            EXPECT_EQ(shape.hexOf(shape.cell(hex)), hex);
            for (const Hex beside : neighbours(hex)) {
                ASSERT_THAT(shape.cell(beside),
                            testing::AllOf(testing::Ge(0), testing::Lt(shape.cellCount())));
                EXPECT_EQ(grid[beside] == 1, shape.contains(beside));
            }
        });
    }
}

} // namespace hexmarch::hex
