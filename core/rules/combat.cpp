#include "core/rules/combat.hpp"

namespace hexmarch::rules {

int coverAt(const Battlefield& field, TypeId type, Hex at) {
    return field.flies(type) ? 0 : field.rules().terrain[field.terrain(at)].cover;
}

int volley(const Ruleset& rules, TypeId attacker, int hp, TypeId target, int cover, int flankers) {
    const int base = rules.units[attacker].damage[target];
    const int percent = 100 - cover + (flankers * rules.flankBonus);
    return base > 0 ? std::max(1, base * hp * percent / (fullHealth * 100)) : 0;
}

bool canHurt(const State& state, const Unit& attacker, TypeId target) {
    const UnitType& type = state.typeOf(attacker);
    return type.damage[target] > 0 && (type.ammo == 0 || attacker.ammo > 0);
}

Forecast forecast(const State& state, const Unit& attacker, Hex from, const Unit& target) {
    const Battlefield& field = state.field();
    Forecast result;
    const hex::Cell centre = field.shape().cell(target.at);
    for (const int step : field.shape().steps()) {
        const Unit* other = state.unitAt(centre + step);
        result.flankers += static_cast<int>(other != nullptr && other->id != attacker.id &&
                                            field.allied(other->owner, attacker.owner));
    }
    result.damage =
        std::min(target.hp, volley(state.rules(), attacker.type, attacker.hp, target.type,
                                   coverAt(field, target.type, target.at), result.flankers));
    const UnitType& defender = state.typeOf(target);
    if (result.damage < target.hp && !defender.indirect() && inRange(defender, target.at, from) &&
        canHurt(state, target, attacker.type)) {
        result.counter =
            std::min(attacker.hp, volley(state.rules(), target.type, target.hp - result.damage,
                                         attacker.type, coverAt(field, attacker.type, from), 0));
    }
    return result;
}

} // namespace hexmarch::rules
