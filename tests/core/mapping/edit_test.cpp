#include "core/mapping/edit/change.hpp"
#include "core/mapping/edit/players.hpp"
#include "core/mapping/edit/reshape.hpp"
#include "core/mapping/edit/shapes.hpp"
#include "core/mapping/generate.hpp"
#include "core/rules/flaws.hpp"
#include "tests/core/mapping/maps.hpp"

#include <rapidcheck.h>

#include <set>

using namespace hexmarch;
using namespace mapping;
using enum rules::Terrain;
using test::mapFrom;
using test::rowsOf;
using testing::ElementsAre;
using testing::IsEmpty;

namespace {

rules::Map furnishedMap() {
    return mapFrom("H . * ^\n. - n F\nT = ~ H", R"(
        [goal]
        capture = [3, 2]
        keep = [0, 0]
        survive = 2
        days = 9
        [[players]]
        owns = [[0, 0], [0, 2]]
        units = [{ type = "tank", at = [1, 0] }]
        [[players]]
        owns = [[3, 1], [3, 2]]
        units = [{ type = "infantry", at = [3, 0], hp = 40 }]
        [[waves]]
        day = 2
        player = 2
        units = [{ type = "recon", at = [3, 1] }]
        [[messages]]
        day = 1
        player = 2
        text = "Hold"
        at = [3, 2])");
}

rules::Map plainsFor(int players, hex::Shape shape) {
    rules::Map map{.terrain = {shape, Plains, Void}};
    map.players.resize(players);
    return map;
}

void put(rules::Map& map, const Patch& patch, Symmetry symmetry = Symmetry::None) {
    Change().apply(map, reflected(patch, map, {symmetry, map.shape()}));
}

/// The terrains round each hex that is not void, as a sorted list: who neighbours whom.
auto neighbourhoodsOf(const rules::Map& map) {
    std::vector<std::vector<rules::Terrain>> all;
    map.shape().forEach([&](Hex hex) {
        if (map.terrain[hex] != Void) {
            std::vector<rules::Terrain>& round = all.emplace_back();
            for (const Hex next : hex::neighbours(hex)) {
                round.push_back(map.terrain[next]);
            }
            std::ranges::sort(round);
            round.push_back(map.terrain[hex]);
        }
    });
    std::ranges::sort(all);
    return all;
}

int any(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// Near the map, or on it; for players who are there, or not.
Patch anyPatch(const rules::Map& map) {
    const auto place = [&] {
        return Hex{any(-1, map.terrain.width()), any(-1, map.terrain.height())};
    };
    const Hex from = place();
    const Hex to = place();
    const rules::Terrain terrain = rules::allTerrains[any(0, rules::terrainCount - 1)];
    const int player = any(0, 3);
    switch (any(0, 5)) {
    case 0:
        return painted(widened(lineBetween(from, to), any(0, 1)), terrain, player);
    case 1:
        return painted(expanseAt(map, from), terrain, player);
    case 2:
        return bridged(painted(lineBetween(from, to), Road), map);
    case 3:
        return erased(lineBetween(from, to));
    case 4:
        return {.postings = {{{"tank", from},
                              player,
                              any(0, 1) == 0 ? std::nullopt : std::optional(any(1, 3))}}};
    default:
        return moved(copied(map, boxBetween(map.shape(), from, to)),
                     Isometry{any(0, 1) == 1, any(0, 5)}.taking(from, place()));
    }
}

Change anyChange(rules::Map& map) {
    switch (any(0, 7)) {
    case 0:
        return Change::replace(
            map, resized(map, {any(-2, 2), any(-2, 2), any(-2, 2), any(-2, 2)}).value_or(map));
    case 1:
        return Change::replace(map, reoriented(map, {any(0, 1) == 1, any(0, 5)}).value());
    case 2:
        return Change::replace(map, withoutPlayer(map, any(0, 3)));
    case 3: {
        rules::Map next = map;
        next.fog = !next.fog;
        next.players.resize(std::min<std::size_t>(next.players.size() + 1, rules::maxPlayers));
        return Change::replace(map, next);
    }
    default:
        Change stroke;
        for (int dab = any(1, 4); dab > 0; --dab) {
            stroke.apply(map,
                         reflected(anyPatch(map), map, {allSymmetries[any(0, 6)], map.shape()}));
        }
        return stroke;
    }
}

} // namespace

TEST(Edits, AnyRunUndoesToTheStartAndRedoesToTheEnd) {
    EXPECT_TRUE(rc::check([] {
        rules::Map map = resized(furnishedMap(), {.right = 3, .bottom = 2}).value();
        std::vector<rules::Map> states{map};
        std::vector<Change> history;
        for (int step = any(1, 20); step > 0; --step) {
            history.push_back(anyChange(map));
            states.push_back(map);
        }
        for (std::size_t step = history.size(); step > 0; --step) {
            history[step - 1].toggle(map);
            RC_ASSERT(map == states[step - 1]);
        }
        for (std::size_t step = 0; step < history.size(); ++step) {
            history[step].toggle(map);
            RC_ASSERT(map == states[step + 1]);
        }
        RC_ASSERT(io::parseMap(io::mapText(map)).value() == map);
    }));
}

TEST(Edits, AChangeHoldsOnlyTheHexesThatItAltered) {
    rules::Map map = plainsFor(2, {200, 200});
    Change stroke;
    stroke.apply(map, painted(lineBetween({0, 0}, {0, 9}), Plains));
    EXPECT_TRUE(stroke.empty());
    stroke.apply(map, painted(lineBetween({0, 0}, {0, 9}), Forest));
    stroke.apply(map, painted(lineBetween({0, 5}, {0, 11}), Forest));
    EXPECT_EQ(stroke.hexCount(), 12U);

    rules::Map renamed = map;
    renamed.name = "Other";
    EXPECT_EQ(Change::replace(map, renamed).hexCount(), 0U);
    EXPECT_EQ(map, renamed);
}

TEST(Edits, PaintingOverAPropertyTakesItFromItsOwner) {
    rules::Map map = furnishedMap();
    put(map, painted(std::vector<Hex>{{0, 0}}, Forest));
    put(map, painted(std::vector<Hex>{{0, 2}}, Town, 1));
    EXPECT_THAT(map.players[0].owns, IsEmpty());
    EXPECT_EQ(map.ownerOf({0, 2}), 1);
}

TEST(Edits, AUnitReplacesTheOneOnItsHexButNotAWave) {
    rules::Map map = furnishedMap();
    put(map, {.postings = {{{"recon", {3, 0}}, 0}, {{"tank", {3, 1}}, 0}}});
    EXPECT_THAT(map.players[1].units, IsEmpty());
    EXPECT_EQ(map.players[0].units.size(), 3U);
    EXPECT_EQ(map.waves.size(), 1U);
    put(map, {.cleared = {{3, 1}}});
    EXPECT_THAT(map.waves, IsEmpty());
}

TEST(Edits, ARoadBridgesWaterAndSparesTowns) {
    rules::Map map = mapFrom(".\n-\nT\n~\n^");
    put(map, bridged(painted(lineBetween({0, 0}, {0, 4}), Road), map));
    EXPECT_THAT(rowsOf(map), ElementsAre("=", "+", "T", "+", "="));
}

TEST(Edits, ARoadFollowsOneThatIsThereInsteadOfRunningBesideIt) {
    for (const rules::Map& map : {mapFrom(". = .\n. . .\n. . ."), mapFrom(". . .\n= . .\n. . .")}) {
        const std::vector<Hex> way = roadBetween(map, {0, 0}, {1, 1});
        ASSERT_EQ(way.size(), 3U);
        EXPECT_EQ(map.terrain[way[1]], Road);
    }
    EXPECT_EQ(roadBetween(plainsFor(2, {9, 9}), {0, 1}, {8, 7}), lineBetween({0, 1}, {8, 7}));
}

TEST(Edits, ARoadThroughTheMiddleJoinsItsTwinInsteadOfRunningBesideIt) {
    const rules::Map map = plainsFor(2, {24, 16});
    const Kaleidoscope glass(Symmetry::Point, map.shape());
    const auto paved = [&](std::span<const Hex> way) {
        std::set<Hex> hexes;
        for (const Plot& plot : reflected(painted(way, Road), map, glass).plots) {
            hexes.insert(plot.at);
        }
        return hexes.size();
    };
    std::size_t joined = 0;
    std::size_t apart = 0;
    for (const Hex to : {Hex{14, 6}, Hex{17, 4}, Hex{20, 3}, Hex{21, 4}}) {
        const std::vector<Hex> way = roadBetween(map, {2, 12}, to, glass);
        EXPECT_EQ(way.back(), to);
        for (std::size_t step = 1; step < way.size(); ++step) {
            EXPECT_EQ(hex::distance(way[step - 1], way[step]), 1);
        }
        joined += paved(way);
        apart += paved(roadBetween(map, {2, 12}, to));
    }
    EXPECT_LT(joined, apart);
    // Along an axis there is no other way as short, so it must step across.
    EXPECT_LT(paved(roadBetween(map, {2, 12}, {14, 6}, glass)),
              paved(roadBetween(map, {2, 12}, {14, 6})));
    EXPECT_EQ(roadBetween(map, {0, 0}, {9, 2}, glass), roadBetween(map, {0, 0}, {9, 2}));
}

TEST(Edits, AFillStopsAtOtherTerrainAndAtTheEdge) {
    rules::Map map = mapFrom("_ _ ^ _\n_ _ ^ _");
    put(map, painted(expanseAt(map, {0, 0}), Sea));
    EXPECT_THAT(rowsOf(map), ElementsAre("~~^_", "~~^_"));
}

TEST(Edits, ALineIsUnbrokenAndKeepsToItsRow) {
    EXPECT_THAT(lineBetween({1, 0}, {3, 0}), ElementsAre(Hex(1, 0), Hex(2, 0), Hex(3, 0)));
    hex::Shape(9, 9).forEach([](Hex to) {
        const std::vector<Hex> line = lineBetween({4, 3}, to);
        EXPECT_EQ(line.back(), to);
        for (std::size_t step = 1; step < line.size(); ++step) {
            EXPECT_EQ(hex::distance(line[step - 1], line[step]), 1);
        }
    });
}

TEST(Symmetry, GivesEachPlayerOneCopy) {
    for (const Symmetry symmetry : allSymmetries) {
        for (int painter = 0; painter < copiesIn(symmetry); ++painter) {
            rules::Map map = plainsFor(copiesIn(symmetry), {14, 13});
            put(map, painted(std::vector<Hex>{{4, 3}}, Factory, painter), symmetry);
            EXPECT_EQ(map.ownerOf({4, 3}), painter);
            for (const rules::Side& side : map.players) {
                EXPECT_EQ(side.owns.size(), 1U) << nameOf(symmetry);
            }
        }
    }
}

TEST(Symmetry, GivesACopyToWhoeverHasTheFacingHq) {
    rules::Map map = mapFrom("H . . . H\n. . . . .\nH . . . H",
                             "[[players]]\nowns = [[0, 0]]\n[[players]]\nowns = [[0, 2]]\n"
                             "[[players]]\nowns = [[4, 2]]\n[[players]]\nowns = [[4, 0]]");
    put(map, {.postings = {{{"tank", {1, 0}}, 0}}}, Symmetry::Across);
    EXPECT_THAT(map.players[3].units, ElementsAre(rules::Placement{"tank", {3, 0}}));
}

TEST(Symmetry, KnowsAnAreaThatIsItsOwnTwin) {
    const rules::Map map = mapFrom("~ . . . ~\n~ . . . ~");
    const Kaleidoscope glass(Symmetry::Across, map.shape());
    EXPECT_TRUE(glass.keeps(expanseAt(map, {2, 0})));
    EXPECT_FALSE(glass.keeps(expanseAt(map, {0, 0})));
}

TEST(Symmetry, AHexOnTheAxisStaysWithItsPainter) {
    rules::Map map = plainsFor(2, {5, 3});
    put(map, painted(std::vector<Hex>{{2, 1}}, Town, 1), Symmetry::Across);
    EXPECT_EQ(map.ownerOf({2, 1}), 1);
    EXPECT_THAT(map.players[0].owns, IsEmpty());
}

TEST(EditorPitfalls, AddingAColumnKeepsWhoNeighboursWhom) {
    const rules::Map map = furnishedMap();
    for (int left = 0; left < 4; ++left) {
        for (int top = 0; top < 2; ++top) {
            const rules::Map wider = resized(map, {left, top, 1, 1}, Void).value();
            EXPECT_EQ(neighbourhoodsOf(wider), neighbourhoodsOf(map)) << left;
            EXPECT_EQ(wider.terrain[wider.players[1].units[0].at], Mountain);
            EXPECT_EQ(wider.terrain[*wider.goal.capture], Hq);
            EXPECT_EQ(neighbourhoodsOf(resized(wider, {.left = -left}, Void).value()),
                      neighbourhoodsOf(map));
        }
    }
}

TEST(EditorPitfalls, ShrinkingLeavesNothingOutside) {
    const rules::Map map = resized(furnishedMap(), {.right = -1}).value();
    EXPECT_THAT(rules::flawsOf(map, io::standardRules()), IsEmpty());
    EXPECT_THAT(map.players[1].units, IsEmpty());
    EXPECT_THAT(map.players[1].owns, IsEmpty());
    EXPECT_THAT(map.waves, IsEmpty());
    EXPECT_FALSE(map.goal.capture || map.messages[0].at);
    EXPECT_EQ(map.players[0], furnishedMap().players[0]);
    EXPECT_FALSE(resized(map, {.left = -3}));
    EXPECT_FALSE(resized(map, {.bottom = 510}));
}

TEST(EditorPitfalls, ResizeAndFlipCanBeUndone) {
    for (const auto& next :
         {resized(furnishedMap(), {-1, 2, -1, -1}), reoriented(furnishedMap(), flipAcross)}) {
        rules::Map map = furnishedMap();
        Change change = Change::replace(map, next.value());
        EXPECT_NE(map, furnishedMap());
        change.toggle(map);
        EXPECT_EQ(map, furnishedMap());
    }
}

TEST(EditorPitfalls, PaintingForARemovedPlayerDoesNoHarm) {
    rules::Map map = withoutPlayer(furnishedMap(), 1);
    Patch patch = painted(std::vector<Hex>{{1, 1}}, Factory, 1);
    patch.postings = {{{"tank", {0, 1}}, 1}, {{"tank", {0, 1}}, 1, 3}};
    put(map, patch, Symmetry::Point);
    EXPECT_EQ(map.terrain[Hex(1, 1)], Factory);
    EXPECT_EQ(map.ownerOf({1, 1}), std::nullopt);
    EXPECT_EQ(postingsOf(map).size(), 1U);
    EXPECT_THAT(rules::flawsOf(map, io::standardRules()), IsEmpty());
}

TEST(Reshape, FlipsAndTurnsKeepNeighboursAndComeRound) {
    for (const auto& [turn, times] : {std::pair{flipAcross, 2}, {flipDown, 2}, {turnRight, 6}}) {
        rules::Map map = furnishedMap();
        for (int time = 0; time < times; ++time) {
            map = reoriented(map, turn).value();
            EXPECT_EQ(neighbourhoodsOf(map), neighbourhoodsOf(furnishedMap()));
        }
        EXPECT_EQ(map, furnishedMap());
    }
}

TEST(Players, RemovingOneRenumbersTheRest) {
    const rules::Map map = withoutPlayer(furnishedMap(), 0);
    EXPECT_EQ(map.players, std::vector{furnishedMap().players[1]});
    EXPECT_EQ(map.waves[0].player, 0);
    EXPECT_EQ(map.messages[0].player, 0);
    EXPECT_EQ(map.goal.survive, 0);
    EXPECT_EQ(map.terrain[Hex{}], Town);
}
