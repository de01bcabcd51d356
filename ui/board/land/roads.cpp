#include "ui/board/land/roads.hpp"

#include <QPainter>
#include <QPainterPath>

namespace hexmarch::board {
namespace {

using rules::Terrain;

constexpr double roadWidth = 0.42;
constexpr QRgb roadSurface = 0xd8c69e;

struct Network {
    /// One for each hex: Qt fills many small paths faster than one large one.
    std::vector<QPainterPath> roads;
    std::vector<QPainterPath> bridges;
    /// Those of both that get a line down the middle.
    std::vector<QPainterPath> marked;
    /// Triangles between three hexes of road.
    std::vector<QPolygonF> yards;
    std::vector<QPointF> piers;
};

void addHex(Network& network, const Tiles& tiles, const Camera& camera, Hex at) {
    const Terrain terrain = tiles[at].terrain;
    const Links links = roadLinks(tiles, at);
    if (links.none() && terrain != Terrain::Road) {
        return;
    }
    const QPointF centre = camera.centreOf(at);
    const std::array<Hex, 6> ring = hex::neighbours(at);
    const auto isRoad = [&](int i) { return tileAt(tiles, ring[i % 6]).terrain == Terrain::Road; };
    bool inYard = false;
    for (int i = 0; i < 6 && terrain == Terrain::Road; ++i) {
        if (isRoad(i) && isRoad(i + 1)) {
            inYard = true;
            // Each triangle belongs to its top hex.
            if (i == 2 || i == 3) {
                network.yards.emplace_back(
                    QList{centre, camera.centreOf(ring[i]), camera.centreOf(ring[i + 1])});
            }
        }
    }
    std::vector<Bend> bends = bendsOf(links);
    if (bends.empty()) {
        bends.push_back({edgeMiddle(1) / 2, edgeMiddle(4) / 2});
    }
    QPainterPath path;
    for (const Bend& bend : bends) {
        // A bridge reaches a little way on to each bank.
        const double reach = camera.radius * (terrain == Terrain::Bridge ? 1.04 : 1);
        path.moveTo(centre + (bend.from * reach));
        path.quadTo(centre, centre + (bend.to * reach));
        if (terrain == Terrain::Bridge) {
            for (const double t : {0.2, 0.5, 0.8}) {
                network.piers.push_back(centre + (bend.at(t) * reach));
            }
        }
    }
    (terrain == Terrain::Bridge ? network.bridges : network.roads).push_back(path);
    if (!inYard && !rules::isProperty(terrain) && links.count() == 2) {
        network.marked.push_back(path);
    }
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
    band(QColor(14, 44, 70, 80), 0.62, {0.13, 0.26});
    for (const QPointF pier : network.piers) {
        const QRectF block(pier + (QPointF(-0.1, -0.1) * radius), QSizeF(0.2, 0.62) * radius);
        painter.setPen(QPen(QColor(255, 255, 255, 130), 0.04 * radius));
        painter.setBrush(QColor(0x756a5e));
        painter.drawRoundedRect(block, 0.05 * radius, 0.05 * radius);
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(QRectF(pier + (QPointF(-0.41, -0.04) * radius),
                                       QSizeF(0.82, 0.16) * radius),
                                0.05 * radius, 0.05 * radius);
    }
    band(QColor(0x4f463f), 0.68, {0, 0.1});
    band(QColor(0x93877a), 0.64, {0, 0.07});
    band(QColor(0x5b5148), 0.68);
    band(QColor(0xf1e9d6), 0.63);
    band(QColor(0x85775f), 0.48);
    band(QColor(0xcdbb95), 0.42, {0.01, 0.015});
}

} // namespace

void paintRoads(QPainter& painter, const Tiles& tiles, const Camera& camera) {
    Network network;
    camera.forEachVisible([&](Hex at) {
        if (camera.shows(at) || tiles[at].terrain == Terrain::Road) {
            addHex(network, tiles, camera, at);
        }
    });
    const double radius = camera.radius;
    const auto coat = [&](const QColor& colour, double width) {
        const QPen pen(colour, width * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        strokeAll(painter, network.roads, pen);
        painter.setPen(pen);
        painter.setBrush(colour);
        for (const QPolygonF& yard : network.yards) {
            painter.drawPolygon(yard);
        }
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    coat(QColor(0x8f8c58), roadWidth + 0.13);
    if (radius >= 14) {
        coat(QColor(0xbda97f), roadWidth + 0.05);
    }
    coat(QColor(roadSurface), roadWidth - 0.03);
    paintBridges(painter, network, radius);
    if (radius >= 14) {
        QPen line(QColor(255, 250, 232, 210), 0.04 * radius, Qt::SolidLine, Qt::FlatCap);
        line.setDashPattern({5.4, 5.4});
        line.setDashOffset(8.1);
        strokeAll(painter, network.marked, line);
    }
    painter.restore();
}

} // namespace hexmarch::board
