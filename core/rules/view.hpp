#pragma once

#include "core/rules/sight.hpp"

namespace hexmarch::rules {

/// An enemy as it was when last seen.
struct Sighting {
    Unit unit;
    int day = 0;
    bool inSight = false;
    bool operator==(const Sighting&) const = default;
};

inline constexpr int sightingDays = 10;

/// What one team remembers under fog.
struct Recollection {
    /// Each property as last seen; at first, as the map has it.
    std::vector<Property> properties;
    /// By id. One that is not renewed is forgotten after `sightingDays`.
    std::vector<Sighting> sightings;
    /// What it sees now.
    Sight sight;
    bool operator==(const Recollection&) const = default;
};

/// What one side may know. Computer players, bots, hover text and overlays get only this.
class PlayerView {
public:
    /// Hides nothing: for a game with no fog, or a spectator.
    PlayerView(State truth, PlayerId player);
    /// Under fog.
    PlayerView(const State& truth, PlayerId player, const Recollection& memory);

    [[nodiscard]] PlayerId player() const { return player_; }
    [[nodiscard]] const Battlefield& field() const { return *field_; }
    /// The position as this side knows it: no hidden units, no enemy cargo, owners as last seen
    /// and 0 for unknown funds. It can be copied and played on, with the real rules.
    [[nodiscard]] const State& known() const { return known_; }
    [[nodiscard]] const Sight& sight() const { return sight_; }
    [[nodiscard]] bool fogged() const { return fogged_; }
    /// Nothing for an enemy under fog.
    [[nodiscard]] std::optional<int> funds(PlayerId of) const;
    /// Enemies once seen that are now out of sight.
    [[nodiscard]] std::span<const Sighting> lastSeen() const { return lastSeen_; }
    [[nodiscard]] bool isEnemy(PlayerId other) const { return !field_->allied(player_, other); }
    [[nodiscard]] std::uint64_t hash() const { return known_.hash(); }

    bool operator==(const PlayerView&) const = default;

private:
    std::shared_ptr<const Battlefield> field_;
    PlayerId player_;
    State known_;
    Sight sight_;
    bool fogged_ = false;
    std::vector<Sighting> lastSeen_;
};

} // namespace hexmarch::rules
