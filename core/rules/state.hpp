#pragma once

#include "core/rules/battlefield.hpp"
#include "core/rules/event.hpp"

namespace hexmarch::rules {

struct Property {
    Hex at;
    /// The terrain's, except that an HQ that has changed hands serves as a town.
    Terrain kind = Terrain::Town;
    std::optional<PlayerId> owner;
    bool operator==(const Property&) const = default;
};

/// A position: owners, units, funds and the day. It is a flat value, cheap to copy, and changes
/// only by events. Its battlefield must outlive it. Applying an event invalidates pointers to
/// units.
class State {
public:
    /// The map's owners and funds, with no units and no turn begun. Games start from `opening`.
    explicit State(const Battlefield& field);

    [[nodiscard]] const Battlefield& field() const { return *field_; }
    [[nodiscard]] const Ruleset& rules() const { return field_->rules(); }
    [[nodiscard]] int day() const { return day_; }
    [[nodiscard]] PlayerId toMove() const { return toMove_; }
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }

    [[nodiscard]] int funds(PlayerId player) const { return players_[player].funds; }
    [[nodiscard]] bool alive(PlayerId player) const { return players_[player].alive; }
    [[nodiscard]] int unitCount(PlayerId player) const { return players_[player].unitCount; }
    /// The id that the player's next unit will have.
    [[nodiscard]] UnitId nextId(PlayerId player) const { return players_[player].nextId; }

    /// By id, cargo included.
    [[nodiscard]] std::span<const Unit> units() const { return units_; }
    /// Null if there is none.
    [[nodiscard]] const Unit* unit(UnitId id) const;
    /// Null if there is none; never cargo. By hex or cell, of the map or beside it.
    template <class Place>
    [[nodiscard]] const Unit* unitAt(Place place) const {
        return occupants_[place] != vacant ? &units_[occupants_[place]] : nullptr;
    }
    [[nodiscard]] std::vector<const Unit*> cargoOf(const Unit& carrier) const;
    [[nodiscard]] const UnitType& typeOf(const Unit& unit) const {
        return rules().units[unit.type];
    }

    /// In the order of `Battlefield::sites`.
    [[nodiscard]] std::span<const Property> properties() const { return properties_; }
    /// Null if there is none. By hex or cell, of the map or beside it.
    template <class Place>
    [[nodiscard]] const Property* propertyAt(Place place) const {
        const std::optional<SiteId> site = field_->siteAt(place);
        return site ? &properties_[*site] : nullptr;
    }

    /// Of the position alone: not of its history, its unit ids, or how the game may end.
    [[nodiscard]] std::uint64_t hash() const;

    /// Trusts the event. Play goes through `play`; a search may apply `Appeared`, `Vanished` and
    /// `Paid` to put its guesses into a position.
    void apply(const Event& event);

    bool operator==(const State&) const = default;

private:
    friend class Moment;
    friend class PlayerView;
    struct Applier;
    struct Player {
        int funds = 0;
        int unitCount = 0;
        UnitId nextId = 0;
        bool alive = true;
        bool operator==(const Player&) const = default;
    };
    static constexpr std::int16_t vacant = -1;

    void insert(const Unit& unit);
    void erase(UnitId id);
    void lift(const Unit& unit);
    void setDown(const Unit& unit);
    void renumberFrom(std::size_t slot, int shift);

    const Battlefield* field_;
    std::vector<Unit> units_;
    std::vector<Property> properties_;
    /// Indexes `units_`.
    hex::Grid<std::int16_t> occupants_;
    std::array<Player, maxPlayers> players_{};
    int day_ = 1;
    PlayerId toMove_ = 0;
    std::optional<Outcome> outcome_;
};

} // namespace hexmarch::rules
