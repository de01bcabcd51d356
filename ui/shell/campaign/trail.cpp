#include "ui/shell/campaign/trail.hpp"

#include "ui/kit/icons.hpp"
#include "ui/shell/campaign/medals.hpp"

#include <QPainter>

namespace hexmarch::shell {
namespace {

struct TrailStop {
    hex::Hex at;
    io::Medal medal;
    bool open;
};

void paintWay(QPainter& painter, QPointF from, QPointF to, double size, bool walked) {
    const QLineF way(from, to);
    const int dots = std::max(2, qRound(way.length() / (size * 0.75)));
    painter.setPen(QPen(QColor(43, 30, 16, walked ? 255 : 150), 1.5));
    painter.setBrush(walked ? kit::colour::accent : QColor(244, 233, 214, 190));
    for (int dot = 1; dot < dots; ++dot) {
        const double radius = size * (walked ? 0.22 : 0.16);
        painter.drawEllipse(way.pointAt(static_cast<double>(dot) / dots), radius, radius);
    }
}

void paintStop(QPainter& painter, QPointF centre, double size, const TrailStop& stop, int number,
               bool chosen) {
    const double radius = size * (chosen ? 1.3 : 1);
    const auto hexagon = [&](double scale) {
        return board::Camera{.radius = radius * scale, .origin = centre}.outlineOf({});
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 90));
    painter.drawPolygon(hexagon(1.1).translated(1, 3));
    painter.setPen(QPen(chosen      ? Qt::white
                        : stop.open ? kit::colour::accent
                                    : kit::colour::disabled,
                        chosen ? 3 : 2));
    const bool next = stop.open && stop.medal == io::Medal::None;
    painter.setBrush(next ? kit::colour::accent : kit::colour::window);
    painter.drawPolygon(hexagon(1));

    const QRectF face(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    if (stop.open) {
        QFont digits = kit::font(kit::Role::Heading);
        digits.setPixelSize(qRound(radius));
        painter.setFont(digits);
        painter.setPen(next ? kit::colour::ink : kit::colour::text);
        painter.drawText(face, Qt::AlignCenter, QString::number(number));
    } else {
        const double inset = radius * 0.45;
        kit::icon("lock", kit::colour::muted)
            .paint(&painter, face.adjusted(inset, inset, -inset, -inset).toRect());
    }
    if (stop.medal != io::Medal::None) {
        const int star = qRound(size * 0.75);
        const QPointF row = centre - QPointF(0, radius + (star * 0.55));
        painter.setPen(Qt::NoPen);
        painter.setBrush(kit::colour::well);
        painter.drawRoundedRect(
            QRectF(row - QPointF(star * 1.75, star * 0.62), QSizeF(star * 3.5, star * 1.24)), 6, 6);
        Medals::paintStars(painter, row, star, stop.medal);
    }
}

} // namespace

board::Scene sceneOfCampaign(const io::Campaign& campaign, const io::Progress& progress) {
    board::Scene scene = board::sceneOf(rules::Map{.terrain = campaign.terrain}, {});
    for (const io::Mission& mission : campaign.missions) {
        const bool won = progress.medalOf(mission) != io::Medal::None;
        const auto holder = static_cast<std::int8_t>(won                   ? mission.hero()
                                                     : mission.hero() == 0 ? 1
                                                                           : 0);
        scene.shape().forEachWithin(mission.at, 1, [&](hex::Hex near) {
            if (rules::isProperty(scene.tiles[near].terrain)) {
                scene.tiles[near].owner = holder;
            }
        });
    }
    return scene;
}

board::Layer trailLayer(const io::Campaign& campaign, const io::Progress& progress, int chosen) {
    std::vector<TrailStop> stops;
    stops.reserve(campaign.missions.size());
    for (int i = 0; i < std::ssize(campaign.missions); ++i) {
        stops.push_back({campaign.missions[i].at, progress.medalOf(campaign.missions[i]),
                         progress.isOpen(campaign, i)});
    }
    return {board::Level::Top, [stops, chosen](QPainter& painter, const board::Camera& camera) {
                const double size = std::clamp(camera.radius * 0.85, 14.0, 30.0);
                for (int i = 1; i < std::ssize(stops); ++i) {
                    paintWay(painter, camera.centreOf(stops[i - 1].at),
                             camera.centreOf(stops[i].at), size,
                             stops[i - 1].medal != io::Medal::None);
                }
                for (int i = 0; i < std::ssize(stops); ++i) {
                    paintStop(painter, camera.centreOf(stops[i].at), size, stops[i], i + 1,
                              i == chosen);
                }
            }};
}

} // namespace hexmarch::shell
