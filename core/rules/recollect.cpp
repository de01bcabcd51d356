#include "core/base/overloaded.hpp"
#include "core/rules/witness.hpp"

#include <utility>

namespace hexmarch::rules {
namespace {

auto sightingSlot(Recollection& memory, UnitId id) {
    return std::ranges::lower_bound(memory.sightings, id, {},
                                    [](const Sighting& sighting) { return sighting.unit.id; });
}

Sighting* sightingOf(Recollection& memory, UnitId id) {
    const auto slot = sightingSlot(memory, id);
    return slot != memory.sightings.end() && slot->unit.id == id ? &*slot : nullptr;
}

Sighting& noteSighting(Recollection& memory, const Unit& unit, int day) {
    Sighting* sighting = sightingOf(memory, unit.id);
    if (sighting == nullptr) {
        sighting = &*memory.sightings.emplace(sightingSlot(memory, unit.id));
    }
    sighting->unit = asSeenByEnemy(unit);
    sighting->day = day;
    return *sighting;
}

void forgetPlayer(Recollection& memory, PlayerId player) {
    std::erase_if(memory.sightings, [&](const Sighting& s) { return s.unit.owner == player; });
    for (Property& property : memory.properties) {
        if (property.owner == player) {
            property = {property.at, property.kind == Terrain::Hq ? Terrain::Town : property.kind};
        }
    }
}

/// What was seen in passing, which the position afterwards may no longer show.
void rememberEvents(Recollection& memory, const State& after, const Events& witnessed) {
    const auto forget = [&](UnitId id) {
        std::erase_if(memory.sightings, [&](const Sighting& s) { return s.unit.id == id; });
    };
    const Overloaded remember{
        [&](const event::Appeared& e) { noteSighting(memory, e.unit, after.day()); },
        [&](const event::Stepped& e) {
            if (Sighting* sighting = sightingOf(memory, e.unit)) {
                sighting->unit.at = e.to;
            }
        },
        [&](const event::Damaged& e) {
            if (Sighting* sighting = sightingOf(memory, e.unit)) {
                sighting->unit.hp -= e.damage;
            }
        },
        [&](const event::Destroyed& e) { forget(e.unit); },
        [&](const event::Joined& e) { forget(e.unit); },
        [&](const event::Captured& e) {
            memory.properties[*after.field().siteAt(e.at)] = *after.propertyAt(e.at);
        },
        [&](const event::Defeated& e) { forgetPlayer(memory, e.player); },
        [](const auto&) {},
    };
    for (const Event& event : witnessed) {
        std::visit(remember, event);
    }
}

bool changesSight(const Event& event, const State& after, PlayerId viewer) {
    return after.field().allied(after.toMove(), viewer) ||
           std::holds_alternative<event::Destroyed>(event) ||
           std::holds_alternative<event::Captured>(event) ||
           std::holds_alternative<event::TurnStarted>(event) ||
           std::holds_alternative<event::Defeated>(event);
}

} // namespace

bool recollect(Recollection& memory, const State& after, const Events& witnessed, PlayerId viewer) {
    if (witnessed.empty()) {
        return false;
    }
    rememberEvents(memory, after, witnessed);
    if (std::ranges::any_of(witnessed,
                            [&](const Event& e) { return changesSight(e, after, viewer); })) {
        memory.sight = Sight(after, viewer);
    }

    bool learnt = false;
    for (std::size_t site = 0; site < memory.properties.size(); ++site) {
        const Property& truth = after.properties()[site];
        if (truth != memory.properties[site] && memory.sight.covers(truth.at)) {
            memory.properties[site] = truth;
            learnt = true;
        }
    }
    const auto visible = [&](const Unit* unit) {
        return unit != nullptr && !unit->aboard() && memory.sight.covers(unit->at);
    };
    for (Sighting& sighting : memory.sightings) {
        sighting.inSight = sighting.inSight && visible(after.unit(sighting.unit.id));
    }
    for (const Unit& unit : after.units()) {
        if (!after.field().allied(unit.owner, viewer) && visible(&unit)) {
            learnt |= !std::exchange(noteSighting(memory, unit, after.day()).inSight, true);
        }
    }
    std::erase_if(memory.sightings,
                  [&](const Sighting& s) { return after.day() - s.day > sightingDays; });
    return learnt;
}

} // namespace hexmarch::rules
