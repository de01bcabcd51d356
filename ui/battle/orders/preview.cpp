#include "ui/battle/orders/preview.hpp"

#include "core/rules/legal.hpp"
#include "ui/battle/orders/march.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/layers.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

namespace hexmarch::battle {
namespace {

const QColor targetRed(255, 96, 72);

const rules::Unit& passengerOf(const Selection& selection, const rules::Order& unload) {
    return unload.cargo ? *selection.known().unit(*unload.cargo)
                        : *selection.known().cargoOf(selection.unit()).front();
}

board::Piece ghostOf(const rules::Unit& unit, Hex at, const rules::Ruleset& rules) {
    board::Piece ghost = board::pieceOf(unit, rules);
    ghost.at = at;
    ghost.capture = 0;
    ghost.acted = false;
    return ghost;
}

} // namespace

void Preview::showSelection(const Selection& selection) {
    clear();
    const rules::Unit& unit = selection.unit();
    const rules::UnitType& type = selection.known().typeOf(unit);
    board_.setLayer("battle/hand/reach",
                    board::regionLayer(selection.reachable(), board::reachStyle()));
    if (type.indirect() && type.armed()) {
        std::vector<Hex> range;
        hex::forEachWithin(unit.at, type.maxRange, [&](Hex at) {
            if (rules::inRange(type, unit.at, at)) {
                range.push_back(at);
            }
        });
        board_.setLayer("battle/hand/range", board::regionLayer(range, board::rangeStyle()));
    }
    board_.setLayer("battle/hand/unit", board::regionLayer({unit.at}, {.colour = QColor(0xffe27a),
                                                                       .wash = 0.7,
                                                                       .outline = Qt::NoPen}));
    std::vector<board::Marker> markers{{unit.at, board::Mark::Outline, kit::colour::accent}};
    for (const Hex target : selection.targets()) {
        markers.push_back({target, board::Mark::Target, targetRed});
    }
    board_.setLayer("battle/hand/markers", board::markerLayer(std::move(markers)));
}

void Preview::showStrikeRange(const rules::State& known, const rules::Unit& unit) {
    clear();
    std::vector<Hex> hexes;
    const auto add = [&](Hex at) { hexes.push_back(at); };
    rules::forEachThreatened(known, unit, add);
    if (hexes.empty()) {
        rules::reachAmongKnown(known, unit).forEach(add);
        board_.setLayer("battle/hand/reach", board::regionLayer(hexes, board::reachStyle()));
    } else {
        board_.setLayer("battle/hand/strike", board::regionLayer(hexes, board::dangerStyle()));
    }
    board_.setLayer("battle/hand/markers", board::markerLayer({{unit.at, board::Mark::Outline}}));
}

void Preview::showDropZones(const Selection& selection, const std::vector<rules::Order>& unloads) {
    clear();
    const Hex stop = unloads.front().to;
    std::vector<Hex> zones;
    zones.reserve(unloads.size());
    for (const rules::Order& unload : unloads) {
        zones.push_back(unload.target);
    }
    board_.setLayer("battle/hand/drops", board::regionLayer(zones, board::reachStyle()));
    if (stop != selection.unit().at) {
        board_.setLayer(
            "battle/hand/carrier",
            board::ghostLayer({ghostOf(selection.unit(), stop, selection.known().rules())}, 0.8));
    }
}

void Preview::showOrder(const Selection& selection, const rules::Order& order) {
    clearHover();
    const rules::State& known = selection.known();
    const rules::Unit& unit = selection.unit();
    const bool attack = order.action == rules::Action::Attack;
    const bool unload = order.action == rules::Action::Unload;
    std::vector<board::Piece> ghosts;
    if (!order.path.empty()) {
        const QString cost = QString::number(selection.costOf(order.path));
        board_.setLayer("battle/hover/route",
                        board::arrowLayer({{.from = unit.at, .route = order.path, .label = cost}}));
        if (attack) {
            ghosts.push_back(ghostOf(unit, order.to, known.rules()));
        }
    }
    if (unload) {
        ghosts.push_back(ghostOf(passengerOf(selection, order), order.target, known.rules()));
    }
    board_.setLayer("battle/hover/ghost", board::ghostLayer(std::move(ghosts)));
    if (attack) {
        const rules::Order best = *selection.bestAttackOn(order.target);
        if (selection.forecast(best) != selection.forecast(order)) {
            board_.setLayer(
                "battle/hover/best",
                board::markerLayer({{best.to, board::Mark::Ring, kit::colour::good, tr("best")}}));
        }
    }
    if (const QString words = outcome(selection, order); !words.isEmpty()) {
        const Hex at = attack || unload ? order.target : order.to;
        // It keeps off the hex that the unit acts from.
        const bool below = hex::centreOf(order.to).y < hex::centreOf(at).y;
        board_.setLayer(
            "battle/hover/label",
            board::labelLayer({{at, words, attack ? targetRed : kit::colour::accent, below}}));
    }
}

QString Preview::outcome(const Selection& selection, const rules::Order& order) {
    const rules::State& known = selection.known();
    const rules::Unit& unit = selection.unit();
    QStringList lines;
    if (order.action == rules::Action::Attack) {
        const rules::Forecast result = selection.forecast(order);
        lines << (result.damage == known.unitAt(order.target)->hp ? tr("Deals %1 and destroys it")
                                                                  : tr("Deals %1"))
                     .arg(result.damage);
        if (result.counter == 0) {
            lines << tr("No return fire");
        } else {
            lines << (result.counter >= unit.hp ? tr("Takes %1 and is lost") : tr("Takes %1"))
                         .arg(result.counter);
        }
    } else if (order.action != rules::Action::Wait) {
        lines << caption(selection, order);
    }
    rules::Unit after = unit;
    after.fuel -= selection.costOf(order.path);
    if (!order.path.empty() && board::pieceOf(after, known.rules()).lowFuel) {
        lines << tr("Fuel left: %1").arg(after.fuel);
    }
    return lines.join('\n');
}

QString Preview::caption(const Selection& selection, const rules::Order& order) {
    const rules::State& known = selection.known();
    const rules::Unit& unit = selection.unit();
    const auto name = [&](const rules::Unit& other) { return Wording::tag(known, other); };
    switch (order.action) {
    case rules::Action::Attack: {
        const rules::Forecast result = selection.forecast(order);
        return tr("Attack %1: deals %2, takes %3")
            .arg(name(*known.unitAt(order.target)), QString::number(result.damage),
                 QString::number(result.counter));
    }
    case rules::Action::Capture: {
        const int left = known.rules().capturePoints - (order.to == unit.at ? unit.capture : 0);
        const int turns = (left + unit.hp - 1) / unit.hp;
        return turns <= 1 ? tr("Capture it now") : tr("Capture in %1 turns").arg(turns);
    }
    case rules::Action::Board:
        return tr("Board %1").arg(name(*known.unitAt(order.to)));
    case rules::Action::Join:
        return tr("Join %1").arg(name(*known.unitAt(order.to)));
    case rules::Action::Unload:
        return tr("Unload %1").arg(name(passengerOf(selection, order)));
    default:
        return order.to == unit.at ? tr("Wait here") : tr("Move and wait");
    }
}

void Preview::showMarch(const rules::State& known, const rules::Unit& unit,
                        const hex::Route& route) {
    clearHover();
    // Enemies can put a near hex out of reach, and then it takes a second turn.
    const int turns = std::max(2, turnsFor(known, unit, route));
    board_.setLayer("battle/hover/march",
                    board::arrowLayer({{.from = unit.at,
                                        .route = route,
                                        .dashed = true,
                                        .width = 0.7,
                                        .label = tr("%1 turns").arg(turns)}}));
}

void Preview::showRefusal(Hex at, const Phrase& why) {
    clearHover();
    board_.setLayer("battle/hover/label",
                    board::labelLayer({{at, kit::text(why), kit::colour::muted}}));
}

void Preview::clearHover() {
    board_.removeLayers("battle/hover/");
}

void Preview::clear() {
    clearHover();
    board_.removeLayers("battle/hand/");
}

} // namespace hexmarch::battle
