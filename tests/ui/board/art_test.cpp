#include "core/io/rules_file.hpp"
#include "tests/ui/board/scenes.hpp"
#include "ui/board/art/sprites.hpp"
#include "ui/board/land/parallel.hpp"
#include "ui/board/pictures.hpp"
#include "ui/board/sides.hpp"

#include <QDir>
#include <QFile>
#include <QPainter>
#include <gtest/gtest.h>

#include <cmath>

namespace hexmarch::board {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, const Triple& v) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return std::clamp((row[0] * v[0]) + (row[1] * v[1]) + (row[2] * v[2]), 0.0, 1.0);
    });
    return result;
}

/// CIE L*a*b* of a colour as an eye sees it, where `eye` acts on linear RGB.
Triple labOf(const QColor& colour, const Matrix& eye) {
    const auto linear = [](double v) {
        return v > 0.04045 ? std::pow((v + 0.055) / 1.055, 2.4) : v / 12.92;
    };
    constexpr Matrix toWhiteRelativeXyz{
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto [x, y, z] =
        times(toWhiteRelativeXyz,
              times(eye, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
    return {(116 * std::cbrt(y)) - 16, 500 * (std::cbrt(x) - std::cbrt(y)),
            200 * (std::cbrt(y) - std::cbrt(z))};
}

TEST(Sides, StayApartForEveryKindOfColourBlindness) {
    // Normal sight, and then full protanopia, deuteranopia and tritanopia by Machado's model.
    constexpr std::array<Matrix, 4> eyes{{
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
        {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
        {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
    }};
    for (int a = 0; a < rules::maxPlayers; ++a) {
        for (int b = 0; b < a; ++b) {
            EXPECT_NE(emblemText(a), emblemText(b));
            for (const Matrix& eye : eyes) {
                const Triple p = labOf(sideColour(a), eye);
                const Triple q = labOf(sideColour(b), eye);
                EXPECT_GT(std::hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]), 20) << a << ' ' << b;
            }
        }
    }
}

TEST(Art, QtReadsEveryFileWithoutComplaint) {
    static QStringList complaints;
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType, const QMessageLogContext&, const QString& text) { complaints << text; });
    for (const char* folder : {"badges", "buildings", "effects", "emblems", "terrain", "units"}) {
        const QFileInfoList files = QDir(QString(":/art/") + folder).entryInfoList();
        EXPECT_FALSE(files.isEmpty()) << folder;
        for (const QFileInfo& file : files) {
            const QImage image = rasterise({folder, file.baseName().toStdString(), 8}, 20);
            QImage empty = image;
            empty.fill(0);
            EXPECT_NE(image, empty) << file.filePath().toStdString();
        }
    }
    qInstallMessageHandler(usual);
    EXPECT_EQ(complaints.join('\n').toStdString(), "");
}

TEST(Art, EveryUnitHasASilhouetteOfItsOwnAt24Pixels) {
    std::vector<std::pair<std::string, QImage>> shapes;
    for (const rules::UnitType& type : io::standardRules().units) {
        ASSERT_TRUE(QFile::exists(QString::fromStdString(":/art/units/" + type.look + ".svg")));
        QImage shape(24, 24, QImage::Format_RGB32);
        shape.fill(Qt::black);
        {
            QPainter painter(&shape);
            Sprites().draw(painter, {"units", type.look, 0, false, Finish::Flash}, {12, 12}, 12);
        }
        for (const auto& [name, other] : shapes) {
            EXPECT_GT(differenceOf(shape, other).pixels, 50) << name << " and " << type.name;
        }
        shapes.emplace_back(type.name, shape);
    }
}

TEST(Art, NoSideKeepsAnyOfTheFirstSidesRed) {
    for (const char* folder : {"buildings", "units"}) {
        for (const QFileInfo& info : QDir(QString(":/art/") + folder).entryInfoList()) {
            const QImage image = rasterise({folder, info.baseName().toStdString(), 1}, 24);
            int red = 0;
            for (int i = 0; i < image.width() * image.height(); ++i) {
                const QRgb pixel = image.pixel(i % image.width(), i / image.width());
                red += qRed(pixel) > 130 && qRed(pixel) > 2 * qGreen(pixel) ? 1 : 0;
            }
            EXPECT_EQ(red, 0) << info.filePath().toStdString();
        }
    }
}

TEST(Art, DrawingEverySideOnManyThreadsKeepsLittleAndGivesTheSamePictures) {
    const QFileInfoList files = QDir(":/art/units").entryInfoList();
    const auto pictureOf = [&](int index) {
        const std::string name = files.at(index / rules::maxPlayers).baseName().toStdString();
        return rasterise({"units", name, index % rules::maxPlayers}, 10);
    };
    const int count = static_cast<int>(files.size()) * rules::maxPlayers;
    std::vector<QImage> pictures(2UL * count);
    paintInParallel(2 * count, [&](int index) {
        pictures[index] = pictureOf(index / 2);
        return true;
    });
    for (int index = 0; index < count; ++index) {
        ASSERT_FALSE(pictures[2UL * index].isNull());
        ASSERT_EQ(pictures[2UL * index], pictures[(2UL * index) + 1]);
    }
    EXPECT_GT(parsedArtSize(), parsedArtBudget / 2);
    EXPECT_LE(parsedArtSize(), parsedArtBudget);
}

TEST(Art, EachBadgeShowsAndLooksLikeNoOther) {
    const Piece plain{.look = "tank", .at = {1, 1}};
    std::vector<Piece> pieces(10, plain);
    pieces[1].hp = 64;
    pieces[2].hp = 17;
    pieces[3].load = 1;
    pieces[4].capture = 20;
    pieces[5].capture = 80;
    pieces[6].lowFuel = true;
    pieces[7].lowAmmo = true;
    pieces[8].acted = true;
    pieces[9].guard = true;
    std::vector<QImage> pictures;
    for (const Piece& piece : pieces) {
        Scene scene = flatScene(3, 3);
        scene.pieces = {piece};
        const QImage picture = renderScene(scene, {200, 200}, 24);
        for (const QImage& other : pictures) {
            EXPECT_GT(differenceOf(picture, other).pixels, 15) << pictures.size();
        }
        pictures.push_back(picture);
    }
}

TEST(Art, IconsAreSharpAtAnyPixelRatioAndAnUnknownLookStillHasOne) {
    EXPECT_EQ(unitIcon("tank", 1).pixmap({48, 48}, 2).size(), QSize(96, 96));
    const QImage unknown = unitIcon("hovercraft", 1).pixmap(48).toImage();
    EXPECT_EQ(qAlpha(unknown.pixel(24, 26)), 255);
}

} // namespace
} // namespace hexmarch::board
