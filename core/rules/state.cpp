#include "core/rules/state.hpp"

#include "core/base/random.hpp"

namespace hexmarch::rules {

State::State(const Battlefield& field) : field_(&field), occupants_(field.shape(), vacant) {
    properties_.reserve(field.sites().size());
    for (const Hex at : field.sites()) {
        properties_.push_back({at, field.terrain(at)});
    }
    for (PlayerId player = 0; player < field.playerCount(); ++player) {
        const Side& side = field.map().players[player];
        players_[player] = {.funds = side.funds, .nextId = player + 1};
        for (const Hex at : side.owns) {
            properties_[*field.siteAt(at)].owner = player;
        }
    }
}

const Unit* State::unit(UnitId id) const {
    if (units_.empty()) {
        return nullptr;
    }
    // A binary search with no branch to mispredict, since every event looks a unit up.
    const Unit* found = units_.data();
    for (std::size_t length = units_.size(); length > 1; length -= length / 2) {
        found += (length / 2) * static_cast<std::size_t>(found[length / 2].id <= id);
    }
    return found->id == id ? found : nullptr;
}

std::vector<const Unit*> State::cargoOf(const Unit& carrier) const {
    std::vector<const Unit*> cargo;
    for (auto other = units_.begin(); other != units_.end() && std::ssize(cargo) < carrier.load;
         ++other) {
        if (other->carrier == carrier.id) {
            cargo.push_back(&*other);
        }
    }
    return cargo;
}

std::uint64_t State::hash() const {
    const auto pack = [](int a, int b, int c, int d) {
        return (((((std::uint64_t(a) << 16U) + b) << 16U) + c) << 16U) + d;
    };
    // Sums, so that the order of the units, which follows their ids, does not count.
    std::uint64_t sum = 0;
    for (const Unit& each : units_) {
        const int status = (static_cast<int>(each.readiness) * 2) + static_cast<int>(each.aboard());
        sum += mix(pack(each.at.x, each.at.y, each.type, (each.owner * 8) + status),
                   pack(each.hp, each.fuel, each.ammo, each.capture), each.territory.value_or(-1));
    }
    for (const Property& property : properties_) {
        sum += mix(pack(property.at.x, property.at.y, static_cast<int>(property.kind),
                        property.owner.value_or(maxPlayers)));
    }
    std::uint64_t result = mix(field_->fingerprint(), sum, day_, toMove_);
    for (PlayerId player = 0; player < field_->playerCount(); ++player) {
        result = mix(result, funds(player), alive(player));
    }
    return result;
}

void State::insert(const Unit& added) {
    const auto place = std::ranges::upper_bound(units_, added.id, {}, &Unit::id);
    const std::size_t slot = place - units_.begin();
    units_.insert(place, added);
    renumberFrom(slot + 1, 1);
    setDown(units_[slot]);
    Player& owner = players_[added.owner];
    owner.unitCount += 1;
    owner.nextId = std::max(owner.nextId, added.id + field_->playerCount());
}

void State::erase(UnitId id) {
    const Unit& gone = *unit(id);
    const std::ptrdiff_t slot = &gone - units_.data();
    lift(gone);
    players_[gone.owner].unitCount -= 1;
    units_.erase(units_.begin() + slot);
    renumberFrom(slot, -1);
}

void State::lift(const Unit& piece) {
    std::int16_t& occupant = occupants_[piece.at];
    occupant = occupant == &piece - units_.data() ? vacant : occupant;
}

// A unit that passes through a friend shares its hex for one step, and the friend keeps the hex.
void State::setDown(const Unit& piece) {
    std::int16_t& occupant = occupants_[piece.at];
    if (occupant == vacant && !piece.aboard()) {
        occupant = static_cast<std::int16_t>(&piece - units_.data());
    }
}

void State::renumberFrom(std::size_t slot, int shift) {
    for (; slot < units_.size(); ++slot) {
        std::int16_t& occupant = occupants_[units_[slot].at];
        if (!units_[slot].aboard() && occupant == static_cast<int>(slot) - shift) {
            occupant = static_cast<std::int16_t>(slot);
        }
    }
}

} // namespace hexmarch::rules
