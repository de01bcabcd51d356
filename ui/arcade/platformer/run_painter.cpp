#include "ui/arcade/platformer/run_painter.hpp"

#include "ui/arcade/common/pictures.hpp"
#include "ui/kit/settings.hpp"

#include <QPainter>

#include <cmath>

namespace hexmarch::arcade::platformer {
namespace {

constexpr int narrowestView = 18 * tileSize;
constexpr int widestView = 36 * tileSize;
/// Height that the scale leaves over is filled with sky, up to this much.
constexpr qreal mostExtraSky = 7 * tileSize;
/// The hero stands this far across the view, so that more is seen ahead than behind.
constexpr qreal heroAcross = 0.42;
constexpr int coinFrameMilliseconds = 100;
constexpr int enemyFrameMilliseconds = 300;
constexpr int strideMilliseconds = 90;
constexpr int bumpMilliseconds = 160;
constexpr int digitWidth = 7;

int frameAt(qreal time, int frameLength, int frames) {
    return static_cast<int>(time / frameLength) % frames;
}

QString coinAt(qreal time) {
    return QString("coin") + "1232"[frameAt(time, coinFrameMilliseconds, 4)];
}

QPointF footOf(Cell tile) {
    return (pointOf(tile) + QPointF(0.5, 1)) * tileSize;
}

QPointF heroFoot(const Moment& moment) {
    const Cell from = moment.before.hero.at;
    return pointOf(from) + (pointOf(moment.run.hero.at - from) * moment.blend) +
           QPointF(Hero::width / 2.0, Hero::height);
}

Qt::Orientations mirroredIf(bool mirrored) {
    return mirrored ? Qt::Horizontal : Qt::Orientations();
}

/// Empty for what is not drawn as a tile.
QString spriteOf(const Stage& stage, Cell cell, qreal time) {
    const bool topmost = stage.at(cell + Cell{0, -1}) != stage.at(cell);
    switch (stage.at(cell)) {
    case Tile::Ground:
        return topmost ? "grass" : "earth";
    case Tile::Stone:
        return "stone";
    case Tile::Plank:
        return "plank";
    case Tile::Log:
        return topmost ? "stump" : "log";
    case Tile::Block:
        return QString("block") + "111232"[frameAt(time, coinFrameMilliseconds, 6)];
    case Tile::SpentBlock:
        return "spent";
    case Tile::Coin:
        return coinAt(time);
    default:
        return {};
    }
}

/// How far a block that was just struck is lifted.
qreal liftOf(Cell cell, const Moment& moment) {
    for (const auto& [happening, start] : moment.flourishes) {
        const qreal age = (moment.time - start) / bumpMilliseconds;
        if (happening.kind == Happening::Kind::BlockCoin && age < 1 &&
            pointOf(happening.at) == pointOf(cell) * tileSize) {
            return 20 * age * (1 - age);
        }
    }
    return 0;
}

} // namespace

Stage builtInStage() {
    return parseStage(assetText("stage.txt").toStdString()).value();
}

void RunPainter::paint(QPainter& painter, QSize area, const Moment& moment, Fit fit) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = area * ratio;
    const Stage& stage = moment.run.stage;
    const int stageHeight = stage.height() * tileSize;
    const qreal tallest = qreal(pixels.height()) / stageHeight;
    const qreal largest = std::min(tallest, qreal(pixels.width()) / narrowestView);
    // A tile is always a whole number of pixels, or seams would show between them.
    scale_ = fit == Fit::Cover        ? std::ceil(tallest)
             : fit == Fit::WholeScale ? std::floor(largest)
                                      : std::floor(largest * tileSize) / tileSize;
    scale_ = std::max(1.0, scale_);
    sprites_.setScale(scale_);
    const qreal width = std::min<qreal>(pixels.width() / scale_, widestView);
    const qreal left = std::clamp(heroFoot(moment).x() - (width * heroAcross), 0.0,
                                  (stage.width() * tileSize) - width);
    const qreal sky = std::clamp((pixels.height() / scale_) - stageHeight, 0.0, mostExtraSky);
    view_ = QRectF(std::round(left * scale_) / scale_, -sky, width, stageHeight + sky);

    const QSize shown = (view_.size() * scale_).toSize();
    const int spare = pixels.height() - shown.height();
    painter_ = &painter;
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(QPoint((pixels.width() - shown.width()) / 2, spare < 0 ? spare : spare / 2));
    painter.setClipRect(QRect({}, shown), Qt::IntersectClip);
    paintSky(moment);
    paintScenery(moment);
    paintTiles(moment);
    paintEnemies(moment);
    paintHero(moment);
    paintFlourishes(moment);
    if (fit != Fit::Cover) {
        paintScore(moment);
    }
    if (moment.inspected) {
        paintBoxes(moment.run);
    }
    painter.restore();
}

QPoint RunPainter::onScreen(QPointF stagePoint) const {
    return (stagePoint * scale_).toPoint() - (view_.topLeft() * scale_).toPoint();
}

void RunPainter::stand(const QString& name, QPointF foot, Qt::Orientations mirrored) {
    const QPixmap& sprite = sprites_.get(name, mirrored);
    painter_->drawPixmap(onScreen(foot - QPointF(sprite.width() / 2.0, sprite.height()) / scale_),
                         sprite);
}

void RunPainter::write(const QString& digits, QPointF corner) {
    for (const QChar digit : digits) {
        painter_->drawPixmap(onScreen(corner), sprites_.get(digit));
        corner.rx() += digitWidth;
    }
}

void RunPainter::paintSky(const Moment& moment) {
    const QSize size = (view_.size() * scale_).toSize();
    constexpr std::array<QRgb, 6> bands{0x74b9e0, 0x86c3e3, 0x9bcde4, 0xb3d8e2, 0xcde2dc, 0xe6ead2};
    const int band = qRound((22 - (view_.top() / bands.size())) * scale_) + 1;
    for (int i = 0; i < std::ssize(bands); ++i) {
        painter_->fillRect(0, i * band, size.width(), band, QColor(bands[i]));
    }
    // Farther things pass more slowly. With reduced motion they stand still.
    const qreal travelled = kit::settings()->reducedMotion ? 0 : view_.left();
    const auto repeat = [&](const QString& name, qreal shift, qreal spacing, qreal top) {
        for (int i = 0; (i * spacing) - std::fmod(shift, spacing) < view_.width(); ++i) {
            painter_->drawPixmap(qRound(i * spacing * scale_) -
                                     qRound(std::fmod(shift, spacing) * scale_),
                                 qRound(top * scale_), sprites_.get(name));
        }
    };
    repeat("cloud", (travelled * 0.08) + 90, 170, 28);
    repeat("cloud", (travelled * 0.13) + 170, 230, 56);
    for (const auto& [name, pace] : {std::pair("far hills", 0.2), std::pair("near hills", 0.45)}) {
        const QSizeF hills = QSizeF(sprites_.get(name).size()) / scale_;
        repeat(name, travelled * pace, hills.width(), view_.height() - hills.height());
    }
    repeat("water", view_.left() + frameAt(moment.time, enemyFrameMilliseconds, 4) * 4, tileSize,
           view_.height() - 14);
}

void RunPainter::paintScenery(const Moment& moment) {
    const Stage& stage = moment.run.stage;
    for (int x = tileOf(qRound(view_.left())) - 1; x <= tileOf(qRound(view_.right())) + 1; ++x) {
        for (int y = 0; y < stage.height(); ++y) {
            const Tile tile = stage.at({x, y});
            if (tile == Tile::Tree || tile == Tile::Bush) {
                stand(tile == Tile::Tree ? "tree" : "bush", footOf({x, y}));
            }
        }
    }
    const QPointF finish = footOf(stage.finish);
    stand("cottage", finish + QPointF(3.5 * tileSize, 0));
    constexpr int poleHeight = 48;
    painter_->fillRect(
        QRect(onScreen(finish - QPointF(1, poleHeight)), onScreen(finish + QPointF(1, 0))),
        QColor(0x5a3a26));
    const qreal raised =
        moment.run.status == Status::Finished ? std::min(1.0, moment.aftermath / 700) : 0;
    stand("flag", finish + QPointF(8, -12 - (raised * (poleHeight - 22))));
}

void RunPainter::paintTiles(const Moment& moment) {
    const Stage& stage = moment.run.stage;
    const int last = std::min(tileOf(qRound(view_.right())), stage.width() - 1);
    for (int x = tileOf(static_cast<int>(view_.left())); x <= last; ++x) {
        for (int y = 0; y < stage.height(); ++y) {
            const QString sprite = spriteOf(stage, {x, y}, moment.time);
            // A log is two tiles wide, and its right half is its left in a mirror.
            const bool rightHalf =
                stage.at({x, y}) == Tile::Log && stage.at({x - 1, y}) == Tile::Log;
            if (!sprite.isEmpty()) {
                stand(sprite, footOf({x, y}) - QPointF(0, liftOf({x, y}, moment)),
                      mirroredIf(rightHalf));
            }
        }
    }
}

void RunPainter::paintEnemies(const Moment& moment) {
    for (std::size_t i = 0; i < moment.run.enemies.size(); ++i) {
        const Enemy& enemy = moment.run.enemies[i];
        const qreal x = std::lerp(moment.before.enemies[i].patrol.x, enemy.patrol.x, moment.blend);
        if (!enemy.beaten) {
            const int frame = 1 + frameAt(moment.time, enemyFrameMilliseconds, 2);
            stand(QString("beetle%1").arg(frame),
                  {x + (tileSize / 2.0), qreal(enemy.patrol.y + tileSize)},
                  mirroredIf(enemy.direction < 0));
        }
    }
}

void RunPainter::paintHero(const Moment& moment) {
    const Hero& hero = moment.run.hero;
    const Qt::Orientations facing = mirroredIf(hero.facing < 0);
    const qreal seconds = kit::settings()->reducedMotion ? 0 : moment.aftermath / 1000;
    QPointF foot = heroFoot(moment);
    if (moment.run.status == Status::Caught) {
        foot.ry() += seconds * ((520 * seconds) - 260);
        stand("fox_jump", foot, facing | Qt::Vertical);
    } else if (moment.run.status == Status::Finished) {
        foot.ry() -= 12 * std::abs(std::sin(std::min(seconds, 1.2) / 0.4 * M_PI));
        stand(seconds < 1.2 ? "fox_jump" : "fox", foot, facing);
    } else if (!hero.grounded) {
        stand("fox_jump", foot, facing);
    } else if (hero.speed.x != 0) {
        stand(QString("fox_run") + "12"[frameAt(moment.time, strideMilliseconds, 2)], foot, facing);
    } else {
        stand("fox", foot, facing);
    }
}

void RunPainter::paintFlourishes(const Moment& moment) {
    for (const auto& [happening, start] : moment.flourishes) {
        const qreal age = (moment.time - start) / flourishMilliseconds;
        const QPointF corner = pointOf(happening.at);
        const QPointF foot = corner + QPointF(tileSize / 2.0, tileSize);
        const Happening::Kind kind = happening.kind;
        if (kind == Happening::Kind::Stomp) {
            stand("beetle1", foot + QPointF(0, age * ((150 * age) - 50)), Qt::Vertical);
        }
        if (kind == Happening::Kind::BlockCoin && age < 0.55) {
            stand(coinAt(moment.time * 2), foot - QPointF(0, 14 + (age * (150 - (220 * age)))));
        } else if (kind != Happening::Kind::Jump && kind != Happening::Kind::Bump) {
            const qreal above = kind == Happening::Kind::BlockCoin ? 10 : 0;
            write(QString::number(pointsEach), corner - QPointF(3, above + (18 * age)));
        }
    }
}

void RunPainter::paintScore(const Moment& moment) {
    const Run& run = moment.run;
    const auto figure = [&](const QString& icon, int value, int digits, qreal x) {
        stand(icon, {x, view_.top() + (icon == "coin1" ? 18 : 15)});
        write(QString("%1").arg(value, digits, 10, QChar('0')), {x + 9, view_.top() + 6});
    };
    figure("star", run.score(), 5, view_.left() + 14);
    figure("coin1", run.coins, 2, view_.center().x() - 9);
    figure(run.secondsLeft() > 30 ? "clock" : "clock_late", run.secondsLeft(), 3,
           view_.right() - 40);
}

void RunPainter::paintBoxes(const Run& run) {
    const auto outline = [&](const Box& box, const QColor& colour) {
        painter_->setPen(QPen(colour, std::max(1.0, scale_ / 2)));
        painter_->setBrush(faded(colour, 0.15));
        painter_->drawRect(QRectF(onScreen(pointOf({box.x, box.y})),
                                  onScreen(pointOf({box.right(), box.bottom()}))));
    };
    const Box hero = run.hero.box();
    for (const Cell tile :
         Box{hero.x - 24, hero.y - 24, hero.width + 48, hero.height + 48}.tiles()) {
        if (isSolid(run.stage.at(tile))) {
            outline({tile.x * tileSize, tile.y * tileSize, tileSize, tileSize}, Qt::white);
        }
    }
    for (const Enemy& enemy : run.enemies) {
        const Patrol& patrol = enemy.patrol;
        if (!enemy.beaten) {
            outline(
                {patrol.left, patrol.y + tileSize - 2, patrol.right - patrol.left + tileSize, 2},
                Qt::yellow);
            outline(enemy.box(), Qt::red);
        }
    }
    outline(hero, Qt::blue);
    // The line is as long as four ticks at this speed.
    const QPointF centre = pointOf(run.hero.at) + QPointF(hero.width, hero.height) / 2;
    painter_->setPen(QPen(Qt::blue, scale_));
    painter_->drawLine(onScreen(centre), onScreen(centre + (pointOf(run.hero.speed) * 4)));
}

} // namespace hexmarch::arcade::platformer
