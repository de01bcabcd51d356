#pragma once

#include "ui/board/art/figures.hpp"
#include "ui/board/land/chunks.hpp"
#include "ui/board/layer.hpp"

#include <chrono>

namespace hexmarch::board {

/// What an animation lays over the scene at one instant.
struct Frame {
    /// The piece that takes `pose`; 0 for none.
    rules::UnitId actor = 0;
    Pose pose;
    /// Over the units.
    std::function<void(QPainter&, const Camera&)> effect;
};

/// All that a board draws, apart from the widget: land, layers, units, cursor and effects.
class Stage {
public:
    using Budget = std::chrono::milliseconds;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    void setScene(Scene scene);
    [[nodiscard]] const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);
    void setStrongGrid(bool strong) { chunks_.setStrongGrid(strong); }

    void setLayer(const QString& name, Layer layer);
    /// False if it removed nothing.
    bool removeLayersIf(const std::function<bool(const QString&)>& named);
    [[nodiscard]] bool hasLayer(const QString& name) const;

    [[nodiscard]] const Frame& frame() const { return frame_; }
    void setFrame(Frame frame) { frame_ = std::move(frame); }
    /// A piece keeps facing the way that it last moved or fired.
    void turn(rules::UnitId piece, bool left) { facesLeft_[piece] = left; }
    [[nodiscard]] Pose poseOf(const Piece& piece) const;

    /// Spends a few milliseconds at most on land that is due, and stands in for the rest.
    void paint(QPainter& painter, std::optional<Hex> cursor);

    /// Whether the last `paint` needed no stand-in.
    [[nodiscard]] bool sharp() const { return chunks_.sharp() && sprites_.wantedCount() == 0; }
    /// Works on what is in view for about this long, or until it is sharp.
    void refine(Budget budget);
    /// Does a little for a pan to come. False when there is nothing left to do.
    bool prepare() { return chunks_.prepare(scene_.tiles); }
    /// Gives back the memory of a board that is out of sight.
    void release();

private:
    void paintLayers(QPainter& painter, Level level) const;
    void paintPieces(QPainter& painter);

    Scene scene_;
    Camera camera_;
    Chunks chunks_;
    Sprites sprites_{Sprites::Mode::Lazy};
    std::vector<std::pair<QString, Layer>> layers_;
    Frame frame_;
    std::unordered_map<rules::UnitId, bool> facesLeft_;
    /// Whether the next frame is the first of its scene, or follows a change to the land.
    bool fresh_ = true;
};

/// Runs `paint` with the painter and the camera in device pixels, where sprites stay sharp.
void paintInDevicePixels(QPainter& painter, const Camera& camera,
                         const std::function<void(const Camera&)>& paint);

} // namespace hexmarch::board
