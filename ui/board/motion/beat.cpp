#include "ui/board/motion/beat.hpp"

#include "ui/board/motion/effects.hpp"
#include "ui/board/sides.hpp"

#include <QCoreApplication>

#include <cmath>
#include <numbers>

namespace hexmarch::board {
namespace {

namespace event = rules::event;

constexpr QColor harmColour{0xff, 0xe0, 0x66};
constexpr QColor helpColour{0xa8, 0xf0, 0x96};
constexpr QColor alarmColour{0xff, 0x9c, 0x7a};

hex::Point between(Hex from, Hex to, double t) {
    const hex::Point a = hex::centreOf(from);
    const hex::Point b = hex::centreOf(to);
    return {std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t)};
}

std::optional<bool> leftwards(Hex from, Hex to) {
    return from.x == to.x ? std::nullopt : std::optional(to.x < from.x);
}

double hop(double t) {
    return std::abs(std::sin(t * std::numbers::pi));
}

/// One function for each event that can be seen.
class Choreographer {
    Q_DECLARE_TR_FUNCTIONS(Choreographer)

public:
    using Shown = std::optional<Beat>;

    explicit Choreographer(const rules::State& state) : state_(state) {}

    Shown operator()(const event::Stepped& step) const {
        const rules::Unit* unit = state_.unit(step.unit);
        const bool marches = unit && state_.typeOf(*unit).captures;
        return Beat{.milliseconds = marches ? 150 : 115,
                    .focus = {step.from, step.to},
                    .actor = step.unit,
                    .turnsLeft = leftwards(step.from, step.to),
                    .pose = [=](Pose& pose, double t) {
                        pose.at = between(step.from, step.to, t);
                        pose.lift = hop(2 * t) * (marches ? 0.09 : 0.02);
                    }};
    }

    Shown operator()(const event::Fired& shot) const {
        const rules::Unit* unit = state_.unit(shot.unit);
        const Weapon weapon = weaponOf(unit ? state_.typeOf(*unit).look : "artillery");
        const int range = distance(shot.from, shot.target);
        return Beat{.milliseconds =
                        (weapon == Weapon::Shell ? 150 : 260) + (50 * std::min(range, 8)),
                    .focus = {shot.target, shot.from},
                    .actor = shot.unit,
                    .turnsLeft = leftwards(shot.from, shot.target),
                    .pose =
                        [=](Pose& pose, double t) {
                            const double recoil = 0.07 * hop(std::min(1.0, t * 1.6));
                            pose.at = between(shot.from, shot.target, -recoil / std::max(range, 1));
                        },
                    .effect =
                        [=](QPainter& painter, const Camera& camera, double t) {
                            paintShot(painter, camera, weapon, shot.from, shot.target, t);
                        }};
    }

    Shown operator()(const event::Damaged& hit) const {
        const rules::Unit* unit = state_.unit(hit.unit);
        return Beat{.milliseconds = 440,
                    .focus = {hit.at},
                    .actor = hit.unit,
                    .resultFirst = unit && unit->hp > hit.damage,
                    .pose =
                        [](Pose& pose, double t) {
                            pose.flash = std::max(0.0, 1 - (t * 3));
                            pose.at.x += 0.09 * std::sin(t * 32) * std::max(0.0, 1 - (t * 2));
                        },
                    .effect =
                        [=](QPainter& painter, const Camera& camera, double t) {
                            paintSparks(painter, camera, hit.at, std::min(1.0, t * 1.7));
                        },
                    .text = QString("−%1").arg(hit.damage),
                    .textColour = harmColour};
    }

    Shown operator()(const event::Destroyed& loss) const {
        if (loss.how == event::Loss::WithCarrier || loss.how == event::Loss::Disbanded) {
            return {};
        }
        return Beat{.milliseconds = 720,
                    .focus = {loss.at},
                    .actor = loss.unit,
                    .pose =
                        [](Pose& pose, double t) {
                            pose.wrecked = t > 0.1;
                            pose.opacity = std::min(1.0, (1 - t) * 3);
                        },
                    .effect = [=](QPainter& painter, const Camera& camera,
                                  double t) { paintBlaze(painter, camera, loss.at, t); },
                    .text = loss.how == event::Loss::OutOfFuel ? tr("Out of fuel") : QString(),
                    .textColour = alarmColour};
    }

    Shown operator()(const event::Besieged& siege) const {
        const rules::Unit* unit = state_.unit(siege.unit);
        const double needed = state_.rules().capturePoints;
        if (!unit || siege.points >= needed) {
            return {};
        }
        return Beat{.milliseconds = 440,
                    .focus = {siege.at},
                    .actor = siege.unit,
                    .pose = [](Pose& pose, double t) { pose.lift = 0.14 * hop(2 * t); },
                    .effect =
                        [=, side = unit->owner,
                         from = unit->capture](QPainter& painter, const Camera& camera, double t) {
                            const double points =
                                std::lerp(from, siege.points, std::min(1.0, 1.5 * t));
                            paintFlag(painter, camera, siege.at, side, points / needed, t);
                        }};
    }

    Shown operator()(const event::Captured& capture) const {
        if (!capture.owner) {
            return {};
        }
        return Beat{.milliseconds = 680,
                    .focus = {capture.at},
                    .resultFirst = true,
                    .effect = [=](QPainter& painter, const Camera& camera, double t) {
                        paintRipple(painter, camera, capture.at, sideTextColour(capture.owner), t);
                        paintFlag(painter, camera, capture.at, *capture.owner,
                                  std::min(1.0, 0.4 + (1.2 * t)), t);
                    }};
    }

    Shown operator()(const event::Unloaded& drop) const {
        return Beat{.milliseconds = 240,
                    .focus = {drop.to},
                    .actor = drop.unit,
                    .turnsLeft = leftwards(drop.from, drop.to),
                    .resultFirst = true,
                    .pose = [=](Pose& pose, double t) {
                        pose.at = between(drop.from, drop.to, t);
                        pose.lift = 0.3 * hop(t);
                        pose.opacity = std::min(1.0, 3 * t);
                    }};
    }

    Shown operator()(const event::Boarded& boarding) const {
        return fadeOut(boarding.unit, boarding.at);
    }
    Shown operator()(const event::Joined& join) const { return fadeOut(join.unit, join.at); }
    Shown operator()(const event::Built& built) const { return dropIn(built.unit, 260); }
    Shown operator()(const event::Arrived& arrival) const { return dropIn(arrival.unit, 160); }

    Shown operator()(const event::Ambushed& ambush) const {
        return say(ambush.at, tr("Ambush!"), alarmColour, 650);
    }
    Shown operator()(const event::Roused& roused) const {
        return say(roused.at, "!", alarmColour, 320);
    }
    Shown operator()(const event::Serviced& service) const {
        return service.health > 0
                   ? say(service.at, QString("+%1").arg(service.health), helpColour, 320)
                   : Shown();
    }
    Shown operator()(const event::FuelBurnt& burn) const {
        return burn.low ? say(burn.at, tr("Low fuel"), alarmColour, 520) : Shown();
    }

    template <class Other>
    Shown operator()(const Other& /*event*/) const {
        return {};
    }

private:
    static Shown say(Hex at, const QString& text, const QColor& colour, int milliseconds) {
        return Beat{.milliseconds = milliseconds,
                    .focus = {at},
                    .resultFirst = true,
                    .text = text,
                    .textColour = colour};
    }

    static Shown fadeOut(rules::UnitId unit, Hex at) {
        return Beat{.milliseconds = 160,
                    .focus = {at},
                    .actor = unit,
                    .pose = [](Pose& pose, double t) { pose.opacity = 1 - t; }};
    }

    static Shown dropIn(const rules::Unit& unit, int milliseconds) {
        if (unit.aboard()) {
            return {};
        }
        return Beat{
            .milliseconds = milliseconds,
            .focus = {unit.at},
            .actor = unit.id,
            .resultFirst = true,
            .pose =
                [](Pose& pose, double t) {
                    pose.lift = 0.6 * (1 - t) * (1 - t);
                    pose.opacity = std::min(1.0, 2.5 * t);
                },
            .effect = [at = unit.at](QPainter& painter, const Camera& camera,
                                     double t) { paintRipple(painter, camera, at, Qt::white, t); }};
    }

    const rules::State& state_;
};

} // namespace

Frame Beat::frameAt(double t, const Stage& stage, bool reducedMotion) const {
    Frame frame;
    const std::vector<Piece>& pieces = stage.scene().pieces;
    if (const auto piece = std::ranges::find(pieces, actor, &Piece::id);
        piece != pieces.end() && pose && !reducedMotion) {
        frame.actor = actor;
        frame.pose = stage.poseOf(*piece);
        pose(frame.pose, t);
    }
    frame.effect = [beat = *this, t, reducedMotion](QPainter& painter, const Camera& camera) {
        if (beat.effect && !reducedMotion) {
            beat.effect(painter, camera, t);
        }
        if (!beat.text.isEmpty()) {
            paintFloatingText(painter, camera, beat.focus.front(), beat.text, beat.textColour,
                              reducedMotion ? 0.5 : t);
        }
    };
    return frame;
}

std::optional<Beat> beatOf(const rules::Event& event, const rules::State& state) {
    return std::visit(Choreographer(state), event);
}

} // namespace hexmarch::board
