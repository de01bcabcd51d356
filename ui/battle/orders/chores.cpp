#include "ui/battle/orders/chores.hpp"

#include "core/rules/legal.hpp"
#include "core/rules/standing.hpp"
#include "ui/battle/orders/selection.hpp"
#include "ui/board/scene.hpp"

namespace hexmarch::battle {

std::vector<const rules::Unit*> idleUnits(const rules::State& known) {
    std::vector<const rules::Unit*> idle;
    for (const rules::Unit& unit : known.units()) {
        if (unit.owner == known.toMove() && unit.readiness == rules::Readiness::Ready &&
            !unit.aboard() && (!unit.territory || !Selection(known, unit.id).targets().empty())) {
            idle.push_back(&unit);
        }
    }
    return idle;
}

std::vector<Hex> idleSites(const rules::State& known) {
    std::vector<Hex> idle;
    std::vector<rules::Order> builds;
    for (const rules::Property& site : known.properties()) {
        if (site.owner == known.toMove()) {
            builds.clear();
            rules::addBuildOrders(known, site, builds);
            if (!builds.empty()) {
                idle.push_back(site.at);
            }
        }
    }
    return idle;
}

std::vector<const rules::Unit*> runningDry(const rules::State& known) {
    std::vector<const rules::Unit*> dry;
    for (const rules::Unit& unit : known.units()) {
        if (unit.owner == known.toMove() && known.typeOf(unit).upkeep > 0 && !unit.aboard() &&
            !rules::servicedAt(known, unit, unit.at) &&
            board::pieceOf(unit, known.rules()).lowFuel) {
            dry.push_back(&unit);
        }
    }
    return dry;
}

} // namespace hexmarch::battle
