#include "ui/board/land/roads.hpp"

#include "core/base/random.hpp"
#include "ui/board/land/noise.hpp"

#include <QPainter>
#include <QPainterPath>

namespace hexmarch::board {
namespace {

using rules::Terrain;

constexpr double roadWidth = 0.44;
/// How much broader a yard is at its edges than a road.
constexpr double yardSpread = 0.4;

struct Network {
    /// One for each hex: Qt fills many small paths faster than one large one.
    std::vector<QPainterPath> roads;
    std::vector<QPainterPath> bridges;

    /// Triangles between three hexes of road, and hexes of road that lead nowhere.
    std::vector<QPolygonF> yards;
    std::vector<QPointF> piers;
};

/// How far, in radii, a road strays from its hex's centre. It runs true on to a bridge.
QPointF wanderOf(const Tiles& tiles, Hex at) {
    const auto isBridge = [&](Hex near) { return tileAt(tiles, near).terrain == Terrain::Bridge; };
    if (tileAt(tiles, at).terrain != Terrain::Road ||
        std::ranges::any_of(hex::neighbours(at), isBridge)) {
        return {};
    }
    Random dice(mix(at.x, at.y, 1));
    const int across = dice.between(-17, 17);
    return QPointF(across, dice.between(-15, 15)) / 100;
}

/// Where a road crosses into the next hex: half way between where it strays in the two.
QPointF wanderAtEdge(const Tiles& tiles, Hex at, QPointF edge) {
    const hex::Point centre = hex::centreOf(at);
    const Hex next = hex::hexAt({centre.x + (2 * edge.x()), centre.y + (2 * edge.y())});
    return (wanderOf(tiles, at) + wanderOf(tiles, next)) / 2;
}

/// A patch of road by itself.
QPolygonF clearingAt(const Camera& camera, Hex at) {
    Random dice(mix(at.x, at.y, 2));
    QPolygonF outline;
    for (int i = 0; i < 5; ++i) {
        const QPointF spoke = QLineF::fromPolar(dice.between(12, 42) / 100.0, 72 * i).p2();
        outline << camera.centreOf(at) + (QPointF(spoke.x(), 0.6 * spoke.y()) * camera.radius);
    }
    return outline;
}

/// A triangle of hexes, with its outline bent so that a wide yard has no ruled edge.
QPolygonF yardOver(const Camera& camera, const std::array<Hex, 3>& corners) {
    QPolygonF outline;
    for (int i = 0; i < 3; ++i) {
        const hex::Point from = hex::centreOf(corners[i]);
        const hex::Point to = hex::centreOf(corners[(i + 1) % 3]);
        for (const double t : {0.0, 0.25, 0.5, 0.75}) {
            const hex::Point place{std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
            const Noise noise = noiseAt(static_cast<float>(place.x), static_cast<float>(place.y));
            outline << camera.place(
                {place.x + (0.17 * noise.strayX), place.y + (0.17 * noise.strayY)});
        }
    }
    return outline;
}

void addHex(Network& network, const Tiles& tiles, const Camera& camera, Hex at) {
    const Terrain terrain = tiles[at].terrain;
    const Links links = roadLinks(tiles, at);
    if (links.none() && terrain != Terrain::Road) {
        return;
    }
    const QPointF centre = camera.centreOf(at);
    const std::array<Hex, 6> ring = hex::neighbours(at);
    const auto isRoad = [&](int i) { return tileAt(tiles, ring[i]).terrain == Terrain::Road; };
    // Each triangle belongs to its top hex.
    for (const int i : {2, 3}) {
        if (terrain == Terrain::Road && isRoad(i) && isRoad(i + 1)) {
            network.yards.push_back(yardOver(camera, {at, ring[i], ring[i + 1]}));
        }
    }
    if (links.none()) {
        network.yards.push_back(clearingAt(camera, at));
    }
    QPainterPath path;
    for (const Bend& bend : bendsOf(links)) {
        // A bridge reaches a little way on to each bank.
        const double reach = camera.radius * (terrain == Terrain::Bridge ? 1.04 : 1);
        const auto end = [&](QPointF edge) {
            return centre + ((edge + wanderAtEdge(tiles, at, edge)) * reach);
        };
        path.moveTo(end(bend.from));
        path.quadTo(centre + (wanderOf(tiles, at) * reach), end(bend.to));
        if (terrain == Terrain::Bridge) {
            for (const double t : {0.2, 0.5, 0.8}) {
                network.piers.push_back(centre + (bend.at(t) * reach));
            }
        }
    }
    (terrain == Terrain::Bridge ? network.bridges : network.roads).push_back(path);
}

void strokeAll(QPainter& painter, const std::vector<QPainterPath>& paths, const QPen& pen,
               QPointF offset = {}) {
    for (const QPainterPath& path : paths) {
        painter.strokePath(path.translated(offset), pen);
    }
}

void paintBridges(QPainter& painter, const Network& network, double radius) {
    const auto band = [&](const QColor& colour, double width, QPointF offset = {}) {
        strokeAll(painter, network.bridges,
                  QPen(colour, width * radius, Qt::SolidLine, Qt::FlatCap), offset * radius);
    };
    band(QColor(14, 44, 70, 80), 0.62, {0.06, 0.24});
    for (const QPointF pier : network.piers) {
        const QRectF block(pier + (QPointF(-0.1, -0.1) * radius), QSizeF(0.2, 0.62) * radius);
        painter.setPen(QPen(QColor(255, 255, 255, 130), 0.04 * radius));
        painter.setBrush(QColor(0x756a5e));
        painter.drawRoundedRect(block, 0.05 * radius, 0.05 * radius);
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(
            QRectF(pier + (QPointF(-0.41, -0.04) * radius), QSizeF(0.82, 0.16) * radius),
            0.05 * radius, 0.05 * radius);
    }
    band(QColor(0x3a302c), 0.76, {0, 0.09});
    band(QColor(0x3a302c), 0.76);
    band(QColor(0xf1e9d6), 0.68);
    band(QColor(0x4a382a), 0.55);
    // The deck runs on past the ends, over the walls' edges.
    strokeAll(painter, network.bridges,
              QPen(QColor(0xa9794a), 0.48 * radius, Qt::SolidLine, Qt::SquareCap));
    if (radius >= 14) {
        QPen planks(QColor(0x7a5434), 0.48 * radius, Qt::SolidLine, Qt::FlatCap);
        planks.setDashPattern({0.06, 0.3});
        strokeAll(painter, network.bridges, planks);
    }
}

} // namespace

void paintRoads(QPainter& painter, Sprites& sprites, const Tiles& tiles, const Camera& camera) {
    Network network;
    camera.forEachVisible([&](Hex at) {
        if (camera.shows(at) || tiles[at].terrain == Terrain::Road) {
            addHex(network, tiles, camera, at);
        }
    });
    const double radius = camera.radius;
    // Qt works out the whole outline of a stroke before it finds that none of it shows.
    const QRectF near = QRectF({}, camera.size) + (QMarginsF() + (0.6 * radius) + 2);
    const auto hidden = [&](const auto& shape) {
        return !near.intersects(shape.boundingRect() + (QMarginsF() + 1));
    };
    std::erase_if(network.roads, hidden);
    std::erase_if(network.yards, hidden);
    const auto coat = [&](const QBrush& colour, double width) {
        QPen pen(colour, width * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        strokeAll(painter, network.roads, pen);
        pen.setWidthF((width + yardSpread) * radius);
        painter.setPen(pen);
        painter.setBrush(colour);
        for (const QPolygonF& yard : network.yards) {
            painter.drawPolygon(yard);
        }
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // A whole radius makes the paving a whole number of pixels, so that it tiles.
    const QBrush paving(sprites.image({"terrain", "paving"}, std::round(radius)));
    painter.setBrushOrigin(camera.origin);
    if (radius >= 14) {
        coat(QColor(0x8c9c55), roadWidth + 0.26);
        coat(QColor(0x9c9a60), roadWidth + 0.15);
    }
    coat(QColor(0x85744e), roadWidth + 0.05);
    coat(paving, roadWidth);
    paintBridges(painter, network, radius);
    painter.restore();
}

} // namespace hexmarch::board
