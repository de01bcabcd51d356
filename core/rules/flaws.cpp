#include "core/rules/flaws.hpp"

#include <utility>

namespace hexmarch::rules {
namespace {

class FlawFinder {
public:
    FlawFinder(const Map& map, const Ruleset& rules)
        : map_(map), rules_(rules), owned_(map.shape()), occupied_(map.shape()) {}

    std::vector<Flaw> run() {
        if (std::ssize(map_.players) > maxPlayers) {
            return {{{}, phrase("A map may have at most %1 players.").with(maxPlayers)}};
        }
        for (PlayerId player = 0; player < std::ssize(map_.players); ++player) {
            checkSide(player);
        }
        for (const Wave& wave : map_.waves) {
            checkPlayer(wave.player, phrase("A wave"));
            std::ranges::for_each(wave.units, [&](const Placement& unit) { checkStanding(unit); });
        }
        for (const Message& message : map_.messages) {
            checkPlayer(message.player, phrase("A message"));
            if (message.at) {
                checkOnMap(*message.at, phrase("A message"));
            }
        }
        checkGoal();
        return std::move(flaws_);
    }

private:
    void add(std::optional<Hex> at, Phrase what) {
        flaws_.push_back({at && map_.terrain.contains(*at) ? at : std::nullopt, std::move(what)});
    }

    bool checkOnMap(Hex at, const Phrase& subject) {
        if (!map_.terrain.contains(at)) {
            add({}, phrase("%1 is at %2, outside the map of %3×%4 hexes.")
                        .with(subject, at, map_.shape().width(), map_.shape().height()));
        }
        return map_.terrain.contains(at);
    }

    bool checkPlayer(std::optional<PlayerId> player, const Phrase& subject) {
        const bool absent = player && (*player < 0 || *player >= std::ssize(map_.players));
        if (absent) {
            add({}, phrase("%1 names player %2, but the map has %3 players.")
                        .with(subject, *player + 1, map_.players.size()));
        }
        return !absent;
    }

    void checkSide(PlayerId player) {
        const Side& side = map_.players[player];
        for (const Hex at : side.owns) {
            if (!checkOnMap(at, phrase("A property of player %1").with(player + 1))) {
                continue;
            }
            if (!isProperty(map_.terrain[at])) {
                add(at, phrase("Player %1 owns %2, which is %3 and not a property.")
                            .with(player + 1, at, labelOf(map_.terrain[at])));
            } else if (owned_[at].value_or(player) != player) {
                add(at,
                    phrase("Players %1 and %2 both own %3.").with(*owned_[at] + 1, player + 1, at));
            }
            owned_[at] = player;
        }
        std::size_t count = side.units.size();
        for (const Placement& unit : side.units) {
            count += unit.cargo.size();
            if (checkStanding(unit) && std::exchange(occupied_[unit.at], 1) != 0) {
                add(unit.at, phrase("Two units stand on %1.").with(unit.at));
            }
        }
        if (count > maxUnitsPerPlayer) {
            add({}, phrase("Player %1 has %2 units; the limit is %3.")
                        .with(player + 1, count, maxUnitsPerPlayer));
        }
    }

    /// False if the unit is not even on the map.
    bool checkStanding(const Placement& unit) {
        if (!checkOnMap(unit.at, phrase("A unit of type %1").with(unit.type))) {
            return false;
        }
        if (const UnitType* type = checkUnit(unit, unit.at)) {
            const Terrain ground = map_.terrain[unit.at];
            if (!rules_.movements[type->movement].cost[ground]) {
                add(unit.at, phrase("%1 at %2 cannot stand on %3.")
                                 .with(labelOf(*type), unit.at, labelOf(ground)));
            }
            if (unit.capture != 0 && (!type->captures || !isProperty(ground) || unit.capture < 0 ||
                                      unit.capture >= rules_.capturePoints)) {
                add(unit.at, phrase("%1 at %2 cannot have %3 capture points.")
                                 .with(labelOf(*type), unit.at, unit.capture));
            }
            checkCargo(unit, *type);
        }
        return true;
    }

    const UnitType* checkUnit(const Placement& unit, Hex at) {
        const std::optional<TypeId> type = rules_.typeNamed(unit.type);
        if (!type) {
            add(at, phrase("The unit at %1 is of type \"%2\", which the rules do not have.")
                        .with(at, unit.type));
            return nullptr;
        }
        if (unit.hp < 1 || unit.hp > fullHealth) {
            add(at, phrase("The unit at %1 has health %2; it must be from 1 to %3.")
                        .with(at, unit.hp, fullHealth));
        }
        return &rules_.units[*type];
    }

    void checkCargo(const Placement& carrier, const UnitType& type) {
        if (std::ssize(carrier.cargo) > type.capacity) {
            add(carrier.at,
                phrase("%1 at %2 carries %3 units, but has room for %4.")
                    .with(labelOf(type), carrier.at, carrier.cargo.size(), type.capacity));
            return;
        }
        for (const Placement& cargo : carrier.cargo) {
            const UnitType* cargoType = checkUnit(cargo, carrier.at);
            if (cargoType != nullptr && !type.canCarry(*cargoType)) {
                add(carrier.at, phrase("%1 at %2 cannot carry %3.")
                                    .with(labelOf(type), carrier.at, labelOf(*cargoType)));
            } else if (!cargo.cargo.empty()) {
                add(carrier.at,
                    phrase("The cargo at %1 cannot have cargo of its own.").with(carrier.at));
            }
        }
    }

    void checkGoal() {
        const Goal& goal = map_.goal;
        checkPlayer(goal.survive, phrase("The goal"));
        checkPlayer(goal.player, phrase("The goal"));
        if (goal.survive && !goal.days) {
            add({}, phrase("A goal to survive needs a number of days."));
        }
        for (const std::optional<Hex>& at : {goal.capture, goal.keep}) {
            if (at) {
                checkOnMap(*at, phrase("The goal"));
            }
        }
    }

    const Map& map_;
    const Ruleset& rules_;
    hex::Grid<std::optional<PlayerId>> owned_;
    hex::Grid<std::uint8_t> occupied_;
    std::vector<Flaw> flaws_;
};

} // namespace

std::vector<Flaw> flawsOf(const Map& map, const Ruleset& rules) {
    return FlawFinder(map, rules).run();
}

std::optional<Phrase> lackOfOpponents(const Map& map) {
    if (map.players.size() < 2) {
        return phrase("A game needs at least two players, and this map has %1.")
            .with(map.players.size());
    }
    const std::optional<int> team = map.players.front().team;
    if (team && std::ranges::count(map.players, team, &Side::team) == std::ssize(map.players)) {
        return phrase("Every player is on the same team, so there is nobody to fight.");
    }
    return std::nullopt;
}

} // namespace hexmarch::rules
