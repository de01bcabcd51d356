#include "ui/board/art/drawing.hpp"

#include "core/base/random.hpp"

#include <QCache>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <cmath>
#include <memory>
#include <mutex>
#include <numbers>

namespace hexmarch::board {
namespace {

constexpr double artRadius = 50;

struct ParsedArt {
    explicit ParsedArt(const QByteArray& svg) : renderer(svg), size(svg.size()) {
        renderer.moveToThread(nullptr);
    }

    QSvgRenderer renderer;
    qsizetype size;
};

/// The pictures used last. Parsed, one takes some twenty times the room of its text.
struct Shelf {
    std::mutex mutex;
    QCache<std::uint64_t, ParsedArt> parsed{parsedArtBudget};
};

Shelf& shelf() {
    static Shelf instance;
    return instance;
}

QByteArray textOf(const Art& art) {
    QFile file(QString::fromStdString(":/art/" + std::string(art.folder) + '/' +
                                      std::string(art.name) + ".svg"));
    // A rules file may name a look that we have no picture of.
    if (!file.exists()) {
        file.setFileName(":/art/badges/unknown.svg");
    }
    file.open(QFile::ReadOnly);
    return inLivery(file.readAll(), art.side);
}

/// A picture that is off the shelf while in use, since two threads may not draw it at once.
class Document {
public:
    explicit Document(const Art& art) : key_(art.fileKey()), mirrored_(art.mirrored) {
        {
            const std::scoped_lock lock(shelf().mutex);
            parsed_.reset(shelf().parsed.take(key_));
        }
        if (!parsed_) {
            parsed_ = std::make_unique<ParsedArt>(textOf(art));
        }
    }

    ~Document() {
        const std::scoped_lock lock(shelf().mutex);
        const qsizetype cost = parsed_->size;
        shelf().parsed.insert(key_, parsed_.release(), cost);
    }

    [[nodiscard]] QRectF viewBox() const { return parsed_->renderer.viewBoxF(); }

    void draw(QPainter& painter, QPointF centre, double radius) {
        painter.save();
        painter.translate(centre);
        painter.scale((mirrored_ ? -radius : radius) / artRadius, radius / artRadius);
        parsed_->renderer.render(&painter, viewBox());
        painter.restore();
    }

private:
    std::uint64_t key_;
    bool mirrored_;
    std::unique_ptr<ParsedArt> parsed_;
};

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

std::uint64_t Art::fileKey() const {
    const std::hash<std::string_view> hash;
    return mix(hash(folder), hash(name), side);
}

void drawArt(QPainter& painter, const Art& art, QPointF centre, double radius) {
    Document(art).draw(painter, centre, radius);
}

QImage rasterise(const Art& art, double radius) {
    Document document(art);
    const double scale = radius / artRadius;
    const double line = art.finish == Finish::Plain ? 0 : std::max(0.8, 1.2 * scale);
    const QRect bounds = QTransform::fromScale(art.mirrored ? -scale : scale, scale)
                             .mapRect(document.viewBox())
                             .marginsAdded(QMarginsF() + (2 * line) + (line > 0 ? 1 : 0))
                             .toAlignedRect();
    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    {
        QPainter painter(&image);
        document.draw(painter, -bounds.topLeft(), radius);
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

qsizetype parsedArtSize() {
    const std::scoped_lock lock(shelf().mutex);
    return shelf().parsed.totalCost();
}

} // namespace hexmarch::board
