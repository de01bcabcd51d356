#include "ui/board/stage.hpp"

#include "ui/board/framing.hpp"
#include "ui/board/land/parallel.hpp"

#include <QDeadlineTimer>
#include <QPainter>

namespace hexmarch::board {

void paintInDevicePixels(QPainter& painter, const Camera& camera,
                         const std::function<void(const Camera&)>& paint) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.scale(1 / camera.pixelRatio, 1 / camera.pixelRatio);
    paint(inDevicePixels(camera));
    painter.restore();
}

void Stage::setScene(Scene scene) {
    if (scene.shape() == scene_.shape()) {
        chunks_.change(scene_.tiles, scene.tiles);
    } else {
        chunks_.clear();
        facesLeft_.clear();
    }
    fresh_ = fresh_ || scene.tiles != scene_.tiles;
    scene_ = std::move(scene);
    camera_.shape = scene_.shape();
    setCamera(camera_);
}

void Stage::setCamera(const Camera& camera) {
    camera_ = camera;
    chunks_.look(inDevicePixels(camera));
}

void Stage::setLayer(const QString& name, Layer layer) {
    if (const auto found = std::ranges::find(layers_, name, &std::pair<QString, Layer>::first);
        found != layers_.end()) {
        found->second = std::move(layer);
    } else {
        layers_.emplace_back(name, std::move(layer));
    }
}

bool Stage::removeLayersIf(const std::function<bool(const QString&)>& named) {
    return std::erase_if(layers_, [&](const auto& entry) { return named(entry.first); }) > 0;
}

bool Stage::hasLayer(const QString& name) const {
    return std::ranges::count(layers_, name, &std::pair<QString, Layer>::first) > 0;
}

Pose Stage::poseOf(const Piece& piece) const {
    Pose pose = restingPose(piece, scene_.shape());
    if (const auto found = facesLeft_.find(piece.id); found != facesLeft_.end()) {
        pose.facesLeft = found->second;
    }
    return pose;
}

void Stage::refine(Budget budget) {
    const QDeadlineTimer deadline(budget, Qt::PreciseTimer);
    paintInParallel(sprites_.wantedCount(),
                    [&](int) { return sprites_.refineOne() && !deadline.hasExpired(); });
    if (!deadline.hasExpired()) {
        chunks_.refine(scene_.tiles, deadline);
    }
}

void Stage::release() {
    chunks_.clear();
    sprites_.clear();
    fresh_ = true;
}

void Stage::paint(QPainter& painter, std::optional<Hex> cursor) {
    // A new scene is worth a part of a frame. A zoom is left for later, as the next turn of the
    // wheel would waste the work.
    if (!chunks_.zooming()) {
        chunks_.refine(scene_.tiles, QDeadlineTimer(Budget(fresh_ ? 4 : 1), Qt::PreciseTimer));
    }
    fresh_ = false;
    // In a picture that is otherwise whole, a missing unit would be seen.
    sprites_.setPatience(sharp() ? QDeadlineTimer::Forever
                                 : QDeadlineTimer(Budget(3), Qt::PreciseTimer));

    paintInDevicePixels(painter, camera_,
                        [&](const Camera&) { chunks_.paint(painter, scene_.tiles); });
    paintLayers(painter, Level::Ground);
    paintLayers(painter, Level::Path);
    if (cursor) {
        paintInDevicePixels(painter, camera_, [&](const Camera& camera) {
            sprites_.draw(painter, {"badges", "cursor"}, camera.centreOf(*cursor),
                          std::max(camera.radius, 5.0));
        });
    }
    paintPieces(painter);
    if (frame_.effect) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        frame_.effect(painter, camera_);
        painter.restore();
    }
    for (const auto& [name, layer] : layers_) {
        if (layer.caption) {
            layer.caption(painter, camera_);
        }
    }
    paintLayers(painter, Level::Top);
}

void Stage::paintLayers(QPainter& painter, Level level) const {
    for (const auto& [name, layer] : layers_) {
        if (layer.level == level && layer.paint) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            layer.paint(painter, camera_);
            painter.restore();
        }
    }
}

void Stage::paintPieces(QPainter& painter) {
    std::vector<Figure> figures;
    std::vector<Figure> actors;
    for (const Piece& piece : scene_.pieces) {
        if (piece.id != 0 && piece.id == frame_.actor) {
            actors.push_back({&piece, frame_.pose});
        } else if (camera_.shows(piece.at)) {
            figures.push_back({&piece, poseOf(piece)});
        }
    }
    house(figures, scene_.tiles);
    paintInDevicePixels(painter, camera_, [&](const Camera& camera) {
        paintBodies(painter, sprites_, camera, figures);
    });
    // No marker may hide a unit's health.
    paintLayers(painter, Level::Above);
    paintInDevicePixels(painter, camera_, [&](const Camera& camera) {
        paintBadges(painter, sprites_, camera, figures);
        paintFigures(painter, sprites_, camera, actors);
    });
}

} // namespace hexmarch::board
