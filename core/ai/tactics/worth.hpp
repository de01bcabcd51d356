#pragma once

#include "core/ai/tactics/weight.hpp"
#include "core/rules/combat.hpp"

namespace hexmarch::ai::tactics {

using hex::Hex;
using rules::PlayerId;
using rules::State;
using rules::TypeId;
using rules::Unit;
using rules::UnitId;
using rules::UnitType;

/// No single worth passes this, so that a sum of terms fits an int whatever the rules file says.
inline constexpr int mostWorth = 50'000'000;

/// `value` times a fraction.
constexpr int scaled(std::int64_t value, std::int64_t numerator, std::int64_t denominator = 100) {
    return static_cast<int>(
        std::clamp<std::int64_t>(value * numerator / denominator, -mostWorth, mostWorth));
}

/// Puts units, properties and captures under way on one scale: funds.
class Worth {
public:
    Worth(const rules::Battlefield& field, const Weights& weights);

    /// A weight that is given in percent of a property's income, in funds.
    [[nodiscard]] int coins(Weight weight) const { return scaled(coin_, (*weights_)[weight]); }
    [[nodiscard]] int coin() const { return coin_; }

    [[nodiscard]] int body(TypeId type, int hp) const {
        return hp > 0 ? types_[type].alive + scaled(types_[type].health, hp) : 0;
    }
    /// To whoever owns it.
    [[nodiscard]] int property(rules::Terrain kind) const { return properties_[kind]; }
    /// Whether taking it would win the game for the taker, or put its owner out.
    [[nodiscard]] bool decides(const rules::Property& site, PlayerId taker) const;
    /// What taking it gains, and costs an enemy.
    [[nodiscard]] int prize(const rules::Property& site, PlayerId taker) const;
    /// The part of a prize that a capturer holds with so many points and so much health.
    [[nodiscard]] int siege(int prize, int points, int hp) const;
    /// The capture that the unit has under way, were its health `hp`.
    [[nodiscard]] int siege(const State& state, const Unit& unit, int hp) const;
    [[nodiscard]] int cargo(const State& state, const Unit& carrier) const;

    /// What the target's side loses when it takes this damage.
    [[nodiscard]] int harm(const State& state, const Unit& target, int damage) const;
    /// What the unit gains by a turn of capturing that property.
    [[nodiscard]] int capture(const Unit& unit, const rules::Property& site) const;

private:
    struct OfType {
        int alive;
        int health;
    };

    const rules::Battlefield* field_;
    const Weights* weights_;
    int coin_;
    std::vector<OfType> types_;
    rules::ByTerrain<int> properties_;
};

/// Whether a capturer of this player could take the property.
inline bool isWanted(const rules::Battlefield& field, const rules::Property& site, PlayerId taker) {
    return field.map().capturing && !(site.owner && field.allied(*site.owner, taker));
}

/// Whether the property repairs and resupplies this player's units of the type.
inline bool services(const rules::Battlefield& field, const rules::Property& site, PlayerId player,
                     TypeId type) {
    return site.owner && field.allied(*site.owner, player) &&
           field.rules().movementOf(type).servicedAt[site.kind];
}

/// Whether a surface unit of this player decides the game by ending its move on the hex.
bool winsByStanding(const rules::Battlefield& field, PlayerId player, Hex hex);

} // namespace hexmarch::ai::tactics
