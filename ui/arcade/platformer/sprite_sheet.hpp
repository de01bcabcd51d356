#pragma once

#include <QHash>
#include <QImage>
#include <QPixmap>

namespace hexmarch::arcade::platformer {

/// A file of resources/arcade/platformer.
QString assetText(const QString& name);

/// A line with a name and up to four colours starts a sprite. Its rows follow, with 1 to 4 for the
/// colours and `.` for nothing. A sprite with no rows is the one before it in other colours.
QHash<QString, QImage> parseSprites(const QString& text);

/// The sprites, the font and the hills, enlarged without smoothing and kept for the current scale.
class SpriteSheet {
public:
    SpriteSheet();

    /// Device pixels to one of the art's.
    void setScale(qreal scale);
    const QPixmap& get(const QString& name, Qt::Orientations mirrored = {});

private:
    QHash<QString, QImage> images_;
    QHash<std::pair<QString, int>, QPixmap> enlarged_;
    qreal scale_ = 1;
};

} // namespace hexmarch::arcade::platformer
