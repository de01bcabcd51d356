#include "ui/board/pictures.hpp"

#include "ui/board/art/figures.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/land/landscape.hpp"
#include "ui/board/land/parallel.hpp"
#include "ui/board/land/swatch.hpp"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

namespace hexmarch::board {
namespace {

/// An icon that is painted afresh for each size in device pixels.
class ArtIcon : public QIconEngine {
public:
    /// Fills a square with this side.
    using Paint = std::function<void(QPainter&, int side)>;

    ArtIcon(QString name, Paint paint) : name_(std::move(name)), paint_(std::move(paint)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ArtIcon(name_, paint_); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        const bool disabled = mode == QIcon::Disabled;
        const QString key = QString("board/%1/%2/%3").arg(side).arg(int{disabled}).arg(name_);
        QPixmap pixmap;
        if (side > 0 && !QPixmapCache::find(key, &pixmap)) {
            QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
            image.fill(0);
            QPainter painter(&image);
            paint_(painter, side);
            if (disabled) {
                painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
                painter.fillRect(image.rect(), QColor(70, 62, 56, 170));
            }
            painter.end();
            pixmap = QPixmap::fromImage(std::move(image));
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        QRect square({}, actualSize(rect.size(), mode, state));
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString name_;
    Paint paint_;
};

} // namespace

QIcon unitIcon(std::string_view look, rules::PlayerId owner) {
    const std::string name(look);
    return QIcon(new ArtIcon(QString("unit/%1/%2").arg(owner).arg(QString::fromStdString(name)),
                             [=](QPainter& painter, int side) {
                                 Sprites().draw(painter,
                                                {"units", name, owner, false, Finish::Haloed},
                                                {side * 0.5, side * 0.55}, side * 0.49);
                             }));
}

QIcon terrainIcon(rules::Terrain terrain, std::optional<rules::PlayerId> owner) {
    const Tile tile{terrain, static_cast<std::int8_t>(owner.value_or(Tile::nobody))};
    return QIcon(
        new ArtIcon(QString("terrain/%1/%2").arg(static_cast<int>(terrain)).arg(tile.owner),
                    [=](QPainter& painter, int side) {
                        paintSwatch(painter, tile, {side * 0.5, side * 0.59}, side * 0.45);
                    }));
}

QIcon emblemIcon(std::optional<rules::PlayerId> player) {
    const int owner = player.value_or(noSide);
    return QIcon(new ArtIcon(QString("emblem/%1").arg(owner), [=](QPainter& painter, int side) {
        drawArt(painter, {"badges", "shield", owner}, {side / 2.0, side / 2.0}, side / 2.0);
    }));
}

QImage renderScene(const Scene& scene, QSize bounds, double maxRadius,
                   const std::stop_token& stop) {
    if (bounds.isEmpty()) {
        return {};
    }
    Camera camera = fitted({.shape = scene.shape(), .size = bounds}, maxRadius);
    camera.size = (framedExtentOf(scene.shape()).size() * camera.radius)
                      .toSize()
                      .boundedTo(bounds)
                      .expandedTo({1, 1});
    camera = fitted(camera, camera.radius);

    QImage image(camera.size.toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    Sprites sprites;
    // In squares, so that the working memory stays small however large the picture.
    constexpr int side = 256;
    const int columns = (image.width() + side - 1) / side;
    const QRect whole = image.rect();
    std::mutex painting;
    paintInParallel(columns * ((image.height() + side - 1) / side), [&](int index) {
        const QRect area =
            QRect(index % columns * side, index / columns * side, side, side) & whole;
        const Camera part{camera.shape, camera.radius, camera.origin - area.topLeft(), area.size()};
        const QImage square =
            finishLand(paintLand(scene.tiles, part, sprites), scene.tiles, part, sprites);
        const std::scoped_lock lock(painting);
        painter.drawImage(area.topLeft(), square);
        return !stop.stop_requested();
    });
    if (stop.stop_requested()) {
        return {};
    }
    std::vector<Figure> figures = restingFigures(scene.pieces, camera);
    house(figures, scene.tiles);
    paintFigures(painter, sprites, camera, figures);
    painter.end();
    return image;
}

QImage renderTileset(QSize tile) {
    QImage image(tile.width() * rules::terrainCount, tile.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    for (int i = 0; i < rules::terrainCount; ++i) {
        const QRect cell({i * tile.width(), 0}, tile);
        painter.setClipRect(cell);
        paintSwatch(painter, {rules::allTerrains[i]}, QRectF(cell).center(), tile.width() / 2.0);
    }
    painter.end();
    return image;
}

} // namespace hexmarch::board
