#pragma once

#include "core/ai/tactics/beliefs.hpp"
#include "core/ai/tactics/blow.hpp"
#include "core/ai/tactics/slope.hpp"
#include "core/ai/tactics/zone.hpp"
#include "core/hex/regions.hpp"

namespace hexmarch::ai::tactics {

/// A position as one player sees it, and the tables that follow from it. Every answer depends on
/// the position alone; `follow` forgets only what a change could have touched.
class Situation {
public:
    Situation(const rules::Battlefield& field, PlayerId player, const Weights& weights);

    /// Takes the view's position and what it suggests of hidden enemies.
    void look(const rules::PlayerView& view, std::uint64_t seed);
    /// Moves to another position of the same turn. It must outlive the questions asked about it.
    void follow(const State& state);

    void suppose(std::vector<Unit> enemies) { beliefs_.supposed = std::move(enemies); }

    [[nodiscard]] const State& state() const { return *state_; }
    [[nodiscard]] const rules::Battlefield& field() const { return *field_; }
    [[nodiscard]] const UnitType& type(TypeId id) const { return field_->rules().units[id]; }
    [[nodiscard]] PlayerId player() const { return player_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] int weight(Weight which) const { return (*weights_)[which]; }
    [[nodiscard]] const Worth& worth() const { return worth_; }
    [[nodiscard]] const Beliefs& beliefs() const { return beliefs_; }
    [[nodiscard]] Atlas& atlas() { return atlas_; }

    /// The player's own units on the board.
    [[nodiscard]] std::span<const Unit* const> own() const { return own_; }
    /// Its team's.
    [[nodiscard]] std::span<const Unit* const> friends() const { return friends_; }
    /// Those in sight and those believed to lurk.
    [[nodiscard]] std::span<const Unit* const> enemies() const { return enemies_; }
    /// Those in sight alone.
    [[nodiscard]] const Foes& foes() const { return foes_; }
    /// Hidden hexes to search, while it knows of no enemy.
    [[nodiscard]] std::span<const Hex> unexplored() const {
        return enemies_.empty() ? beliefs_.unexplored : std::span<const Hex>();
    }
    /// The hexes whose loss would lose the game.
    [[nodiscard]] std::span<const Hex> wards() const { return wards_; }
    /// Whether the enemy could take that hex, by capture or by standing there.
    [[nodiscard]] bool couldTake(const Unit& enemy, Hex hex) const;
    /// Whether it wins by lasting, and has nothing to gain by going forward.
    [[nodiscard]] bool holdsOut() const;

    /// A fear as it stands today: fears wear off, so that no stand-off lasts for ever.
    [[nodiscard]] int afterPatience(int fear) const;
    /// A danger to a unit on the hex, less what hiding there takes away.
    [[nodiscard]] int afterConcealment(int danger, Hex hex) const;

    /// How far the type goes in a turn on this map's usual ground, in hundredths of a hex.
    [[nodiscard]] int pace(TypeId id) const {
        return scaled(paces_[type(id).movement], type(id).move, 1);
    }

    const hex::Regions& regions(TypeId id);
    /// Whether the type's ground there is so small that a few units can leave a carrier no room.
    bool onIslet(TypeId id, Hex hex) {
        const int size = regions(id).sizeAt(hex);
        return size > 0 && size <= largestIslet;
    }
    static constexpr int largestIslet = 12;

    /// Changes with each `follow`.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Changes when a property changes hands.
    [[nodiscard]] std::uint64_t ownersKey() const { return ownersKey_; }
    /// Changes when an enemy comes, goes, moves or starts to capture, and with the `urge`.
    [[nodiscard]] std::uint64_t enemiesKey() const { return enemiesKey_; }

    const Zone& zoneOf(const Unit& enemy);
    const Blow& blowOf(const Unit& unit);

    /// How much of a unit's worth bears on a hex so many steps away.
    [[nodiscard]] int sway(const Unit& unit, int steps) const;
    static constexpr int swayRadius = 11;
    /// From -100, where only enemies bear on the hex, to 100, where only friends do.
    [[nodiscard]] int balanceAt(Hex hex) const;
    /// The same for the whole map.
    [[nodiscard]] int balance() const { return balance_; }
    /// The enemy army that it has never seen, as a percentage of its own.
    [[nodiscard]] int unseenShare() const { return unseenShare_; }
    /// How many turns farther it goes for a hex that decides the game: 0 unless it is well ahead.
    [[nodiscard]] int urge() const {
        return scaled(weight(Weight::Finish), std::clamp(balance_ - 20, 0, 50) / 10, 5);
    }

private:
    /// Something worked out from the units within `radius` of a hex.
    template <class Value>
    struct Note {
        Hex at;
        int radius;
        Value value;
    };

    void forgetChanges(std::vector<Unit>& before, std::span<const Unit> now);
    void forgetAround(Hex hex);
    void surveyProperties();
    void surveyUnits();
    [[nodiscard]] std::int64_t likelyEnemyArmy(std::int64_t ours, std::int64_t seen) const;

    std::shared_ptr<const rules::Battlefield> field_;
    PlayerId player_;
    const Weights* weights_;
    Worth worth_;
    /// By way of moving, for one move point.
    std::vector<int> paces_;
    /// By way of moving.
    std::vector<std::optional<hex::Regions>> regions_;
    Atlas atlas_;
    const State* state_ = nullptr;
    std::uint64_t seed_ = 0;
    Beliefs beliefs_;

    std::vector<Unit> unitsBefore_;
    std::vector<Unit> lurkingBefore_;
    std::vector<rules::Property> propertiesBefore_;
    std::unordered_map<UnitId, Note<Zone>> zones_;
    std::unordered_map<UnitId, Note<Blow>> blows_;

    std::vector<const Unit*> own_;
    std::vector<const Unit*> friends_;
    std::vector<const Unit*> enemies_;
    Foes foes_;
    std::vector<Hex> wards_;
    std::uint64_t revision_ = 0;
    std::uint64_t ownersKey_ = 0;
    std::uint64_t enemiesKey_ = 0;
    int balance_ = 0;
    int unseenShare_ = 0;
    int ourProperties_ = 0;
    int theirProperties_ = 0;
};

} // namespace hexmarch::ai::tactics
