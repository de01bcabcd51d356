#include "tests/ui/board/scenes.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/land/landscape.hpp"
#include "ui/board/land/lookup.hpp"
#include "ui/board/land/ways.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/pictures.hpp"
#include "ui/board/sides.hpp"
#include "ui/board/stage.hpp"

#include <QPainter>
#include <gtest/gtest.h>

namespace hexmarch::board {
namespace {

using rules::Terrain;

QImage pictureOf(const Scene& scene, const Layer& layer = {}) {
    BoardView board;
    board.resize(420, 360);
    board.setScene(scene);
    board.setLayer("layer", layer);
    return board.picture();
}

TEST(Land, QuickLookupAgreesWithTheGeometry) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Hex at{random.between(-20, 530), random.between(-20, 530)};
        for (const QPointF corner : Camera{.radius = 1}.outlineOf(at, 0.99)) {
            ASSERT_EQ(quickHexAt(corner.x(), corner.y()), at);
        }
    }
}

TEST(Land, TheChartGivesEachPixelItsOwnHexAtAnyZoom) {
    Tiles tiles({9, 7}, {rules::Terrain::Sea}, {});
    tiles[Hex{3, 2}] = tiles[Hex{8, 6}] = {rules::Terrain::Town, 1};
    for (const double radius : {0.4, 1.7, 4.3, 13.0}) {
        const Camera camera{tiles.shape(), radius, {-1.29, 7.13}, {170, 170}};
        const QImage chart = paintChart(tiles, camera);
        for (int y = 0; y < chart.height(); ++y) {
            for (int x = 0; x < chart.width(); ++x) {
                const Hex at = camera.hexAt({x + 0.5, y + 0.5});
                ASSERT_EQ(qAlpha(chart.pixel(x, y)) > 0, tiles.contains(at)) << x << ' ' << y;
                ASSERT_EQ(chart.pixel(x, y) == sideColour(1).rgb(), tileAt(tiles, at).owner == 1);
            }
        }
    }
}

TEST(Land, ABridgeLiesAcrossItsRiverWithOrWithoutRoads) {
    Scene scene = flatScene(5, 5);
    for (int y = 0; y < 5; ++y) {
        scene.tiles[Hex{2, y}].terrain = y == 2 ? Terrain::Bridge : Terrain::River;
    }
    const Links river("001001");
    EXPECT_EQ(channelLinks(scene.tiles, {2, 2}), river);
    EXPECT_EQ(roadLinks(scene.tiles, {2, 2}), Links("010010"));

    scene.tiles[Hex{1, 1}].terrain = scene.tiles[Hex{3, 2}].terrain = Terrain::Road;
    EXPECT_EQ(roadLinks(scene.tiles, {2, 2}), Links("100100"));
}

TEST(Land, TwoHexesOfBridgeOnABendingRoadAreOneBridgeOverWater) {
    Scene scene = flatScene(7, 5);
    scene.tiles[Hex{2, 2}].terrain = scene.tiles[Hex{5, 2}].terrain = Terrain::Road;
    scene.tiles[Hex{3, 2}].terrain = scene.tiles[Hex{4, 2}].terrain = Terrain::Bridge;
    scene.tiles[Hex{3, 3}].terrain = scene.tiles[Hex{4, 1}].terrain = Terrain::River;
    EXPECT_EQ(roadLinks(scene.tiles, {3, 2}), Links("100010"));
    EXPECT_EQ(roadLinks(scene.tiles, {4, 2}), Links("010100"));
    EXPECT_TRUE(isOpenWater(scene.tiles, {3, 2}));
}

TEST(Land, ARoadAlwaysMeetsWhatItLeadsTo) {
    Random random(2);
    const Scene scene = jumbledScene(30, 30, random);
    scene.shape().forEach([&](Hex at) {
        for (int i = 0; i < 6 && scene.tiles[at].terrain == Terrain::Road; ++i) {
            const Hex next = at + hex::directions[i];
            const Terrain there = scene.tiles[next].terrain;
            const bool linked = roadLinks(scene.tiles, at)[i];
            if (there != Terrain::Void) {
                EXPECT_EQ(linked, roadLinks(scene.tiles, next)[(i + 3) % 6]) << toText(at);
            }
            EXPECT_TRUE(linked || there != Terrain::Road) << toText(at);
        }
    });
}

TEST(Land, RepaintingWhatAnEditTouchesGivesTheSamePictureAsPaintingAfresh) {
    Random random(3);
    Scene scene = jumbledScene(14, 11, random);
    BoardView board;
    board.resize(420, 360);
    board.setScene(scene);
    const QImage first = board.picture();
    for (int edit = 0; edit < 40; ++edit) {
        Tile& tile = scene.tiles[Hex{random.below(14), random.below(11)}];
        tile = edit % 4 == 0 ? Tile{tile.terrain, tile.owner, !tile.fogged} : randomTile(random);
        board.setScene(scene);
        const QImage patched = board.picture();
        if (edit % 4 == 3) {
            ASSERT_LE(differenceOf(patched, pictureOf(scene)).pixels, 3) << "edit " << edit;
        }
    }
    EXPECT_GT(differenceOf(first, board.picture()).pixels, 5000);
}

TEST(Land, AnyChangeOfFogShowsWholeInTheNextFrame) {
    Random random(4);
    Scene scene = jumbledScene(40, 30, random);
    for (const double radius : {3.0, 9.0, 21.0}) {
        const auto frameOf = [&](Stage& stage) {
            QImage image(900, 700, QImage::Format_RGB32);
            QPainter painter(&image);
            stage.paint(painter, {});
            return image;
        };
        const auto settle = [&](Stage& stage) {
            stage.setScene(scene);
            stage.setCamera({scene.shape(), radius, {37, 21}, {900, 700}});
            stage.refine(std::chrono::hours(1));
        };
        Stage stage;
        settle(stage);
        const QImage before = frameOf(stage);
        scene.shape().forEach([&](Hex at) { scene.tiles[at].fogged = random.chance(50); });
        stage.setScene(scene);
        EXPECT_TRUE(stage.sharp());
        const QImage after = frameOf(stage);
        Stage fresh;
        settle(fresh);
        EXPECT_EQ(after, frameOf(fresh)) << radius;
        EXPECT_GT(differenceOf(before, after).pixels, 5000) << radius;
    }
}

TEST(Land, PartsJoinWithoutASeamWhereverTheyAreCut) {
    Random random(5);
    const Scene scene = jumbledScene(9, 7, random);
    Sprites sprites;
    for (const double radius : {7.0, 23.0, 70.0}) {
        const auto partOf = [&](const QRect& area) {
            const Camera camera{scene.shape(), radius, -area.topLeft(), area.size()};
            return finishLand(paintLand(scene.tiles, camera, sprites), scene.tiles, camera,
                              sprites);
        };
        const QRect whole(-32, -32, 320, 320);
        const QImage picture = partOf(whole);
        for (int cut = 0; cut < 8; ++cut) {
            const QRect area(random.between(-32, 90), random.between(-32, 90),
                             random.between(1, 190), random.between(1, 190));
            EXPECT_LE(differenceOf(partOf(area), picture.copy(area.translated(32, 32))).pixels, 3)
                << radius << ", cut " << cut;
        }
    }
}

TEST(Land, StandInsFillTheViewAtAnyZoomAndSizeOfScreen) {
    for (const QSize size : {QSize(333, 211), QSize(2701, 1503)}) {
        Stage stage;
        stage.setScene(flatScene(200, 120, Terrain::Sea));
        stage.setCamera({stage.scene().shape(), 40, {-301, -207}, {333, 211}});
        stage.refine(std::chrono::hours(1));
        for (const double radius : {47.3, 95.0, 31.7, 13.1}) {
            stage.setCamera({stage.scene().shape(), radius, {-301, -207}, size});
            QImage image(size, QImage::Format_RGB32);
            image.fill(Qt::red);
            {
                QPainter painter(&image);
                stage.paint(painter, {});
            }
            EXPECT_FALSE(stage.sharp());
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                                   image.sizeInBytes() / 4);
            EXPECT_TRUE(std::ranges::all_of(pixels, [](QRgb pixel) {
                return qBlue(pixel) > qRed(pixel);
            })) << radius;
        }
    }
}

TEST(Land, FogIsDarkerAndHatched) {
    Scene scene = flatScene(7, 5, Terrain::Sea);
    const QImage clear = pictureOf(scene);
    scene.shape().forEach([&](Hex at) { scene.tiles[at].fogged = true; });
    const QImage fogged = pictureOf(scene);

    // Light summed along each diagonal, which is how the hatching runs.
    std::array<int, 8> stripes{};
    int clearLight = 0;
    for (int y = 140; y < 204; ++y) {
        for (int x = 180; x < 244; ++x) {
            stripes[(x + y) % 8] += qGray(fogged.pixel(x, y));
            clearLight += qGray(clear.pixel(x, y));
        }
    }
    const auto [darkest, lightest] = std::ranges::minmax(stripes);
    EXPECT_LT(lightest * 8, clearLight * 0.8);
    EXPECT_GT(lightest, darkest * 1.1);
}

TEST(Layers, ReachDangerAndRangeDifferEvenInOneColour) {
    const Scene scene = flatScene(7, 5);
    std::vector<QImage> pictures{pictureOf(scene)};
    for (RegionStyle style : {reachStyle(), dangerStyle(), rangeStyle()}) {
        style.colour = Qt::white;
        style.wash = 0.2;
        const QImage picture = pictureOf(scene, regionLayer({{3, 2}, {3, 1}, {99, 99}}, style));
        for (const QImage& other : pictures) {
            EXPECT_GT(differenceOf(picture, other).pixels, 300);
        }
        pictures.push_back(picture);
    }
}

TEST(Layers, DangerStripesShowOnGrassToAnEyeWithNoGreenCones) {
    QImage image(40, 40, QImage::Format_RGB32);
    image.fill(0x80a851);
    QPainter painter(&image);
    regionLayer({{0, 0}}, dangerStyle()).paint(painter, Camera{{1, 1}, 60, {20, 20}, {40, 40}});
    painter.end();
    std::vector<double> seen;
    for (int x = 0; x < image.width(); ++x) {
        const QColor colour = image.pixelColor(x, 20);
        seen.push_back((0.28 * colour.red()) + (0.67 * colour.green()) + (0.05 * colour.blue()));
    }
    EXPECT_GT(std::ranges::max(seen) - std::ranges::min(seen), 35);
}

TEST(Layers, NoUnitHidesTheCostOfARoute) {
    const auto pictureWith = [](const QString& cost) {
        Stage stage;
        Scene scene{Tiles({5, 5}, {rules::Terrain::Plains}, {}), {}};
        scene.shape().forEach(
            [&](Hex at) { scene.pieces.push_back({.look = "heavy_tank", .at = at}); });
        stage.setScene(scene);
        stage.setCamera({scene.shape(), 30, {30, 30}, {260, 300}});
        stage.setLayer(
            "route",
            arrowLayer(
                {{.from = {1, 2}, .route = {{2, 2}}, .colour = Qt::magenta, .label = cost}}));
        stage.refine(std::chrono::hours(1));
        QImage image(260, 300, QImage::Format_RGB32);
        QPainter painter(&image);
        stage.paint(painter, {});
        return image;
    };
    const QImage labelled = pictureWith("8");
    const QImage bare = pictureWith({});
    int changed = 0;
    for (int i = 0; i < bare.width() * bare.height(); ++i) {
        const QPoint pixel(i % bare.width(), i / bare.width());
        changed += labelled.pixel(pixel) != bare.pixel(pixel) ? 1 : 0;
    }
    // The whole of a disc 20 pixels across.
    EXPECT_GT(changed, 310);
}

TEST(Layers, AMarkersLabelGivesWayToAnEarlierOneOnlyWhereTheyWouldOverlap) {
    const Scene scene = flatScene(60, 40);
    const auto pictureWith = [&](Hex second, const QString& label) {
        return pictureOf(
            scene, markerLayer({{.at = {30, 20}, .label = "12"}, {.at = second, .label = label}}));
    };
    EXPECT_EQ(pictureWith({31, 20}, "34"), pictureWith({31, 20}, {}));
    EXPECT_NE(pictureWith({40, 20}, "34"), pictureWith({40, 20}, {}));
}

TEST(Layers, EachDrawsAtItsHexAndGoesWhenRemoved) {
    const Hex at{4, 2};
    BoardView board;
    board.resize(420, 360);
    board.setScene(flatScene(9, 6));
    Values values(board.scene().shape());
    values[at] = 7;
    const QImage bare = board.picture();
    const std::vector<Layer> layers{
        regionLayer({at}, reachStyle()),
        arrowLayer({{.from = {4, 3}, .route = {at}, .label = "3"}}),
        numberLayer(values),
        heatLayer(values, Ramp::spanning(values)),
        markerLayer({{.at = at, .mark = Mark::Target}}),
        labelLayer({{.at = at, .text = "<b>55</b>"}}),
        ghostLayer({{.look = "tank", .at = at}}),
        previewLayer({{at, {Terrain::Sea}}}),
    };
    const double reach = 3 * board.camera().radius;
    const QRectF near(board.centreOf(at) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    for (const Layer& layer : layers) {
        board.setLayer("debug/layer", layer);
        const Difference drawn = differenceOf(board.picture(), bare);
        EXPECT_GT(drawn.pixels, 20) << &layer - layers.data();
        EXPECT_TRUE(near.contains(drawn.bounds)) << &layer - layers.data();
    }
    board.removeLayers("debug/");
    EXPECT_EQ(board.picture(), bare);
}

TEST(Pictures, AMapOfAnyShapeFitsItsBounds) {
    for (const auto& [width, height] : {std::pair(1, 1), {512, 512}, {512, 1}, {1, 512}, {0, 0}}) {
        const QImage image = renderScene(flatScene(width, height), {300, 200});
        EXPECT_FALSE(image.isNull());
        EXPECT_LE(image.width(), 300);
        EXPECT_LE(image.height(), 200);
    }
}

TEST(Pictures, OneThatIsStoppedIsNull) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_TRUE(renderScene(flatScene(100, 100), {4096, 4096}, 48, stop.get_token()).isNull());
}

TEST(Pictures, TheTilesetHasADifferentPictureForEachTerrain) {
    const QImage tileset = renderTileset({64, 56});
    ASSERT_EQ(tileset.size(), QSize(64 * rules::terrainCount, 56));
    for (int a = 0; a < rules::terrainCount; ++a) {
        for (int b = 0; b < a; ++b) {
            EXPECT_GT(differenceOf(tileset.copy(64 * a, 0, 64, 56), tileset.copy(64 * b, 0, 64, 56))
                          .pixels,
                      200)
                << a << " and " << b;
        }
    }
}

} // namespace
} // namespace hexmarch::board
