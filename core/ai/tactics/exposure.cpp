#include "core/ai/tactics/exposure.hpp"

namespace hexmarch::ai::tactics {

Exposure::Exposure(Situation& situation, const Unit& unit, int radius)
    : situation_(&situation), type_(unit.type) {
    const State& state = situation.state();
    for (const Unit* enemy : situation.enemies()) {
        const int range = strikingRange(situation.type(enemy->type));
        if (hex::distance(enemy->at, unit.at) > radius + range ||
            !rules::canHurt(state, *enemy, unit.type)) {
            continue;
        }
        Menace menace{enemy, &situation.zoneOf(*enemy), 0};
        for (const Unit* other : situation.friends()) {
            if (other->id != unit.id && isSettled(*other, situation.player()) &&
                menace.zone->covers(hex::toAxial(other->at)) &&
                rules::canHurt(state, *enemy, other->type)) {
                const int cover = rules::coverAt(state.field(), other->type, other->at);
                const int stake = situation.worth().body(other->type, other->hp);
                menace.distraction =
                    std::max(menace.distraction,
                             profit(*enemy, enemy->hp, other->type, other->hp, cover, stake));
            }
        }
        menace.distraction = scaled(menace.distraction, situation.weight(Weight::SharedDanger));
        menaces_.push_back(menace);
    }
}

int Exposure::profit(const Unit& enemy, int enemyHp, TypeId type, int hp, int cover,
                     int stake) const {
    const rules::Ruleset& rules = situation_->field().rules();
    const int damage = rules::volley(rules, enemy.type, enemyHp, type, cover, 0);
    if (damage >= hp) {
        return stake;
    }
    int gain = scaled(stake, damage * (100 - (situation_->weight(Weight::Body) / 2)), hp * 100);
    const UnitType& victim = rules.units[type];
    if (!victim.indirect() && !rules.units[enemy.type].indirect() &&
        victim.damage[enemy.type] > 0) {
        constexpr int usualCover = 15;
        const int counter = rules::volley(rules, type, hp - damage, enemy.type, usualCover, 0);
        const Worth& worth = situation_->worth();
        gain -= worth.body(enemy.type, enemyHp) - worth.body(enemy.type, enemyHp - counter);
    }
    return gain;
}

int Exposure::at(Hex hex, int hp, int stake, Wound wound) const {
    if (menaces_.empty() || hp <= 0) {
        return 0;
    }
    const hex::Axial place = hex::toAxial(hex);
    const int cover = rules::coverAt(situation_->field(), type_, hex);
    const int least = situation_->weight(Weight::LeastDanger);
    std::int64_t total = 0;
    for (const auto& [enemy, zone, distraction] : menaces_) {
        const int enemyHp = enemy->hp - (enemy == wound.enemy ? wound.damage : 0);
        if (enemyHp > 0 && zone->covers(place)) {
            const int gain = profit(*enemy, enemyHp, type_, hp, cover, stake);
            total += std::max({gain - distraction, scaled(gain, least), 0});
        }
    }
    // It can die only once, but a hex that fewer enemies reach is still the better one.
    return situation_->afterConcealment(
        scaled(std::min<std::int64_t>(total, stake + ((total - stake) / 16)), 100), hex);
}

} // namespace hexmarch::ai::tactics
