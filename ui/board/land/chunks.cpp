#include "ui/board/land/chunks.hpp"

#include "ui/board/land/surround.hpp"

#include <QPainter>
#include <QtMath>

namespace hexmarch::board {
namespace {

constexpr int chunkShift = 8;
constexpr int chunkSide = 1 << chunkShift;

QRect areaOf(std::pair<int, int> key) {
    return {key.first * chunkSide, key.second * chunkSide, chunkSide, chunkSide};
}

/// The columns and rows of the squares that an area touches.
QRect chunksOver(const QRect& area) {
    return {QPoint(area.left() >> chunkShift, area.top() >> chunkShift),
            QPoint(area.right() >> chunkShift, area.bottom() >> chunkShift)};
}

template <class Visit>
void forEachKey(const QRect& range, Visit visit) {
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x) {
            visit(std::pair(x, y));
        }
    }
}

/// Rounds each edge by itself, so that neighbours stay joined.
QRect stretched(const QRect& area, double factor) {
    const auto corner = [&](int x, int y) { return (QPointF(x, y) * factor).toPoint(); };
    return {corner(area.left(), area.top()),
            corner(area.right() + 1, area.bottom() + 1) - QPoint(1, 1)};
}

/// Copies `source`, stretched to `place`, into the part `clip` of a square. It is several times as
/// quick as QPainter, since it works out the columns once and copies repeated rows.
void stretchInto(QImage& target, const QRect& clip, const QImage& source, const QRect& place) {
    const QRect area = place & clip;
    const int width = area.width();
    std::array<int, chunkSide> columns{};
    for (int x = 0; x < width; ++x) {
        columns[x] = (area.left() + x - place.left()) * source.width() / place.width();
    }
    const QRgb* lastSource = nullptr;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(
            source.constScanLine((y - place.top()) * source.height() / place.height()));
        QRgb* to = reinterpret_cast<QRgb*>(target.scanLine(y)) + area.left();
        if (std::exchange(lastSource, from) == from) {
            std::copy_n(to - chunkSide, width, to);
        } else {
#pragma GCC unroll 4
            for (int x = 0; x < width; ++x) {
                to[x] = from[columns[x]];
            }
        }
    }
}

} // namespace

void Chunks::look(const Camera& camera) {
    if (camera.radius != now_.radius) {
        if (camera.radius == before_.radius) {
            std::swap(now_, before_);
        } else {
            if (!zooming_ || before_.chunks.empty()) {
                before_ = std::move(now_);
            }
            now_ = {camera.radius, {}};
        }
        zooming_ = !blank_;
    }
    camera_ = camera;
    zooming_ = zooming_ && !sharp();
    const QRect kept = inView().adjusted(-1, -1, 1, 1);
    std::erase_if(now_.chunks, [&](const auto& entry) {
        return !kept.contains(entry.first.first, entry.first.second);
    });
}

void Chunks::change(const Tiles& before, const Tiles& after) {
    if (before == after) {
        return;
    }
    before_ = {};
    const int margin = chunkSide * 2 + qCeil(terrainInfluence * now_.radius);
    const Camera near = cameraOn(QRect(-camera_.origin.toPoint(), camera_.size.toSize())
                                     .adjusted(-margin, -margin, margin, margin));
    near.forEachVisible([&](Hex at) {
        if (before[at] == after[at]) {
            return;
        }
        const bool reshaped = before[at].terrain != after[at].terrain;
        const int reach = qCeil((reshaped ? terrainInfluence : markingInfluence) * now_.radius) + 8;
        const QPoint centre = (near.centreOf(at) - near.origin).toPoint();
        const QRect area(centre - QPoint(reach, reach), centre + QPoint(reach, reach));
        forEachKey(chunksOver(area), [&](Key key) {
            if (const auto found = now_.chunks.find(key); found != now_.chunks.end()) {
                found->second.stale |= area & areaOf(key);
            }
        });
    });
}

void Chunks::clear() {
    now_.chunks.clear();
    before_ = {};
    blank_ = true;
    zooming_ = false;
}

void Chunks::setStyle(LandStyle style) {
    style_ = style;
    clear();
}

QRect Chunks::inView() const {
    return chunksOver({-camera_.origin.toPoint(), camera_.size.toSize()});
}

std::optional<Chunks::Key> Chunks::nextDue(const QRect& range) const {
    // The eye is on the middle of the view.
    std::optional<Key> next;
    int nearest = std::numeric_limits<int>::max();
    forEachKey(range, [&](Key key) {
        const auto found = now_.chunks.find(key);
        const int gap = (QPoint(key.first, key.second) - range.center()).manhattanLength();
        if ((found == now_.chunks.end() || !found->second.stale.isEmpty()) && gap < nearest) {
            nearest = gap;
            next = key;
        }
    });
    return next;
}

Camera Chunks::cameraOn(const QRect& area) const {
    return {camera_.shape, now_.radius, -area.topLeft(), area.size()};
}

bool Chunks::refineOne(const Tiles& tiles) {
    const bool painted = paintNext(tiles, inView());
    zooming_ = zooming_ && !sharp();
    return painted;
}

bool Chunks::prepareOne(const Tiles& tiles) {
    const int ahead = chunkSide / 2;
    const QRect view(-camera_.origin.toPoint(), camera_.size.toSize());
    return paintNext(tiles, chunksOver(view.adjusted(-ahead, -ahead, ahead, ahead)));
}

bool Chunks::paintNext(const Tiles& tiles, const QRect& range) {
    const std::optional<Key> key = nextDue(range);
    if (!key) {
        return false;
    }
    Chunk& chunk = now_.chunks[*key];
    const QRect whole = areaOf(*key);
    if (chunk.image.isNull() || chunk.stale == whole) {
        chunk.image = paintLandscape(tiles, cameraOn(whole), sprites_, style_);
    } else {
        QPainter(&chunk.image)
            .drawImage(chunk.stale.topLeft() - whole.topLeft(),
                       paintLandscape(tiles, cameraOn(chunk.stale), sprites_, style_));
    }
    chunk.stale = {};
    blank_ = false;
    return true;
}

void Chunks::paint(QPainter& painter, const Tiles& tiles) const {
    QImage scratch;
    forEachKey(inView(), [&](Key key) {
        const auto found = now_.chunks.find(key);
        if (found == now_.chunks.end()) {
            if (scratch.isNull()) {
                scratch = QImage(chunkSide, chunkSide, QImage::Format_RGB32);
            }
            paintStandIn(scratch, tiles, areaOf(key));
        }
        painter.drawImage(areaOf(key).topLeft() + camera_.origin.toPoint(),
                          found != now_.chunks.end() ? found->second.image : scratch);
    });
}

void Chunks::paintStandIn(QImage& target, const Tiles& tiles, const QRect& area) const {
    const QRect seen = area & QRect(-camera_.origin.toPoint(), camera_.size.toSize());
    const auto stretch = [&](const QImage& source, const QRect& place) {
        stretchInto(target, seen.translated(-area.topLeft()), source,
                    place.translated(-area.topLeft()));
    };
    std::vector<std::pair<QRect, const QImage*>> old;
    QRegion bare(seen);
    for (const auto& [key, chunk] : before_.chunks) {
        if (const QRect place = stretched(areaOf(key), now_.radius / before_.radius);
            place.intersects(seen)) {
            old.emplace_back(place, &chunk.image);
            bare -= place;
        }
    }
    if (!bare.isEmpty()) {
        const double coarseness = 4;
        const QRect gap = bare.boundingRect();
        const Camera coarse{camera_.shape, now_.radius / coarseness,
                            -QPointF(gap.topLeft()) / coarseness,
                            (gap.size() / coarseness).expandedTo({1, 1})};
        stretch(paintChart(tiles, coarse, tableColour), gap);
    }
    for (const auto& [place, image] : old) {
        stretch(*image, place);
    }
}

} // namespace hexmarch::board
