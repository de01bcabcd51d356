#include "ui/board/motion/effects.hpp"

#include "core/base/random.hpp"
#include "ui/board/art/sprites.hpp"
#include "ui/board/layers/stamp.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace hexmarch::board {
namespace {

/// How far `t` has come from `start` to `end`, from 0 to 1.
double phase(double t, double start, double end) {
    return std::clamp((t - start) / (end - start), 0.0, 1.0);
}

double easeOut(double t) {
    return 1 - ((1 - t) * (1 - t));
}

void drawEffect(QPainter& painter, std::string_view name, QPointF centre, double radius,
                double opacity = 1, double degrees = 0) {
    if (opacity <= 0 || radius <= 0) {
        return;
    }
    painter.save();
    painter.setOpacity(std::min(opacity, 1.0));
    painter.translate(centre);
    painter.rotate(degrees);
    drawArt(painter, {"effects", name}, {}, radius);
    painter.restore();
}

} // namespace

Weapon weaponOf(std::string_view look) {
    if (look == "infantry" || look == "recon" || look == "anti_air") {
        return Weapon::Bullets;
    }
    if (look == "artillery" || look == "battleship") {
        return Weapon::Lobbed;
    }
    if (look == "bazooka" || look == "rocket" || look == "gunship" || look == "fighter") {
        return Weapon::Missile;
    }
    return look == "bomber" ? Weapon::Bomb : Weapon::Shell;
}

void paintShot(QPainter& painter, const Camera& camera, Weapon weapon, Hex from, Hex to, double t) {
    const double radius = camera.radius;
    const QPointF rise(0, -0.2 * radius);
    const QLineF aim(camera.centreOf(from) + rise, camera.centreOf(to) + rise);
    const bool arcs = weapon == Weapon::Lobbed || weapon == Weapon::Bomb || distance(from, to) > 1;
    const double start = from == to ? 0 : 0.55 * radius / aim.length();
    const auto placeAt = [&](double flown) {
        return aim.pointAt(std::lerp(start, 1.0, flown)) -
               QPointF(0, arcs ? aim.length() * flown * (1 - flown) : 0);
    };
    const auto headingAt = [&](double flown) {
        return -QLineF(placeAt(flown), placeAt(flown + 0.01)).angle();
    };
    const int rounds = weapon == Weapon::Bullets ? 4 : 1;
    for (int round = 0; round < rounds; ++round) {
        const double fired = 0.18 * round;
        const double flown = phase(t, fired, 1 - (0.18 * (rounds - 1 - round)));
        if (t < fired || flown >= 1) {
            continue;
        }
        if (weapon == Weapon::Missile || weapon == Weapon::Lobbed) {
            for (int puff = 1; puff <= 6 && flown > 0.06 * puff; ++puff) {
                drawEffect(painter, "smoke", placeAt(flown - (0.06 * puff)),
                           radius * (0.16 + (0.04 * puff)), 0.8 - (0.11 * puff));
            }
        }
        if (weapon != Weapon::Bomb) {
            drawEffect(painter, "muzzle", placeAt(0), radius * (rounds > 1 ? 0.6 : 1),
                       2 - (flown * 5), headingAt(0));
        }
        static constexpr std::array<std::string_view, 5> names{"tracer", "shell", "shell",
                                                               "missile", "bomb"};
        drawEffect(painter, names[static_cast<int>(weapon)], placeAt(flown), radius * 1.35, 1,
                   headingAt(flown));
    }
}

void paintSparks(QPainter& painter, const Camera& camera, Hex at, double t) {
    const QPointF centre = camera.centreOf(at) - QPointF(0, 0.15 * camera.radius);
    drawEffect(painter, "burst", centre, camera.radius * (0.4 + (0.5 * easeOut(t))), 2 - (2.4 * t));
    Random dice(mix(at.x, at.y));
    for (int spark = 0; spark < 8; ++spark) {
        const int degrees = (45 * spark) + dice.below(30);
        const double flown = camera.radius * easeOut(t) * dice.between(60, 110) / 100;
        drawEffect(painter, "tracer", centre + QLineF::fromPolar(flown, -degrees).p2(),
                   camera.radius * 0.6, 1.6 * (1 - t), degrees);
    }
}

void paintBlaze(QPainter& painter, const Camera& camera, Hex at, double t) {
    const double radius = camera.radius;
    const QPointF centre = camera.centreOf(at);
    Random dice(mix(at.x, at.y));
    for (int puff = 0; puff < 6; ++puff) {
        const double age = phase(t, 0.1 + (0.08 * puff), 0.6 + (0.08 * puff));
        const QPointF drift((dice.between(-30, 30) / 100.0) + (0.3 * age), -0.2 - (1.1 * age));
        drawEffect(painter, "soot", centre + (drift * radius), radius * (0.35 + (0.45 * age)),
                   std::sin(age * std::numbers::pi));
    }
    for (const double x : {-0.3, 0.28, 0.0}) {
        const double flicker = 1 + (0.15 * std::sin((t * 45) + (x * 20)));
        drawEffect(painter, "flame", centre + (QPointF(x, 0.25 - std::abs(x / 3)) * radius),
                   radius * (0.8 - std::abs(x)) * flicker * (1 - phase(t, 0.6, 0.95)));
    }
    const double blast = phase(t, 0, 0.42);
    drawEffect(painter, "explosion", centre - QPointF(0, radius * 0.3 * blast),
               radius * (0.45 + (0.85 * easeOut(blast))), 3 * (1 - blast));
    if (blast < 1) {
        paintSparks(painter, camera, at, blast);
    }
}

void paintFlag(QPainter& painter, const Camera& camera, Hex at, int side, double height, double t) {
    const double radius = std::max(camera.radius, 18.0);
    const QPointF foot = camera.centreOf(at) + (QPointF(0.55, 0.2) * camera.radius);
    painter.save();
    painter.setOpacity(std::min({1.0, t * 10, (1 - t) * 10}));
    drawArt(painter, {"effects", "pole"}, foot, radius);
    painter.translate(foot - QPointF(0, radius * std::lerp(0.3, 1.4, height)));
    painter.shear(0, 0.08 * std::sin(t * 14));
    drawArt(painter, {"effects", "flag", side}, {}, radius);
    painter.restore();
}

void paintRipple(QPainter& painter, const Camera& camera, Hex at, const QColor& colour, double t) {
    const double reach = camera.radius * (0.6 + (0.9 * easeOut(t)));
    painter.save();
    painter.setOpacity(1 - t);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, camera.radius * 0.14 * (1.2 - t)));
    painter.drawEllipse(camera.centreOf(at) + QPointF(0, 0.3 * camera.radius), reach, reach * 0.6);
    painter.restore();
}

void paintFloatingText(QPainter& painter, const Camera& camera, Hex at, const QString& text,
                       const QColor& colour, double t) {
    const int pixelSize = kit::scaled(std::clamp(qRound(camera.radius * 0.62), 15, 34));
    const QPointF place =
        camera.centreOf(at) - QPointF(0, camera.radius * (0.5 + (0.6 * easeOut(t))));
    painter.save();
    painter.setOpacity(1 - phase(t, 0.8, 1));
    put(painter, outlinedText(camera, text, colour, pixelSize),
        {place.x(), std::max<double>(place.y(), pixelSize)});
    painter.restore();
}

} // namespace hexmarch::board
