#include "ui/arcade/platformer/sprite_sheet.hpp"

#include <QFile>

#include <cmath>
#include <numbers>

namespace hexmarch::arcade::platformer {
namespace {

constexpr int hillsWidth = 384;

/// A range of hills that joins up with itself, with a lit rim and a dithered foot.
QImage drawHills(int height, int peaks, QColor rim, QColor slope, QColor foot) {
    QImage image(hillsWidth, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int x = 0; x < hillsWidth; ++x) {
        const double angle = 2 * std::numbers::pi * x / hillsWidth;
        const int top = 20 + static_cast<int>((13 * std::sin(angle * peaks)) +
                                              (6 * std::sin((angle * ((2 * peaks) + 1)) + 1)));
        for (int y = top; y < height; ++y) {
            const int depth = y - (top / 2) - 40;
            const bool low = depth > 6 || (depth > 0 && (x + y) % 2 == 0);
            image.setPixelColor(x, y, y < top + 2 ? rim : low ? foot : slope);
        }
    }
    return image;
}

} // namespace

QString assetText(const QString& name) {
    QFile file(":/arcade/platformer/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

QHash<QString, QImage> parseSprites(const QString& text) {
    std::vector<std::pair<QStringList, QStringList>> entries;
    for (const QString& line : text.split('\n')) {
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (words.size() > 1) {
            entries.emplace_back(words, QStringList());
        } else if (!entries.empty()) {
            entries.back().second << words;
        }
    }
    QHash<QString, QImage> sprites;
    QStringList rows;
    for (const auto& [heading, ownRows] : entries) {
        rows = ownRows.isEmpty() ? rows : ownRows;
        QImage image(static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size()),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < std::min<int>(image.width(), rows[y].size()); ++x) {
                if (const int colour = rows[y][x].digitValue(); colour > 0) {
                    image.setPixelColor(x, y, QColor('#' + heading.value(colour)));
                }
            }
        }
        sprites[heading[0]] = image;
    }
    return sprites;
}

SpriteSheet::SpriteSheet()
    : images_(parseSprites(assetText("sprites.txt") + assetText("font.txt"))) {
    const QImage digits = images_.value("digits");
    const int width = digits.width() / 10;
    for (int digit = 0; digit < 10; ++digit) {
        images_[QString::number(digit)] = digits.copy(digit * width, 0, width, digits.height());
    }
    images_["far hills"] = drawHills(126, 3, QColor(0xc4dcd8), QColor(0xa3c6c8), QColor(0x98bcbf));
    images_["near hills"] = drawHills(88, 2, QColor(0xa5cb96), QColor(0x82b088), QColor(0x73a280));
}

void SpriteSheet::setScale(qreal scale) {
    if (std::exchange(scale_, scale) != scale) {
        enlarged_.clear();
    }
}

const QPixmap& SpriteSheet::get(const QString& name, Qt::Orientations mirrored) {
    QPixmap& pixmap = enlarged_[{name, mirrored.toInt()}];
    if (pixmap.isNull()) {
        const QImage image = images_.value(name).mirrored(mirrored.testFlag(Qt::Horizontal),
                                                          mirrored.testFlag(Qt::Vertical));
        pixmap = QPixmap::fromImage(image.scaled(image.size() * scale_));
    }
    return pixmap;
}

} // namespace hexmarch::arcade::platformer
