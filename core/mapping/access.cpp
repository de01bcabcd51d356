#include "core/mapping/access.hpp"

#include <set>

namespace hexmarch::mapping {

/// Spreads each way of travelling over the regions, and lets each feed the others.
class Access::Explorer {
public:
    Explorer(Access& access, bool capturersOnly)
        : access_(access), map_(access.map_), rules_(access.rules_), capturersOnly_(capturersOnly),
          reached_(access.places_.size()), unreached_(reached_.size()) {
        for (const rules::UnitType& type : rules_.units) {
            if (walks(type)) {
                walkers_.insert(type.movement);
            }
        }
        for (const rules::UnitType& type : rules_.units) {
            for (const rules::MovementId cargo : type.carries) {
                if (walkers_.contains(cargo)) {
                    routes_.emplace(type.movement, cargo);
                }
            }
        }
    }

    void launch(const rules::UnitType& type, hex::Hex at) {
        if (walks(type)) {
            visit(walker(type.movement, regionAt(type.movement, at)));
        }
        for (const rules::MovementId cargo : type.carries) {
            if (walkers_.contains(cargo)) {
                visit({Mode::Empty, {type.movement, cargo}, regionAt(type.movement, at)});
            }
        }
    }

    /// A passenger goes wherever its carrier does.
    void embark(const Asset& passenger, std::span<const Asset> assets) {
        const rules::UnitType& cargo = rules_.units[passenger.type];
        for (const Asset& carrier : assets) {
            const Route route{rules_.units[carrier.type].movement, cargo.movement};
            if (carrier.at == passenger.at && routes_.contains(route) && walks(cargo)) {
                visit({Mode::Laden, route, regionAt(route.first, carrier.at)});
            }
        }
    }

    std::vector<bool> finish() && {
        // Walkers come first, and on most maps leave the ferries nothing to find.
        while (unreached_ > 0 && !open_.empty()) {
            const Stage stage = open_.extract(open_.begin()).value();
            if (stage.mode == Mode::Walking) {
                walk(stage.route.second, stage.region);
            } else {
                cross(stage);
            }
        }
        return std::move(reached_);
    }

private:
    enum class Mode : std::uint8_t {
        Walking,
        /// Walkers, in their own region, look for a carrier that has come.
        Waiting,
        /// A carrier, in its own region, looks for walkers who have come.
        Empty,
        Laden,
    };
    struct Stage {
        Mode mode;
        Route route;
        int region;
        auto operator<=>(const Stage&) const = default;
    };

    static Stage walker(rules::MovementId movement, int region) {
        return {Mode::Walking, {movement, movement}, region};
    }
    [[nodiscard]] bool walks(const rules::UnitType& type) const {
        return type.captures || !capturersOnly_;
    }
    int regionAt(rules::MovementId movement, hex::Hex at) {
        return access_.groundOf(movement).regions.at(at);
    }

    void visit(const Stage& stage) {
        if (stage.region != hex::Regions::none && seen_.insert(stage).second) {
            open_.insert(stage);
        }
    }

    void walk(rules::MovementId movement, int region) {
        for (const int place : access_.groundOf(movement).places[region]) {
            if (!reached_[place]) {
                reached_[place] = true;
                --unreached_;
                take(access_.places_[place]);
            }
        }
        for (const Route& route : routes_) {
            if (route.second == movement) {
                visit({Mode::Waiting, route, region});
            }
        }
    }

    void take(hex::Hex at) {
        for (const rules::UnitType& type : rules_.units) {
            if (capturersOnly_ && map_.building && map_.capturing &&
                type.builtAt == map_.terrain[at]) {
                launch(type, at);
            }
        }
    }

    void cross(const Stage& stage) {
        const auto& [mode, route, region] = stage;
        const Shores& shores = access_.shoresOf(route);
        if (mode == Mode::Laden) {
            for (const int ashore : shores.landings[region]) {
                visit(walker(route.second, ashore));
            }
        } else if (mode == Mode::Empty) {
            for (const int ashore : shores.boardingFrom[region]) {
                if (seen_.contains(walker(route.second, ashore))) {
                    visit({Mode::Laden, route, region});
                }
            }
        } else {
            for (const int afloat : shores.boardingInto[region]) {
                if (seen_.contains({Mode::Empty, route, afloat})) {
                    visit({Mode::Laden, route, afloat});
                }
            }
        }
    }

    Access& access_;
    const rules::Map& map_;
    const rules::Ruleset& rules_;
    bool capturersOnly_;
    std::set<rules::MovementId> walkers_;
    std::set<Route> routes_;
    std::set<Stage> seen_;
    std::set<Stage> open_;
    std::vector<bool> reached_;
    std::size_t unreached_;
};

std::vector<Asset> assetsOf(const rules::Map& map, const rules::Ruleset& rules) {
    std::vector<Asset> assets;
    const auto add = [&](rules::PlayerId player, std::span<const rules::Placement> units, int day) {
        for (const rules::Placement& unit : units) {
            const std::optional<rules::TypeId> type = rules.typeNamed(unit.type);
            if (!type || !map.terrain.contains(unit.at)) {
                continue;
            }
            assets.push_back({player, *type, unit.at, day});
            for (const rules::Placement& passenger : unit.cargo) {
                if (const std::optional<rules::TypeId> kind = rules.typeNamed(passenger.type)) {
                    assets.push_back({player, *kind, unit.at, day + 1, true});
                }
            }
        }
    };
    const int players = std::min(static_cast<int>(map.players.size()), rules::maxPlayers);
    for (rules::PlayerId player = 0; player < players; ++player) {
        add(player, map.players[player].units, 1);
        for (const hex::Hex hex : map.players[player].owns) {
            for (rules::TypeId type = 0; type < std::ssize(rules.units); ++type) {
                if (map.building && map.terrain.contains(hex) &&
                    rules.units[type].builtAt == map.terrain[hex]) {
                    assets.push_back({player, type, hex, 2});
                }
            }
        }
    }
    for (const rules::Wave& wave : map.waves) {
        if (wave.player >= 0 && wave.player < players) {
            add(wave.player, wave.units, wave.day);
        }
    }
    return assets;
}

const Access::Ground& Access::groundOf(rules::MovementId movement) {
    if (const auto known = grounds_.find(movement); known != grounds_.end()) {
        return known->second;
    }
    const auto& cost = rules_.movements[movement].cost;
    Ground ground{{map_.shape(), [&](hex::Hex hex) { return cost[map_.terrain[hex]]; }}};
    ground.places.resize(ground.regions.tableSize());
    for (int place = 0; place < std::ssize(places_); ++place) {
        ground.places[ground.regions.at(places_[place])].push_back(place);
    }
    return grounds_.emplace(movement, std::move(ground)).first->second;
}

const Access::Shores& Access::shoresOf(Route route) {
    const auto [entry, fresh] = shores_.try_emplace(route);
    Shores& shores = entry->second;
    if (!fresh) {
        return shores;
    }
    const hex::Regions& carrier = groundOf(route.first).regions;
    const hex::Regions& cargo = groundOf(route.second).regions;
    const hex::Crossings crossings(carrier, cargo);
    shores = {Table(carrier.tableSize()), Table(cargo.tableSize()), Table(carrier.tableSize())};
    for (const auto& [afloat, ashore] : crossings.boarding) {
        shores.boardingFrom[afloat].push_back(ashore);
        shores.boardingInto[ashore].push_back(afloat);
    }
    for (const auto& [afloat, ashore] : crossings.landing) {
        shores.landings[afloat].push_back(ashore);
    }
    return shores;
}

std::vector<bool> Access::reachedBy(std::span<const Asset> assets) {
    Explorer explorer(*this, std::ranges::any_of(assets, [&](const Asset& asset) {
        return rules_.units[asset.type].captures;
    }));
    for (const Asset& asset : assets) {
        if (asset.aboard) {
            explorer.embark(asset, assets);
        } else {
            explorer.launch(rules_.units[asset.type], asset.at);
        }
    }
    return std::move(explorer).finish();
}

} // namespace hexmarch::mapping
