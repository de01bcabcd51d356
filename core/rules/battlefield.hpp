#pragma once

#include "core/base/result.hpp"
#include "core/hex/costs.hpp"
#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <memory>

namespace hexmarch::rules {

/// An index into `Battlefield::sites()` and `State::properties()`.
using SiteId = int;

/// What never changes in a game: the map, the rules, and tables worked out from the two.
class Battlefield : public std::enable_shared_from_this<Battlefield> {
public:
    /// Fails with the first of the map's `flawsOf`. Too few players is no bar to looking at a map.
    static Result<std::shared_ptr<const Battlefield>> make(Map map, Ruleset rules);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const Ruleset& rules() const { return rules_; }
    [[nodiscard]] const hex::Shape& shape() const { return map_.shape(); }
    [[nodiscard]] Terrain terrain(Hex hex) const { return map_.terrain[hex]; }
    [[nodiscard]] const hex::Costs& costs(MovementId movement) const { return costs_[movement]; }
    [[nodiscard]] const hex::Costs& costsFor(TypeId type) const {
        return costs_[rules_.units[type].movement];
    }
    [[nodiscard]] bool flies(TypeId type) const { return rules_.movementOf(type).flies; }

    /// Where the properties are, row by row.
    [[nodiscard]] std::span<const Hex> sites() const { return sites_; }
    /// By hex or by cell.
    template <class Place>
    [[nodiscard]] std::optional<SiteId> siteAt(Place place) const {
        return siteIndex_[place] >= 0 ? std::optional(siteIndex_[place]) : std::nullopt;
    }
    /// Whether any unit is built on this terrain in this game.
    [[nodiscard]] bool produces(Terrain kind) const { return produces_[kind]; }

    [[nodiscard]] int playerCount() const { return static_cast<int>(map_.players.size()); }
    /// A team goes by its first player.
    [[nodiscard]] PlayerId teamOf(PlayerId player) const { return teams_[player]; }
    /// A player is its own ally.
    [[nodiscard]] bool allied(PlayerId a, PlayerId b) const { return teams_[a] == teams_[b]; }

    /// A hash of the terrain.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

private:
    Battlefield(Map map, Ruleset rules);

    Map map_;
    Ruleset rules_;
    std::vector<hex::Costs> costs_;
    std::vector<Hex> sites_;
    hex::Grid<SiteId> siteIndex_;
    ByTerrain<bool> produces_;
    std::array<PlayerId, maxPlayers> teams_{};
    std::uint64_t fingerprint_ = 0;
};

} // namespace hexmarch::rules
