#include "core/ai/tactics/ways.hpp"

#include "core/base/random.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// A side that holds out meets enemies this near to what it keeps.
constexpr int perimeter = 4;

int percentHarm(const UnitType& attacker, TypeId target) {
    return std::min(attacker.damage[target], 100);
}

/// A source on each hex for which `handicapAt(Cell)` gives something.
template <class HandicapAt>
std::vector<Source> sourcesWhere(const hex::Shape& shape, HandicapAt handicapAt) {
    std::vector<Source> sources;
    sources.reserve(shape.cellCount());
    // Column by column, as the cells lie in memory.
    for (int x = 0; x < shape.width(); ++x) {
        for (int y = 0; y < shape.height(); ++y) {
            const hex::Cell cell = shape.cell({x, y});
            if (const std::optional<int> handicap = handicapAt(cell)) {
                sources.push_back({cell, *handicap, {x, y}});
            }
        }
    }
    return sources;
}

} // namespace

std::optional<int> Ways::timeAlong(const Slope& slope, TypeId type, Hex from) const {
    const hex::Distance height = slope.at(from);
    return height ? std::optional(timeOf(*height, situation_->type(type).move)) : std::nullopt;
}

void Ways::addTargets(TypeId type, std::vector<Source>& sources) const {
    const Situation& now = *situation_;
    const hex::Shape& shape = now.field().shape();
    const UnitType& kind = now.type(type);
    for (const Unit* enemy : now.enemies()) {
        const UnitType& other = now.type(enemy->type);
        const auto wardWithin = [&](int steps, bool toTake) {
            return std::ranges::any_of(now.wards(), [&](Hex ward) {
                return hex::distance(ward, enemy->at) <= steps &&
                       (!toTake || now.couldTake(*enemy, ward));
            });
        };
        if (kind.damage[enemy->type] == 0 || (now.holdsOut() && !wardWithin(perimeter, false))) {
            continue;
        }
        const int edge = percentHarm(kind, enemy->type) - (percentHarm(other, type) / 2);
        int handicap = usualHandicap + scaled(now.weight(Weight::Prey), std::max(60 - edge, 0), 60);
        handicap -= enemy->capture > 0 ? now.weight(Weight::Intruder) : 0;
        handicap -= wardWithin(2 * other.move, true) ? 4 * oneTurn : 0;
        const int points = pointsOf(std::max(handicap, 0), kind.move);
        shape.forEachWithin(enemy->at, kind.maxRange, [&](Hex hex) {
            if (hex::distance(hex, enemy->at) >= kind.minRange) {
                sources.push_back({shape.cell(hex), points, enemy->at});
            }
        });
    }
}

void Ways::addPlaces(TypeId type, std::vector<Source>& sources) const {
    const Situation& now = *situation_;
    const rules::Battlefield& field = now.field();
    const auto add = [&](Hex hex, int handicap) {
        sources.push_back({field.shape().cell(hex), pointsOf(handicap, now.type(type).move), hex});
    };
    const int objective = usualHandicap + now.weight(Weight::Objective);
    if (now.holdsOut()) {
        std::ranges::for_each(now.wards(), [&](Hex ward) { add(ward, usualHandicap); });
        return;
    }
    for (const rules::Property& site : now.state().properties()) {
        if (site.owner && isWanted(field, site, now.player())) {
            const int lead = now.worth().decides(site, now.player()) ? 2 + now.urge() : 0;
            add(site.at, std::max(objective - (lead * oneTurn / 2), 0));
        }
    }
    for (const std::optional<Hex>& goal : {field.map().goal.capture, field.map().goal.keep}) {
        if (goal && !field.flies(type) && winsByStanding(field, now.player(), *goal)) {
            add(*goal, 0);
        }
    }
    for (const Hex hex : now.unexplored()) {
        add(hex, objective + (40 * oneTurn));
    }
}

SlopePtr Ways::front(TypeId type) {
    std::uint64_t key =
        mix(SlopeKind::Front, situation_->enemiesKey(), situation_->ownersKey(), type);
    for (const Hex hex : situation_->unexplored()) {
        key = mix(key, hex.x, hex.y);
    }
    return situation_->atlas().slope(key, situation_->field().costsFor(type), [&] {
        std::vector<Source> sources;
        addTargets(type, sources);
        addPlaces(type, sources);
        return sources;
    });
}

SlopePtr Ways::service(TypeId type) {
    const rules::Battlefield& field = situation_->field();
    const rules::MovementId movement = situation_->type(type).movement;
    const std::uint64_t key = mix(SlopeKind::Service, situation_->ownersKey(), movement);
    return situation_->atlas().slope(key, field.costs(movement), [&] {
        std::vector<Source> sources;
        for (const rules::Property& site : situation_->state().properties()) {
            if (services(field, site, situation_->player(), type)) {
                sources.push_back({field.shape().cell(site.at), 0, site.at});
            }
        }
        return sources;
    });
}

SlopePtr Ways::work(TypeId type) {
    const bool captures = situation_->type(type).captures && errands_->openCount() > 0;
    return captures ? errands_->slopeToOpen(type) : front(type);
}

SlopePtr Ways::toUnits(TypeId type, std::span<const Unit* const> units) {
    const hex::Shape& shape = situation_->field().shape();
    std::uint64_t key = mix(SlopeKind::Units, situation_->type(type).movement);
    for (const Unit* unit : units) {
        key = mix(key, shape.cell(unit->at));
    }
    return situation_->atlas().slope(key, situation_->field().costsFor(type), [&] {
        std::vector<Source> sources;
        for (const Unit* unit : units) {
            shape.forEachWithin(unit->at, 1, [&](Hex hex) {
                sources.push_back({shape.cell(hex), hex == unit->at ? 0 : 1, unit->at});
            });
        }
        return sources;
    });
}

SlopePtr Ways::delivery(TypeId carrier, TypeId passenger) {
    const rules::Battlefield& field = situation_->field();
    const hex::Costs& costs = field.costsFor(carrier);
    const SlopePtr walk = work(passenger);
    return situation_->atlas().slope(mix(SlopeKind::Delivery, walk->key(), carrier), costs, [&] {
        const int sailing = situation_->type(carrier).move;
        const int walking = situation_->type(passenger).move;
        return sourcesWhere(field.shape(), [&](hex::Cell cell) -> std::optional<int> {
            const hex::Distance ashore = costs.at(cell) ? walk->leastBeside(cell) : std::nullopt;
            if (!ashore) {
                return std::nullopt;
            }
            return pointsOf(timeAfterLanding(timeOf(*ashore, walking)), sailing);
        });
    });
}

SlopePtr Ways::pier(TypeId carrier, TypeId passenger, TypeId mover, const Slope* other,
                    int weight) {
    const rules::Battlefield& field = situation_->field();
    const SlopePtr onward = delivery(carrier, passenger);
    const std::uint64_t key =
        mix(SlopeKind::Pier, onward->key(), mover, other != nullptr ? other->key() : 0);
    return situation_->atlas().slope(key, field.costsFor(mover), [&] {
        const int sailing = situation_->type(carrier).move;
        const int coming = situation_->type(mover == carrier ? passenger : carrier).move;
        const int moving = situation_->type(mover).move;
        const hex::Regions& ashore = situation_->regions(passenger);
        return sourcesWhere(field.shape(), [&](hex::Cell cell) -> std::optional<int> {
            const hex::Distance wait = other != nullptr ? other->at(cell) : 0;
            // On an island of one hex, the passenger has nowhere to wait.
            if (ashore.sizeAt(cell) < 2 || !onward->at(cell) || !wait) {
                return std::nullopt;
            }
            // The carrier cannot land on the hex where its passenger stands.
            const int crowded = mover == carrier && *wait == 0 ? 3 * oneTurn : 0;
            return pointsOf(timeOf(*onward->at(cell), sailing) + (weight * timeOf(*wait, coming)) +
                                crowded,
                            moving);
        });
    });
}

SlopePtr Ways::voyage(TypeId carrier, TypeId passenger) {
    return pier(carrier, passenger, passenger, nullptr, 0);
}

SlopePtr Ways::boarding(std::span<const Unit* const> carriers, TypeId passenger) {
    const TypeId carrier = carriers.front()->type;
    return pier(carrier, passenger, passenger, toUnits(carrier, carriers).get(), 1);
}

SlopePtr Ways::fetching(TypeId carrier, std::span<const Unit* const> passengers) {
    // With the walk counted twice, the carrier never waits at one pier and its passenger at
    // another.
    const TypeId passenger = passengers.front()->type;
    return pier(carrier, passenger, carrier, toUnits(passenger, passengers).get(), 2);
}

} // namespace hexmarch::ai::tactics
