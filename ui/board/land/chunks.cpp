#include "ui/board/land/chunks.hpp"

#include "ui/board/land/parallel.hpp"
#include "ui/board/land/stand_in.hpp"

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

} // namespace

void Chunks::look(const Camera& camera) {
    if (camera.radius == before_.radius) {
        std::swap(now_, before_);
    } else if (camera.radius != now_.radius) {
        if (!zooming()) {
            before_ = std::move(now_);
            // It would show the fog as it was.
            std::erase_if(before_.chunks, [](const auto& entry) { return entry.second.fogMoved; });
        }
        now_ = {camera.radius, {}};
    }
    camera_ = camera;
    const QRect kept = inView().adjusted(-1, -1, 1, 1);
    std::erase_if(now_.chunks, [&](const auto& entry) {
        return !kept.contains(entry.first.first, entry.first.second);
    });
    if (zooming() && sharp()) {
        before_ = {};
    }
}

void Chunks::change(const Tiles& before, const Tiles& after) {
    if (before == after) {
        return;
    }
    before_ = {};
    const int margin = (chunkSide * 2) + qCeil(terrainInfluence * now_.radius);
    const Camera near = cameraOn(viewArea().adjusted(-margin, -margin, margin, margin));
    near.forEachVisible([&](Hex at) {
        const Tile was = before[at];
        const Tile is = after[at];
        if (was == is) {
            return;
        }
        const bool reshaped = was.terrain != is.terrain;
        const int reach = qCeil((reshaped ? terrainInfluence : markingInfluence) * now_.radius) + 8;
        const QPoint centre = (near.centreOf(at) - near.origin).toPoint();
        const QRect area(centre - QPoint(reach, reach), centre + QPoint(reach, reach));
        forEachKey(chunksOver(area), [&](Key key) {
            if (const auto found = now_.chunks.find(key); found != now_.chunks.end()) {
                found->second.fogMoved |= was.fogged != is.fogged;
                if (reshaped || was.owner != is.owner) {
                    found->second.stale |= area & areaOf(key);
                }
            }
        });
    });
}

void Chunks::clear() {
    now_.chunks.clear();
    before_ = {};
    sprites_.clear();
}

void Chunks::setStrongGrid(bool strong) {
    strongGrid_ = strong;
    clear();
}

QRect Chunks::viewArea() const {
    return {-camera_.origin.toPoint(), camera_.size.toSize()};
}

QRect Chunks::inView() const {
    return chunksOver(viewArea());
}

std::vector<Chunks::Key> Chunks::dueIn(const QRect& range) const {
    std::vector<Key> due;
    forEachKey(range, [&](Key key) {
        const auto found = now_.chunks.find(key);
        if (found == now_.chunks.end() || !found->second.stale.isEmpty()) {
            due.push_back(key);
        }
    });
    // The eye is on the middle of the view.
    std::ranges::stable_sort(due, {}, [&](Key key) {
        return (QPoint(key.first, key.second) - range.center()).manhattanLength();
    });
    return due;
}

Camera Chunks::cameraOn(const QRect& area) const {
    return {camera_.shape, now_.radius, -area.topLeft(), area.size()};
}

void Chunks::refine(const Tiles& tiles, QDeadlineTimer deadline) {
    paintDue(tiles, dueIn(inView()), deadline);
    if (sharp()) {
        before_ = {};
    }
}

bool Chunks::prepare(const Tiles& tiles) {
    const int ahead = chunkSide / 2;
    const std::vector<Key> due =
        dueIn(chunksOver(viewArea().adjusted(-ahead, -ahead, ahead, ahead)));
    paintDue(tiles, due, QDeadlineTimer(0));
    return !due.empty();
}

void Chunks::paintDue(const Tiles& tiles, const std::vector<Key>& keys, QDeadlineTimer deadline) {
    for (const Key& key : keys) {
        now_.chunks.try_emplace(key);
    }
    paintInParallel(static_cast<int>(keys.size()), [&](int index) {
        Chunk& chunk = now_.chunks.at(keys[index]);
        repaintLand(tiles, keys[index], chunk);
        finish(tiles, keys[index], chunk);
        return !deadline.hasExpired();
    });
    std::erase_if(now_.chunks, [](const auto& entry) { return entry.second.image.isNull(); });
}

void Chunks::repaintLand(const Tiles& tiles, Key key, Chunk& chunk) {
    const QRect whole = areaOf(key);
    const QRect stale = std::exchange(chunk.stale, {});
    if (chunk.land.isNull() || stale == whole) {
        chunk.land = paintLand(tiles, cameraOn(whole), sprites_, strongGrid_);
        return;
    }
    const QImage patch = paintLand(tiles, cameraOn(stale), sprites_, strongGrid_);
    chunk.image = {};
    if (patch.hasAlphaChannel()) {
        chunk.land.reinterpretAsFormat(patch.format());
    }
    QPainter painter(&chunk.land);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(stale.topLeft() - whole.topLeft(), patch);
}

void Chunks::finish(const Tiles& tiles, Key key, Chunk& chunk) {
    chunk.image = finishLand(chunk.land, tiles, cameraOn(areaOf(key)), sprites_);
    chunk.fogMoved = false;
}

void Chunks::catchUpWithFog(const Tiles& tiles) {
    std::vector<Key> keys;
    for (const auto& [key, chunk] : now_.chunks) {
        if (chunk.fogMoved && inView().contains(key.first, key.second)) {
            keys.push_back(key);
        }
    }
    paintInParallel(static_cast<int>(keys.size()), [&](int index) {
        finish(tiles, keys[index], now_.chunks.at(keys[index]));
        return true;
    });
}

void Chunks::paint(QPainter& painter, const Tiles& tiles) {
    catchUpWithFog(tiles);
    std::vector<Stretched> old;
    old.reserve(before_.chunks.size());
    for (const auto& [key, chunk] : before_.chunks) {
        old.push_back({&chunk.image, stretched(areaOf(key), now_.radius / before_.radius)});
    }
    QImage scratch;
    forEachKey(inView(), [&](Key key) {
        const QPoint corner = areaOf(key).topLeft();
        const auto found = now_.chunks.find(key);
        if (found == now_.chunks.end()) {
            if (scratch.isNull()) {
                scratch = QImage(chunkSide, chunkSide, QImage::Format_RGB32);
            }
            paintStandIn(scratch, corner, old, tiles, camera_);
        }
        painter.drawImage(corner + camera_.origin.toPoint(),
                          found != now_.chunks.end() ? found->second.image : scratch);
    });
}

} // namespace hexmarch::board
