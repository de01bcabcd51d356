#include "core/ai/tactics/beliefs.hpp"

#include "core/base/random.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// A sighting older than this no longer says where the unit is.
constexpr int daysTrusted = 2;

void addNextWaves(const rules::PlayerView& view, std::vector<rules::Unit>& lurking) {
    const rules::State& known = view.known();
    rules::UnitId id = 0;
    for (const rules::Wave& wave : view.field().map().waves) {
        const int due = known.day() + (wave.player > view.player() ? 0 : 1);
        if (wave.day != due || !view.isEnemy(wave.player) || !known.alive(wave.player)) {
            continue;
        }
        for (const rules::Placement& placed : wave.units) {
            const rules::TypeId type = *known.rules().typeNamed(placed.type);
            const rules::UnitType& kind = known.rules().units[type];
            lurking.push_back(
                {--id, type, wave.player, placed.at, placed.hp, kind.fuel, kind.ammo});
        }
    }
    std::ranges::reverse(lurking);
}

/// The same few hexes for some days running, so that a search gets there before it turns round.
std::vector<hex::Hex> hexesToExplore(const rules::PlayerView& view) {
    const hex::Shape& shape = view.field().shape();
    const int daysToCross = 2 + ((shape.width() + shape.height()) / 16);
    Random random(mix(view.player(), view.known().day() / daysToCross));
    std::vector<hex::Hex> hexes;
    for (int draw = 0; draw < 12; ++draw) {
        const hex::Hex hex{random.below(shape.width()), random.below(shape.height())};
        if (!view.sight().covers(hex)) {
            hexes.push_back(hex);
        }
    }
    return hexes;
}

} // namespace

Beliefs beliefsOf(const rules::PlayerView& view) {
    Beliefs beliefs;
    addNextWaves(view, beliefs.lurking);
    for (const rules::Sighting& sighting : view.lastSeen()) {
        const rules::Unit& unit = sighting.unit;
        const bool trusted = view.known().day() - sighting.day <= daysTrusted || unit.territory;
        if (view.known().alive(unit.owner)) {
            const bool lurks = trusted && !view.sight().covers(unit.at) && !unit.aboard();
            (lurks ? beliefs.lurking : beliefs.lost).push_back(unit);
        }
    }
    if (view.fogged()) {
        beliefs.unexplored = hexesToExplore(view);
    }
    return beliefs;
}

} // namespace hexmarch::ai::tactics
