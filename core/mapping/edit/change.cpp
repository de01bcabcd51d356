#include "core/mapping/edit/change.hpp"

#include <ranges>

namespace hexmarch::mapping {
namespace {

bool isSeated(const rules::Map& map, rules::PlayerId player) {
    return player >= 0 && player < std::ssize(map.players);
}

template <class Test>
void dropFromWaves(std::vector<rules::Wave>& waves, std::optional<int> day, Test test) {
    for (auto wave = waves.begin(); wave != waves.end();) {
        const bool emptied = day.value_or(wave->day) == wave->day &&
                             std::erase_if(wave->units, test) > 0 && wave->units.empty();
        wave = emptied ? waves.erase(wave) : wave + 1;
    }
}

} // namespace

Change Change::replace(rules::Map& map, rules::Map next) {
    Change change;
    if (next != map) {
        if (next.terrain == map.terrain) {
            next.terrain = {};
        }
        change.whole_ = std::move(next);
        change.toggle(map);
    }
    return change;
}

void Change::apply(rules::Map& map, const Patch& patch) {
    clear(map, patch.cleared);
    paint(map, patch.plots);
    for (const Posting& posting : patch.postings) {
        if (isSeated(map, posting.player) && map.terrain.contains(posting.unit.at)) {
            post(map, posting);
        }
    }
}

void Change::toggle(rules::Map& map) {
    if (whole_) {
        if (whole_->terrain.cells().empty()) {
            std::swap(map.terrain, whole_->terrain);
        }
        std::swap(map, *whole_);
        return;
    }
    std::ranges::reverse(ground_);
    for (auto& [cell, terrain] : ground_) {
        std::swap(map.terrain[cell], terrain);
    }
    for (auto& [player, list] : owns_) {
        std::swap(map.players[player].owns, list);
    }
    for (auto& [player, list] : units_) {
        std::swap(map.players[player].units, list);
    }
    if (waves_) {
        std::swap(map.waves, *waves_);
    }
}

bool Change::empty() const {
    return ground_.empty() && owns_.empty() && units_.empty() && !waves_ && !whole_;
}

std::size_t Change::hexCount() const {
    return whole_ ? static_cast<std::size_t>(whole_->terrain.width() * whole_->terrain.height())
                  : ground_.size();
}

void Change::paint(rules::Map& map, std::span<const Plot> plots) {
    constexpr std::int8_t untouched = -2;
    constexpr std::int8_t neutral = -1;
    hex::Grid<std::int8_t> wanted(map.shape(), untouched);
    // From the last, which wins, so that each hex is painted once.
    for (const Plot& plot : plots | std::views::reverse) {
        if (!map.terrain.contains(plot.at) || wanted[plot.at] != untouched) {
            continue;
        }
        const hex::Cell cell = map.shape().cell(plot.at);
        const bool owned =
            plot.owner && rules::isProperty(plot.terrain) && isSeated(map, *plot.owner);
        wanted[cell] = owned ? static_cast<std::int8_t>(*plot.owner) : neutral;
        if (map.terrain[cell] != plot.terrain) {
            ground_.emplace_back(cell, std::exchange(map.terrain[cell], plot.terrain));
        }
    }
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        const auto lost = [&](Hex hex) {
            return wanted.contains(hex) && wanted[hex] != untouched && wanted[hex] != player;
        };
        if (std::ranges::any_of(map.players[player].owns, lost)) {
            std::erase_if(owns(map, player), lost);
        }
    }
    for (const rules::Side& side : map.players) {
        for (const Hex hex : side.owns) {
            if (wanted.contains(hex)) {
                wanted[hex] = untouched;
            }
        }
    }
    for (const Plot& plot : plots) {
        if (plot.owner && wanted.contains(plot.at) && wanted[plot.at] >= 0) {
            owns(map, std::exchange(wanted[plot.at], untouched)).push_back(plot.at);
        }
    }
}

void Change::clear(rules::Map& map, std::span<const Hex> hexes) {
    if (hexes.empty()) {
        return;
    }
    hex::Grid<std::uint8_t> marked(map.shape());
    for (const Hex hex : hexes) {
        if (marked.contains(hex)) {
            marked[hex] = 1;
        }
    }
    const auto goes = [&](const rules::Placement& unit) {
        return marked.contains(unit.at) && marked[unit.at] != 0;
    };
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        if (std::ranges::any_of(map.players[player].units, goes)) {
            std::erase_if(units(map, player), goes);
        }
    }
    if (std::ranges::any_of(map.waves, [&](const rules::Wave& wave) {
            return std::ranges::any_of(wave.units, goes);
        })) {
        dropFromWaves(waves(map), std::nullopt, goes);
    }
}

void Change::post(rules::Map& map, const Posting& posting) {
    const auto inTheWay = [&](const rules::Placement& unit) { return unit.at == posting.unit.at; };
    if (!posting.day) {
        if (std::ranges::count(map.players[posting.player].units, posting.unit) > 0) {
            return;
        }
        for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
            if (std::ranges::any_of(map.players[player].units, inTheWay)) {
                std::erase_if(units(map, player), inTheWay);
            }
        }
        units(map, posting.player).push_back(posting.unit);
        return;
    }
    const auto itsWave = [&] {
        return std::ranges::find_if(map.waves, [&](const rules::Wave& wave) {
            return wave.day == posting.day && wave.player == posting.player;
        });
    };
    if (itsWave() != map.waves.end() && std::ranges::count(itsWave()->units, posting.unit) > 0) {
        return;
    }
    dropFromWaves(waves(map), posting.day, inTheWay);
    if (itsWave() == map.waves.end()) {
        const auto later = std::ranges::find_if(
            map.waves, [&](const rules::Wave& wave) { return wave.day > posting.day; });
        map.waves.insert(later, {*posting.day, posting.player});
    }
    itsWave()->units.push_back(posting.unit);
}

std::vector<Hex>& Change::owns(rules::Map& map, rules::PlayerId player) {
    owns_.try_emplace(player, map.players[player].owns);
    return map.players[player].owns;
}

std::vector<rules::Placement>& Change::units(rules::Map& map, rules::PlayerId player) {
    units_.try_emplace(player, map.players[player].units);
    return map.players[player].units;
}

std::vector<rules::Wave>& Change::waves(rules::Map& map) {
    if (!waves_) {
        waves_ = map.waves;
    }
    return map.waves;
}

} // namespace hexmarch::mapping
