#include "core/mapping/access.hpp"

#include <map>
#include <set>

namespace hexmarch::mapping {
namespace {

using rules::MovementId;

/// Spreads each way of travelling over the map, and lets each feed the others.
class Explorer {
public:
    Explorer(const rules::Map& map, const rules::Ruleset& rules, bool capturersOnly)
        : map_(map), rules_(rules), capturersOnly_(capturersOnly), reached_(map.shape()) {
        std::set<MovementId> walkers;
        for (const rules::UnitType& type : rules.units) {
            if (walks(type)) {
                walkers.insert(type.movement);
            }
        }
        for (const MovementId movement : walkers) {
            walkers_[movement] = addLayer({movement});
        }
        for (const rules::UnitType& type : rules.units) {
            for (const MovementId cargo : type.carries) {
                if (const Route route{type.movement, cargo};
                    walkers.contains(cargo) && !ferries_.contains(route)) {
                    const int laden = addLayer({type.movement, walkers_[cargo]});
                    ferries_[route] = addLayer({type.movement, walkers_[cargo], laden});
                    layers_[walkers_[cargo]].ferries.push_back(ferries_[route]);
                }
            }
        }
    }

    void launch(rules::TypeId id, hex::Cell cell) {
        const rules::UnitType& type = rules_.units[id];
        if (walks(type)) {
            visit(walkers_[type.movement], cell);
        }
        for (const MovementId cargo : type.carries) {
            if (const auto ferry = ferries_.find({type.movement, cargo}); ferry != ferries_.end()) {
                visit(ferry->second, cell);
            }
        }
    }

    /// A passenger goes wherever its carrier does.
    void embark(const Asset& passenger, std::span<const Asset> assets) {
        const MovementId cargo = rules_.units[passenger.type].movement;
        for (const Asset& carrier : assets) {
            const auto ferry = ferries_.find({rules_.units[carrier.type].movement, cargo});
            if (carrier.at == passenger.at && ferry != ferries_.end() &&
                walks(rules_.units[passenger.type])) {
                visit(*layers_[ferry->second].laden, map_.shape().cell(carrier.at));
            }
        }
    }

    hex::Grid<std::uint8_t> finish() && {
        // Walkers come first, and on most maps leave the ferries nothing to find.
        int unreached =
            static_cast<int>(std::ranges::count_if(map_.terrain.cells(), rules::isProperty));
        const bool goalHex = map_.goal.capture || map_.goal.keep;
        while (unreached > 0 || goalHex) {
            const auto busy =
                std::ranges::find_if(layers_, [](const Layer& one) { return !one.open.empty(); });
            if (busy == layers_.end()) {
                break;
            }
            while (!busy->open.empty()) {
                const hex::Cell cell = busy->open.back();
                busy->open.pop_back();
                if (!busy->cargo && std::exchange(reached_[cell], 1) == 0 &&
                    rules::isProperty(map_.terrain[cell])) {
                    unreached -= 1;
                    take(cell);
                }
                spread(static_cast<int>(busy - layers_.begin()), cell);
            }
        }
        return std::move(reached_);
    }

private:
    /// A carrier's way of moving, and its cargo's.
    using Route = std::pair<MovementId, MovementId>;

    /// A walker, an empty transport or a laden one.
    struct Layer {
        MovementId movement = 0;
        /// For a transport, the layer of the walkers that it carries.
        std::optional<int> cargo;
        /// For an empty transport, its layer once they have boarded.
        std::optional<int> laden;
        /// For walkers, the empty transports that they can board.
        std::vector<int> ferries;
        hex::Grid<std::uint8_t> seen;
        std::vector<hex::Cell> open;
    };

    [[nodiscard]] bool walks(const rules::UnitType& type) const {
        return type.captures || !capturersOnly_;
    }
    [[nodiscard]] bool enters(int layer, hex::Cell cell) const {
        return rules_.movements[layers_[layer].movement].cost[map_.terrain[cell]].has_value();
    }

    int addLayer(Layer layer) {
        layer.seen = hex::Grid<std::uint8_t>(map_.shape(), 0, 1);
        layers_.push_back(std::move(layer));
        return static_cast<int>(layers_.size()) - 1;
    }

    void visit(int layer, hex::Cell cell) {
        if (std::exchange(layers_[layer].seen[cell], 1) == 0) {
            layers_[layer].open.push_back(cell);
        }
    }

    void take(hex::Cell cell) {
        for (rules::TypeId type = 0; type < std::ssize(rules_.units); ++type) {
            if (capturersOnly_ && map_.building && map_.capturing &&
                rules_.units[type].builtAt == map_.terrain[cell]) {
                launch(type, cell);
            }
        }
    }

    void spread(int index, hex::Cell cell) {
        const Layer& layer = layers_[index];
        for (const int ferry : layer.ferries) {
            if (layers_[ferry].seen[cell] != 0) {
                visit(*layers_[ferry].laden, cell);
            }
        }
        if (layer.laden && layers_[*layer.cargo].seen[cell] != 0) {
            visit(*layer.laden, cell);
        }
        for (const int step : steps_) {
            if (layer.seen[cell + step] == 0 && enters(index, cell + step)) {
                visit(index, cell + step);
            }
            if (layer.cargo && !layer.laden && enters(*layer.cargo, cell + step)) {
                visit(*layer.cargo, cell + step);
            }
        }
    }

    const rules::Map& map_;
    const rules::Ruleset& rules_;
    bool capturersOnly_;
    std::array<int, 6> steps_ = map_.shape().steps();
    hex::Grid<std::uint8_t> reached_;
    std::vector<Layer> layers_;
    std::map<MovementId, int> walkers_;
    std::map<Route, int> ferries_;
};

} // namespace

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

hex::Grid<std::uint8_t> accessOf(const rules::Map& map, const rules::Ruleset& rules,
                                 std::span<const Asset> assets) {
    Explorer explorer(map, rules, std::ranges::any_of(assets, [&](const Asset& asset) {
                          return rules.units[asset.type].captures;
                      }));
    for (const Asset& asset : assets) {
        if (asset.aboard) {
            explorer.embark(asset, assets);
        } else {
            explorer.launch(asset.type, map.shape().cell(asset.at));
        }
    }
    return std::move(explorer).finish();
}

} // namespace hexmarch::mapping
