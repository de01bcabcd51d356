#include "ui/board/art/sprites.hpp"

#include "core/base/random.hpp"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <cmath>
#include <memory>
#include <numbers>

namespace hexmarch::board {
namespace {

constexpr double artRadius = 50;
constexpr qsizetype spriteBudget = 40 << 20;

std::uint64_t fileKeyOf(const Art& art) {
    const std::hash<std::string_view> hash;
    return mix(hash(art.folder), hash(art.name), art.side);
}

std::uint64_t spriteKeyOf(const Art& art) {
    return mix(fileKeyOf(art), art.mirrored, art.finish);
}

QString pathOf(const Art& art) {
    return QString::fromStdString(":/art/" + std::string(art.folder) + '/' + std::string(art.name) +
                                  ".svg");
}

QSvgRenderer& documentOf(const Art& art) {
    // A renderer may not be shared between threads.
    thread_local std::unordered_map<std::uint64_t, std::unique_ptr<QSvgRenderer>> documents;
    std::unique_ptr<QSvgRenderer>& document = documents[fileKeyOf(art)];
    if (!document) {
        QFile file(pathOf(art));
        // A rules file may name a look that we have no picture of.
        if (!file.exists()) {
            file.setFileName(":/art/badges/unknown.svg");
        }
        file.open(QFile::ReadOnly);
        document = std::make_unique<QSvgRenderer>(inLivery(file.readAll(), art.side));
    }
    return *document;
}

QImage tinted(QImage image, const QColor& colour) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(image.rect(), colour);
    painter.end();
    return image;
}

QImage outlined(const QImage& image, double width, const QColor& colour = QColor(0x1d1622)) {
    const QImage silhouette = tinted(image, colour);
    QImage result = image;
    QPainter painter(&result);
    constexpr int copies = 12;
    QPoint last;
    for (int i = 0; i < copies; ++i) {
        const double angle = 2 * std::numbers::pi * i / copies;
        const QPoint shift = (QPointF(std::cos(angle), std::sin(angle)) * width).toPoint();
        // One pixel all round, corners included, would clog a small sprite.
        if (shift != last && (width > 1.2 || shift.manhattanLength() == 1)) {
            painter.drawImage(shift, silhouette);
        }
        last = shift;
    }
    painter.drawImage(0, 0, image);
    painter.end();
    return result;
}

} // namespace

void drawArt(QPainter& painter, const Art& art, QPointF centre, double radius) {
    QSvgRenderer& document = documentOf(art);
    painter.save();
    painter.translate(centre);
    painter.scale((art.mirrored ? -radius : radius) / artRadius, radius / artRadius);
    document.render(&painter, document.viewBoxF());
    painter.restore();
}

QImage rasterise(const Art& art, double radius) {
    const double scale = radius / artRadius;
    const double line = art.finish == Finish::Plain ? 0 : std::max(0.8, 1.2 * scale);
    const QRect bounds = QTransform::fromScale(art.mirrored ? -scale : scale, scale)
                             .mapRect(documentOf(art).viewBoxF())
                             .marginsAdded(QMarginsF() + (2 * line) + (line > 0 ? 1 : 0))
                             .toAlignedRect();
    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    {
        QPainter painter(&image);
        drawArt(painter, art, -bounds.topLeft(), radius);
    }
    switch (art.finish) {
    case Finish::Plain:
        break;
    case Finish::Outlined:
        image = outlined(image, line);
        break;
    case Finish::Haloed:
        image = outlined(outlined(image, line), line, QColor(0xfff6e0));
        break;
    case Finish::Spent:
        image = outlined(tinted(image, QColor(112, 110, 118, 150)), line);
        break;
    case Finish::Flash:
        image = tinted(outlined(image, line), Qt::white);
        break;
    case Finish::Charred:
        image = outlined(tinted(image, QColor(34, 28, 28, 225)), line);
        break;
    }
    image.setOffset(bounds.topLeft());
    return image;
}

void Sprites::draw(QPainter& painter, const Art& art, QPointF centre, double radius) {
    const std::uint64_t key = spriteKeyOf(art);
    const auto found = entries_.find(key);
    const bool usable =
        found != entries_.end() && (found->second.radius == radius || mode_ == Mode::Lazy);
    const Entry& entry = usable ? found->second : render(key, art, radius);
    if (entry.radius == radius) {
        // Rounding halves upwards puts a sprite on the same pixel in every chunk that it touches.
        const QPoint pixel(qFloor(centre.x() + 0.5), qFloor(centre.y() + 0.5));
        painter.drawImage(pixel + entry.image.offset(), entry.image);
        return;
    }
    const double stretch = radius / entry.radius;
    painter.drawImage(QRectF(centre + (QPointF(entry.image.offset()) * stretch),
                             QSizeF(entry.image.size()) * stretch),
                      entry.image);
    if (const auto [wanted, added] = stretched_.try_emplace(key); added) {
        wanted->second = {std::string(art.folder), std::string(art.name), art, radius};
    } else {
        wanted->second.radius = radius;
    }
}

const QImage& Sprites::image(const Art& art, double radius) {
    const std::uint64_t key = spriteKeyOf(art);
    const auto found = entries_.find(key);
    return found != entries_.end() && found->second.radius == radius
               ? found->second.image
               : render(key, art, radius).image;
}

bool Sprites::refineOne() {
    if (stretched_.empty()) {
        return false;
    }
    const auto node = stretched_.extract(stretched_.begin());
    Art art = node.mapped().art;
    art.folder = node.mapped().folder;
    art.name = node.mapped().name;
    render(node.key(), art, node.mapped().radius);
    return true;
}

const Sprites::Entry& Sprites::render(std::uint64_t key, const Art& art, double radius) {
    if (bytes_ > spriteBudget) {
        entries_.clear();
        bytes_ = 0;
    }
    Entry& entry = entries_[key];
    bytes_ -= entry.image.sizeInBytes();
    entry = {rasterise(art, radius), radius};
    bytes_ += entry.image.sizeInBytes();
    return entry;
}

} // namespace hexmarch::board
