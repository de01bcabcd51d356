#pragma once

#include "core/arcade/platformer/run.hpp"
#include "ui/arcade/platformer/sprite_sheet.hpp"

#include <span>

class QPainter;

namespace hexmarch::arcade::platformer {

Stage builtInStage();

inline constexpr int flourishMilliseconds = 650;

/// A happening that is still being shown. Times are milliseconds of play.
struct Flourish {
    Happening happening;
    qreal start;
};

/// An instant between two ticks.
struct Moment {
    const Run& run;
    const Run& before;
    /// How far from `before` to `run`.
    qreal blend = 1;
    qreal time = 0;
    /// Since the run ended.
    qreal aftermath = 0;
    std::span<const Flourish> flourishes;
    /// Boxes, speeds and patrols are drawn too.
    bool inspected = false;
};

enum class Fit {
    /// As large as the stage's height allows.
    Largest,
    WholeScale,
    /// Fills the area and leaves out the score: for a picture of the game.
    Cover
};

/// Draws in device pixels, so that the art stays crisp and still scrolls finer than its own pixels.
class RunPainter {
public:
    void paint(QPainter& painter, QSize area, const Moment& moment, Fit fit);

private:
    [[nodiscard]] QPoint onScreen(QPointF stagePoint) const;
    /// Stands a sprite with the middle of its bottom edge on `foot`.
    void stand(const QString& name, QPointF foot, Qt::Orientations mirrored = {});
    void write(const QString& digits, QPointF corner);

    void paintSky(const Moment& moment);
    void paintScenery(const Moment& moment);
    void paintTiles(const Moment& moment);
    void paintEnemies(const Moment& moment);
    void paintHero(const Moment& moment);
    void paintFlourishes(const Moment& moment);
    void paintScore(const Moment& moment);
    void paintBoxes(const Run& run);

    SpriteSheet sprites_;
    QPainter* painter_ = nullptr;
    qreal scale_ = 1;
    /// The part of the stage that shows, in its pixels.
    QRectF view_;
};

} // namespace hexmarch::arcade::platformer
