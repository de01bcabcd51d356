#include "core/arcade/srmario/agent.hpp"

#include <gmock/gmock.h>

using namespace hexmarch::arcade;
using namespace hexmarch::arcade::srmario;

namespace {

World worldWith(Pose mario, std::initializer_list<Cell> walls) {
    World world;
    world.place(mario);
    for (const Cell wall : walls) {
        world.setWall(wall, true);
    }
    return world;
}

std::string floorRows(int count) {
    std::string rows;
    for (int i = 0; i < count; ++i) {
        rows += "..........\n";
    }
    return rows;
}

std::string complaintAbout(const std::string& text) {
    const auto world = parseWorld(text);
    return world ? "" : world.error().text();
}

} // namespace

TEST(SrMario, FollowsTheTableWhicheverWayHeFaces) {
    // Facing east from 5,5, he feels 6,4 and 6,5 and 6,6.
    constexpr Pose start{{5, 5}, Heading::East};
    constexpr Cell l{6, 4};
    constexpr Cell f{6, 5};
    constexpr Cell r{6, 6};
    const auto after = [&](std::initializer_list<Cell> walls) {
        return respond(worldWith(start, walls), standardTable, start);
    };
    EXPECT_THAT((std::array{after({}), after({l}), after({r})}),
                testing::Each(Pose{f, Heading::East}));
    EXPECT_THAT((std::array{after({f}), after({l, f}), after({l, r}), after({l, f, r})}),
                testing::Each(Pose{start.at, Heading::South}));
    EXPECT_EQ(after({f, r}), (Pose{start.at, Heading::North}));
}

TEST(SrMario, Of1024SurroundingsAndHeadings256AreChickens) {
    constexpr Cell centre{5, 5};
    int chickens = 0;
    for (int walls = 0; walls < 256; ++walls) {
        World world;
        for (int bit = 0; bit < 8; ++bit) {
            const int neighbour = bit < 4 ? bit : bit + 1;
            world.setWall(centre + Cell{(neighbour % 3) - 1, (neighbour / 3) - 1},
                          (walls >> bit) % 2 == 1);
        }
        for (const Heading heading : allHeadings) {
            const Destiny destiny = foresee(world, standardTable, {centre, heading});
            const bool neverLeaves =
                std::ranges::all_of(destiny.approach, [&](Pose pose) { return pose.at == centre; });
            chickens +=
                destiny.fate == Fate::Chicken && destiny.cycle[0].at == centre && neverLeaves ? 1
                                                                                              : 0;
        }
    }
    EXPECT_EQ(chickens, 256);
    EXPECT_EQ(countChickens(standardTable), 256);
}

TEST(SrMario, TheCountOfChickensFollowsTheTable) {
    Table table;
    table.fill(Response::Left);
    EXPECT_EQ(countChickens(table), 1024);
    // Turning one way only, he is stuck just when all four sides are walls.
    for (const Stimulus open : {0b000, 0b100, 0b001, 0b101}) {
        table[open] = Response::Forward;
    }
    EXPECT_EQ(countChickens(table), 16 * 4);
}

TEST(SrMario, InAnEmptyFieldHeWalksRoundTheRing) {
    const Destiny destiny = foresee(World(), standardTable, {{4, 4}, Heading::North});
    EXPECT_EQ(destiny.fate, Fate::Loop);
    EXPECT_EQ(destiny.approach.size(), 5);
    EXPECT_EQ(destiny.cycle.size(), 36 + 4);
}

TEST(SrMario, TheChickenMapIncludesThoseWhoWalkIntoIt) {
    const World world = worldWith({{5, 9}}, {{5, 3}, {6, 4}, {6, 5}});
    const auto map = chickenMap(world, standardTable);
    EXPECT_THAT(map, testing::IsSupersetOf({Pose{{5, 4}}, Pose{{5, 9}}}));
}

TEST(SrMario, AnEditedTableCannotTakeHimThroughAWall) {
    Table onward;
    onward.fill(Response::Forward);
    const Destiny destiny = foresee(World(), onward, {{4, 4}, Heading::West});
    EXPECT_EQ(destiny.fate, Fate::Blocked);
    EXPECT_EQ(destiny.cycle[0].at, (Cell{0, 4}));
}

TEST(SrMario, HeAndAWallNeverShareACell) {
    World world = worldWith({{2, 2}}, {{3, 3}});
    EXPECT_FALSE(world.setWall({2, 2}, true));
    EXPECT_FALSE(world.place({{3, 3}}));
    EXPECT_FALSE(world.place({{10, 3}}));
    for (int seed = 0; seed < 30; ++seed) {
        hexmarch::Random random(seed);
        world.scatterWalls(random);
        EXPECT_FALSE(world.wall({2, 2}));
        EXPECT_EQ(parseWorld(toText(world)), world);
    }
}

TEST(SrMarioFile, ReadsAsPeopleTypeIt) {
    EXPECT_EQ(parseWorld("\r\n. # V . . . . . . . \r\n\n" + floorRows(9) + "\n"),
              worldWith({{2, 0}, Heading::South}, {{1, 0}}));
}

TEST(SrMarioFile, AMistakeGetsItsLineAndCause) {
    const std::string first = "^.........\n";
    EXPECT_EQ(complaintAbout(first + "...\n" + floorRows(8)),
              "line 2: A row has ten cells, and this one has 3.");
    EXPECT_EQ(complaintAbout(first + "\n..x.......\n"),
              "line 3: Cell 3 of this row is none of . # ^ > v <");
    EXPECT_EQ(complaintAbout(first + first),
              "line 2: A field has one Mario, and this is a second.");
    EXPECT_EQ(complaintAbout(first + floorRows(3)),
              "line 4: A field has ten rows, and this one has 4.");
    EXPECT_EQ(complaintAbout(first + floorRows(10)),
              "line 11: A field has ten rows, and this is one more.");
    EXPECT_THAT(complaintAbout(floorRows(10)), testing::HasSubstr("no Mario"));
    EXPECT_EQ(complaintAbout(""), "line 1: A field has ten rows, and this one has 0.");
}
