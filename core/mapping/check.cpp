#include "core/mapping/check.hpp"

#include "core/mapping/access.hpp"
#include "core/mapping/teams.hpp"
#include "core/rules/flaws.hpp"

namespace hexmarch::mapping {
namespace {

class Inspector {
public:
    Inspector(const rules::Map& map, const rules::Ruleset& rules)
        : map_(map), rules_(rules), assets_(assetsOf(map, rules)) {
        map.shape().forEach([&](hex::Hex hex) {
            if (rules::isProperty(map.terrain[hex])) {
                properties_.push_back(hex);
            }
        });
        for (int player = 0; const rules::Side& side : map.players) {
            for (const hex::Hex hex : side.owns) {
                if (map.terrain.contains(hex)) {
                    owners_[hex] = player;
                }
            }
            ++player;
        }
    }

    std::vector<Problem> report() && {
        for (rules::Flaw& flaw : rules::flawsOf(map_, rules_)) {
            problems_.push_back({Severity::Error, flaw.at, std::move(flaw.what)});
        }
        if (std::optional<Phrase> lack = rules::lackOfOpponents(map_)) {
            problems_.push_back({Severity::Error, std::nullopt, std::move(*lack)});
        }
        checkSides();
        checkAccess();
        checkWorks();
        checkCalendar();
        return std::move(problems_);
    }

private:
    void warn(std::optional<hex::Hex> at, Phrase message) {
        problems_.push_back({Severity::Warning, at, std::move(message)});
    }

    [[nodiscard]] std::optional<hex::Hex> homeOf(rules::PlayerId player) const {
        const std::vector<hex::Hex>& owns = map_.players[player].owns;
        return !owns.empty() && map_.terrain.contains(owns[0]) ? std::optional(owns[0])
                                                               : std::nullopt;
    }

    void checkSides() {
        for (const Team& team : teamsOf(map_)) {
            for (const rules::PlayerId player : team) {
                if (map_.players[player].units.empty() &&
                    std::ranges::find(assets_, player, &Asset::player) == assets_.end()) {
                    problems_.push_back(
                        {Severity::Error, homeOf(player),
                         phrase("%1 has nothing to play: no unit, and nowhere to build one.")
                             .with(rules::nameOfSide(map_, player))});
                }
            }
        }
    }

    void checkAccess() {
        if (assets_.empty()) {
            return;
        }
        std::vector<hex::Hex> places = properties_;
        const bool hasGoal = map_.goal.capture && map_.terrain.contains(*map_.goal.capture);
        if (hasGoal) {
            places.push_back(*map_.goal.capture);
        }
        Access access(map_, rules_, places);
        std::vector<bool> reached(places.size());
        for (const Team& team : teamsOf(map_)) {
            std::vector<Asset> own;
            std::ranges::copy_if(assets_, std::back_inserter(own), [&](const Asset& asset) {
                return std::ranges::count(team, asset.player) > 0;
            });
            const std::vector<bool> theirs = access.reachedBy(own);
            std::transform(theirs.begin(), theirs.end(), reached.begin(), reached.begin(),
                           std::logical_or());
            if (!own.empty()) {
                checkFront(team, theirs);
            }
        }
        for (std::size_t index = 0; index < properties_.size() && map_.capturing; ++index) {
            if (const hex::Hex hex = properties_[index]; !reached[index] && !owners_[hex]) {
                warn(hex, phrase("Nothing can reach the %1 at %2.")
                              .with(rules::labelOf(map_.terrain[hex]), hex));
            }
        }
        if (hasGoal && !reached.back()) {
            warn(map_.goal.capture,
                 phrase("Nothing can reach the goal at %1.").with(*map_.goal.capture));
        }
    }

    /// With no other goal, a team that can reach no enemy HQ is unlikely ever to win.
    void checkFront(const Team& team, const std::vector<bool>& reached) {
        std::optional<hex::Hex> target;
        for (std::size_t index = 0; index < properties_.size(); ++index) {
            const hex::Hex hex = properties_[index];
            if (map_.terrain[hex] == rules::Terrain::Hq && owners_[hex] &&
                std::ranges::count(team, *owners_[hex]) == 0) {
                if (reached[index]) {
                    return;
                }
                target = hex;
            }
        }
        if (target && map_.capturing && map_.goal == rules::Goal{}) {
            warn(target, phrase("%1 has no way to an enemy HQ. It needs a road, an airfield or a "
                                "port.")
                             .with(nameOfTeam(map_, team)));
        }
    }

    void checkWorks() {
        for (const hex::Hex hex : properties_) {
            const rules::Terrain kind = map_.terrain[hex];
            bool builds = false;
            bool wayOut = false;
            for (const rules::UnitType& type : rules_.units) {
                if (type.builtAt == kind) {
                    builds = true;
                    wayOut = wayOut || std::ranges::any_of(hex::neighbours(hex), [&](hex::Hex to) {
                                 return map_.terrain[to] != kind &&
                                        rules_.movements[type.movement].cost[map_.terrain[to]];
                             });
                }
            }
            // Works in a cluster leave through each other.
            const bool clustered = kind != rules::Terrain::Port &&
                                   std::ranges::any_of(hex::neighbours(hex), [&](hex::Hex to) {
                                       return map_.terrain[to] == kind;
                                   });
            if (builds && !wayOut && kind == rules::Terrain::Port) {
                warn(hex, phrase("The port at %1 has no sea beside it.").with(hex));
            } else if (builds && !wayOut && !clustered && map_.building) {
                warn(hex, phrase("Nothing built in the %1 at %2 can leave it.")
                              .with(rules::labelOf(kind), hex));
            } else if (kind == rules::Terrain::Hq && !owners_[hex]) {
                warn(hex, phrase("The HQ at %1 has no owner.").with(hex));
            }
        }
    }

    void checkCalendar() {
        const rules::Goal& goal = map_.goal;
        for (const rules::Wave& wave : map_.waves) {
            if (goal.days && wave.day > *goal.days) {
                warn(wave.units.empty() ? std::nullopt : std::optional(wave.units[0].at),
                     phrase("The wave of day %1 comes after the game has ended.").with(wave.day));
            }
        }
        if (goal.properties && *goal.properties > std::ssize(properties_)) {
            warn(std::nullopt, phrase("The goal is to hold %1 properties, but the map has only %2.")
                                   .with(*goal.properties, properties_.size()));
        }
    }

    const rules::Map& map_;
    const rules::Ruleset& rules_;
    std::vector<Asset> assets_;
    std::vector<hex::Hex> properties_;
    hex::Grid<std::optional<std::int8_t>> owners_{map_.shape()};
    std::vector<Problem> problems_;
};

} // namespace

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::vector<Problem> check(const rules::Map& map, const rules::Ruleset& rules) {
    return Inspector(map, rules).report();
}

bool passes(std::span<const Problem> problems) {
    return std::ranges::count(problems, Severity::Error, &Problem::severity) == 0;
}

} // namespace hexmarch::mapping
