#include "ui/board/art/figures.hpp"

#include <QPainter>

namespace hexmarch::board {
namespace {

/// Below these radii a unit is a dot, and then has no badges.
constexpr double leastFigureRadius = 6;
constexpr double leastBadgeRadius = 11;
/// On a smaller unit, two lines would hide the silhouette.
constexpr double leastHaloRadius = 22;

void paintDot(QPainter& painter, const Camera& camera, const Figure& figure) {
    const int side = std::max(2, qRound(camera.radius * 1.2));
    const QRect dot(camera.place(figure.pose.at).toPoint() - QPoint(side / 2, side / 2),
                    QSize(side, side));
    painter.fillRect(dot.adjusted(-1, -1, 1, 1), QColor(0x1d1622));
    painter.fillRect(dot, QColor(liveryOf(figure.piece->owner).colour));
}

void paintBody(QPainter& painter, Sprites& sprites, const Camera& camera, const Figure& figure) {
    const Piece* piece = figure.piece;
    const Pose& pose = figure.pose;
    const QPointF centre = camera.place(pose.at);
    const QPointF lifted = centre - QPointF(0, pose.lift * camera.radius);
    Art body{"units", piece->look, piece->owner, pose.facesLeft};
    if (pose.wrecked) {
        body.finish = Finish::Charred;
    } else {
        body.finish = piece->acted ? Finish::Spent : readyFinish(camera.radius);
        sprites.draw(painter, {"badges", piece->acted ? "base-spent" : "base", piece->owner},
                     centre, camera.radius);
    }
    sprites.draw(painter, body, lifted, camera.radius);
    if (pose.flash > 0) {
        body.finish = Finish::Flash;
        painter.setOpacity(pose.opacity * pose.flash);
        sprites.draw(painter, body, lifted, camera.radius);
    }
}

/// Draws the badges of one piece.
class Badger {
public:
    Badger(QPainter& painter, Sprites& sprites, const Camera& camera, const Figure& figure)
        : painter_(painter), sprites_(sprites), piece_(*figure.piece),
          centre_(camera.place(figure.pose.at)), radius_(camera.radius),
          // Badges shrink more slowly than hexes, to stay readable.
          size_(std::clamp(30.0, radius_, radius_ * 1.3)) {}

    void paint() {
        put("emblem", {-0.56, 0.52}, piece_.owner);
        if (piece_.hp < rules::fullHealth) {
            health();
        } else if (piece_.acted) {
            put("acted", {0.56, 0.52});
        }
        if (piece_.capture > 0) {
            capture();
        }
        // The rest queue down the left side.
        QPointF slot(-0.56, -0.56);
        const auto queue = [&](std::string_view name) {
            put(name, slot);
            slot += QPointF(slot.y() < -0.5 ? -0.16 : 0.0, 0.36);
        };
        if (piece_.load > 0) {
            queue(piece_.load > 1 ? "cargo-2" : "cargo-1");
        }
        if (piece_.guard) {
            queue("guard");
        }
        if (piece_.lowFuel) {
            queue("fuel");
        }
        if (piece_.lowAmmo) {
            queue("ammo");
        }
    }

private:
    void put(std::string_view name, QPointF place, int side = noSide, double nudge = 0) {
        sprites_.draw(painter_, {"badges", name, side},
                      centre_ + (place * radius_) + QPointF(nudge * size_, 0), size_);
    }

    void health() {
        static constexpr std::array<std::string_view, 10> digits{
            "digit-0", "digit-1", "digit-2", "digit-3", "digit-4",
            "digit-5", "digit-6", "digit-7", "digit-8", "digit-9"};
        const QPointF place(0.46, 0.55);
        const int hp = std::clamp(piece_.hp, 0, 99);
        put(hp > 60 ? "health-high" : hp > 30 ? "health-mid" : "health-low", place);
        if (hp >= 10) {
            put(digits[hp / 10], place, noSide, -0.125);
        }
        put(digits[hp % 10], place, noSide, hp >= 10 ? 0.125 : 0);
    }

    void capture() {
        const QPointF place(0.58, -0.5);
        put("capture", place, piece_.owner);
        const double ring = 0.215 * size_;
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(QPen(QColor(0xffd45e), 0.085 * size_, Qt::SolidLine, Qt::FlatCap));
        painter_.drawArc(
            QRectF(QPointF((centre_ + (place * radius_)).toPoint()) - QPointF(ring, ring),
                   QSizeF(2 * ring, 2 * ring)),
            90 * 16, -piece_.capture * 360 * 16 / 100);
        painter_.restore();
    }

    QPainter& painter_;
    Sprites& sprites_;
    const Piece& piece_;
    QPointF centre_;
    double radius_;
    double size_;
};

} // namespace

Pose restingPose(const Piece& piece, const hex::Shape& shape) {
    return {.at = hex::centreOf(piece.at), .facesLeft = 2 * piece.at.x > shape.width()};
}

std::vector<Figure> restingFigures(std::span<const Piece> pieces, const Camera& camera,
                                   double opacity) {
    std::vector<Figure> figures;
    for (const Piece& piece : pieces) {
        if (camera.shows(piece.at)) {
            figures.push_back({&piece, restingPose(piece, camera.shape)});
            figures.back().pose.opacity = opacity;
        }
    }
    return figures;
}

void house(std::span<Figure> figures, const hex::Grid<Tile>& tiles) {
    for (Figure& figure : figures) {
        const Hex at = figure.piece->at;
        figure.housed = tiles.contains(at) && rules::isProperty(tiles[at].terrain);
    }
}

void paintBodies(QPainter& painter, Sprites& sprites, const Camera& camera,
                 std::vector<Figure> figures) {
    if (camera.radius < leastFigureRadius) {
        for (const Figure& figure : figures) {
            paintDot(painter, camera, figure);
        }
        return;
    }
    for (const Figure& figure : figures) {
        if (figure.housed) {
            sprites.draw(painter, {"badges", "haze"}, camera.place(figure.pose.at), camera.radius);
        }
    }
    std::ranges::stable_sort(figures, {}, [](const Figure& figure) { return figure.pose.at.y; });
    for (const Figure& figure : figures) {
        painter.setOpacity(figure.pose.opacity);
        paintBody(painter, sprites, camera, figure);
    }
    painter.setOpacity(1);
}

void paintBadges(QPainter& painter, Sprites& sprites, const Camera& camera,
                 std::span<const Figure> figures) {
    for (const Figure& figure : figures) {
        if (camera.radius >= leastBadgeRadius && !figure.pose.wrecked) {
            painter.setOpacity(figure.pose.opacity);
            Badger(painter, sprites, camera, figure).paint();
        }
    }
    painter.setOpacity(1);
}

void paintFigures(QPainter& painter, Sprites& sprites, const Camera& camera,
                  const std::vector<Figure>& figures) {
    paintBodies(painter, sprites, camera, figures);
    paintBadges(painter, sprites, camera, figures);
}

Finish readyFinish(double radius) {
    return radius < leastHaloRadius ? Finish::Outlined : Finish::Haloed;
}

} // namespace hexmarch::board
