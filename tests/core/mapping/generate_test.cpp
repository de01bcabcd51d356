#include "core/base/random.hpp"
#include "core/hex/distance_field.hpp"
#include "core/mapping/check.hpp"
#include "core/mapping/fairness.hpp"
#include "core/mapping/generate.hpp"
#include "tests/core/mapping/maps.hpp"

#include <set>

using namespace hexmarch;
using namespace mapping;
using enum rules::Terrain;

namespace {

std::string spell(const Recipe& recipe) {
    return std::to_string(recipe.width) + 'x' + std::to_string(recipe.height) + " players " +
           std::to_string(recipe.players) + " water " + std::to_string(recipe.water) +
           " mountains " + std::to_string(recipe.mountains) + " towns " +
           std::to_string(recipe.towns) + " seed " + std::to_string(recipe.seed) + ' ' +
           std::string(recipe.symmetry ? nameOf(*recipe.symmetry) : "");
}

Recipe anyRecipe(Random& random, int players) {
    return {.width = random.between(6 + players, 40),
            .height = random.between(6 + players, 30),
            .players = players,
            .water = random.between(0, Recipe::maxWater),
            .mountains = random.between(0, Recipe::maxMountains),
            .towns = random.between(0, Recipe::maxTowns),
            .seed = random.next()};
}

/// From each of a player's properties to every hex, by what stands there and whose it is.
auto distancesOf(const rules::Map& map, rules::PlayerId player, const rules::Movement& movement) {
    const hex::Costs costs(map.shape(), [&](Hex hex) { return movement.cost[map.terrain[hex]]; });
    std::vector<std::tuple<rules::Terrain, rules::Terrain, int, hex::Distance>> all;
    for (const Hex start : map.players[player].owns) {
        const auto field = hex::DistanceField::from(costs, start);
        map.shape().forEach([&](Hex hex) {
            const auto owner =
                rules::isProperty(map.terrain[hex]) ? map.ownerOf(hex) : std::nullopt;
            const int whose = !owner ? 0 : (*owner == player ? 1 : 2);
            all.emplace_back(map.terrain[start], map.terrain[hex], whose, field.at(hex));
        });
    }
    std::ranges::sort(all);
    return all;
}

int countOf(const rules::Map& map, rules::Terrain terrain) {
    return static_cast<int>(std::ranges::count(map.terrain.cells(), terrain));
}

} // namespace

TEST(Generate, MapsOfEveryKindHaveNoProblemAtAll) {
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const Recipe recipe = anyRecipe(random, 2 + (trial % 8));
        const auto map = generate(recipe);
        ASSERT_TRUE(map) << spell(recipe) << map.error().text();
        EXPECT_EQ(map->shape(), hex::Shape(recipe.width, recipe.height));
        EXPECT_EQ(countOf(*map, Hq), recipe.players);
        for (const Problem& problem : check(*map, io::standardRules())) {
            ADD_FAILURE() << spell(recipe) << ": " << problem.message.text();
        }
    }
}

TEST(Generate, SmallAndNarrowMapsWork) {
    for (const auto& [width, height, players] : {std::tuple{4, 4, 2},
                                                 {5, 5, 2},
                                                 {60, 4, 2},
                                                 {4, 60, 3},
                                                 {8, 8, 4},
                                                 {10, 10, 9},
                                                 {80, 5, 9}}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Recipe recipe{.width = width, .height = height, .players = players, .seed = seed};
            const auto map = generate(recipe);
            ASSERT_TRUE(map) << spell(recipe);
            EXPECT_THAT(check(*map, io::standardRules()), testing::IsEmpty()) << spell(recipe);
        }
    }
}

TEST(EditorPitfalls, RandomMapsGiveTwoPlayersExactlyTheSameDistances) {
    Random random(2);
    for (const auto symmetry : {std::optional<Symmetry>(), {Symmetry::Across}, {Symmetry::Down}}) {
        for (int trial = 0; trial < 8; ++trial) {
            Recipe recipe = anyRecipe(random, 2);
            recipe.width = 20 + (trial % 2);
            recipe.height = 12 + (trial / 2 % 2);
            recipe.symmetry = symmetry;
            const rules::Map map = generate(recipe).value();
            for (const rules::Movement& movement : io::standardRules().movements) {
                EXPECT_TRUE(distancesOf(map, 0, movement) == distancesOf(map, 1, movement))
                    << spell(recipe) << ' ' << movement.name;
            }
        }
    }
}

TEST(Generate, ThreeFourAndSixPlayersGetEvenMaps) {
    for (const int players : {2, 3, 4, 6}) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Recipe recipe{.width = 31, .height = 26, .players = players, .seed = seed};
            EXPECT_EQ(fairnessOf(generate(recipe).value(), io::standardRules()).verdict,
                      Verdict::Even)
                << spell(recipe);
        }
    }
}

TEST(Generate, RiversReachTheSea) {
    int rivers = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const rules::Map map = generate({.width = 36, .height = 24, .seed = seed}).value();
        const hex::Costs water(map.shape(), [&](Hex hex) {
            const rules::Terrain kind = map.terrain[hex];
            return kind == River || kind == Bridge || kind == Sea ? hex::StepCost(1) : std::nullopt;
        });
        std::vector<Hex> sea;
        map.shape().forEach([&](Hex hex) {
            if (map.terrain[hex] == Sea) {
                sea.push_back(hex);
            }
        });
        const auto downstream = hex::DistanceField::to(water, sea);
        map.shape().forEach([&](Hex hex) {
            EXPECT_TRUE(map.terrain[hex] != River || downstream.at(hex)) << seed << toText(hex);
        });
        rivers += countOf(map, River) > 0 ? 1 : 0;
    }
    EXPECT_GE(rivers, 27);
}

TEST(Generate, RoadsJoinTheHqsUnlessTheMapIsOfIslands) {
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        Recipe recipe = anyRecipe(random, 2 + (trial % 8));
        recipe.water = random.below(50);
        const rules::Map map = generate(recipe).value();
        const hex::Costs paved(map.shape(), [&](Hex hex) {
            const rules::Terrain kind = map.terrain[hex];
            return kind == Road || kind == Bridge || rules::isProperty(kind) ? hex::StepCost(1)
                                                                             : std::nullopt;
        });
        const auto field = hex::DistanceField::from(paved, map.players[0].owns[0]);
        for (const rules::Side& side : map.players) {
            EXPECT_TRUE(field.at(side.owns[0])) << spell(recipe);
        }
    }
}

TEST(Generate, FollowsItsOptions) {
    const auto count = [](Recipe recipe, rules::Terrain terrain) {
        recipe.width = recipe.height = 40;
        return countOf(generate(recipe).value(), terrain);
    };
    EXPECT_EQ(count({.water = 0}, Sea) + count({.water = 0}, Port), 0);
    EXPECT_NEAR(count({.water = 40}, Sea) + count({.water = 40}, Shoal), 640, 80);
    EXPECT_EQ(count({.mountains = 0}, Mountain), 0);
    EXPECT_NEAR(count({.water = 0, .mountains = 25}, Mountain), 400, 60);
    EXPECT_EQ(count({.towns = 0}, Town), 0);
    EXPECT_GT(count({.towns = 10}, Town), 2 * count({.towns = 4}, Town));
}

TEST(Generate, EachSeedGivesItsOwnMap) {
    std::set<std::vector<std::string>> lands;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        lands.insert(test::rowsOf(generate({.seed = seed}).value()));
    }
    EXPECT_EQ(lands.size(), 20U);
}

// People share seeds, so another compiler or library must give this same map.
TEST(Generate, OneSeedGivesOneMapEverywhere) {
    EXPECT_THAT(test::rowsOf(generate({.width = 18, .height = 10, .seed = 7}).value()),
                testing::ElementsAre("**.*n^***n****.T.n", "*...^^T==T=+~---^.",
                                     ".....==:.:~~=^^-T=", "..H=F.:~:~~~P=*.-A",
                                     "...F..:~~~~:.n==+^", "^+==n.:~~~~:..F...",
                                     "A-.*=P~~~:~:.F=H..", "=T-^^=~~:.:==.....",
                                     ".^---~+=T==T^^...*", "n.T.****n***^n*.**"));
}

TEST(Generate, SaysWhatItCannotDo) {
    EXPECT_EQ(generate({.width = 513}).error().text(),
              "Each side of the map must be from 4 to 512 hexes.");
    EXPECT_EQ(generate({.players = 10}).error().text(), "There must be from 2 to 9 players.");
    EXPECT_EQ(generate({.width = 5, .height = 5, .players = 9}).error().text(),
              "A map of 5×5 hexes is too small for 9 players.");
    EXPECT_EQ(generate({.symmetry = Symmetry::Threefold}).error().text(),
              "This symmetry needs a number of players that divides by 3.");
}

TEST(Generate, GivesUpWhenStopped) {
    const std::stop_source stop;
    EXPECT_EQ(generate({}, stop.get_token()), generate({}));
    stop.request_stop();
    EXPECT_EQ(generate({}, stop.get_token()).error().text(), "The map was not finished.");
}

TEST(Generate, ABlankMapIsReadyToPlayAndKeepsItsSymmetry) {
    for (const auto& [players, symmetry] : {std::pair{2, Symmetry::Point},
                                            {3, Symmetry::Threefold},
                                            {4, Symmetry::Quarters},
                                            {6, Symmetry::Sixfold}}) {
        const rules::Map map = blankMap({.width = 27, .height = 24, .players = players}).value();
        EXPECT_THAT(check(map, io::standardRules()), testing::IsEmpty());
        EXPECT_EQ(symmetryOf(map), symmetry);
    }
}
