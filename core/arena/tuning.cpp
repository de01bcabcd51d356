#include "core/arena/tuning.hpp"

#include "core/arena/seat.hpp"
#include "core/arena/tournament.hpp"
#include "core/base/random.hpp"
#include "core/mapping/generate.hpp"

#include <cmath>

namespace hexmarch::arena {
namespace {

/// The part of its step that a weight moves for one clear win, in the first round and the last.
constexpr double firstRate = 0.05;
constexpr double lastRate = 0.008;

struct Dial {
    const ai::WeightInfo* info;
    double value;
    int direction = 0;
};

Result<std::vector<Dial>> dialsOf(const Tuning& tuning) {
    const Result<Seat> seat = parseSeat(tuning.seat);
    if (!seat) {
        return failure(seat.error());
    }
    if (seat->name != "captain" && seat->name != "general") {
        return failure(phrase("Only the captain and the general have weights to tune."));
    }
    for (const std::string& name : tuning.only) {
        if (!tuning.start.get(name)) {
            return failure(phrase("There is no weight named \"%1\".").with(name));
        }
    }
    std::vector<Dial> dials;
    for (const ai::WeightInfo& info : ai::Weights::all()) {
        const bool usual = info.step > 0 && (!info.search || seat->name == "general");
        if (tuning.only.empty() ? usual : std::ranges::count(tuning.only, info.name) > 0) {
            dials.push_back({&info, static_cast<double>(*tuning.start.get(info.name))});
        }
    }
    return dials;
}

double stepOf(const Dial& dial) {
    return dial.info->step > 0 ? dial.info->step : std::max(1.0, dial.value / 5);
}

double withinRange(const Dial& dial, double value) {
    return std::clamp<double>(value, dial.info->least, dial.info->most);
}

/// With each dial turned `side` steps in its direction.
ai::Weights weightsAt(ai::Weights weights, std::span<const Dial> dials, int side) {
    for (const Dial& dial : dials) {
        const double value = dial.value + (side * dial.direction * stepOf(dial));
        weights.set(dial.info->name, std::lround(withinRange(dial, value)));
    }
    return weights;
}

/// From -1 to 1, for the first entrant. The margin tells more than the bare result, and makes a
/// conquest better than a win on points.
double marginOf(const PlayedGame& game) {
    const rules::State& state = game.match.state();
    double result = 0;
    double lead = 0;
    double total = 1;
    for (rules::PlayerId player = 0; player < std::ssize(game.entrants); ++player) {
        const int sign = game.entrants[player] == 0 ? 1 : -1;
        const rules::Standing standing = rules::standingOf(state, player);
        const double wealth = standing.army + (8.0 * standing.income);
        result += state.outcome()->winners[player] ? sign : 0;
        lead += sign * wealth;
        total += wealth;
    }
    return (std::clamp(result, -1.0, 1.0) + (2 * lead / total)) / 3;
}

/// Many maps that people draw or import have no airfield and no port.
void keepToTheGround(rules::Map& map) {
    using enum rules::Terrain;
    map.shape().forEach([&](hex::Hex hex) {
        if (map.terrain[hex] == Airfield || map.terrain[hex] == Port) {
            map.terrain[hex] = Town;
        }
    });
}

} // namespace

Result<std::vector<rules::Map>> practiceMaps(int count, std::uint64_t firstSeed) {
    constexpr int islandWater = 55;
    std::vector<rules::Map> maps;
    for (int index = 0; index < count; ++index) {
        Random random(firstSeed + index);
        const int water = random.chance(15) ? islandWater : random.between(0, 35);
        Result<rules::Map> map = mapping::generate({.width = random.between(14, 34),
                                                    .height = random.between(10, 22),
                                                    .water = water,
                                                    .mountains = random.between(4, 18),
                                                    .towns = random.between(4, 10),
                                                    .seed = firstSeed + index});
        if (!map) {
            return failure(map.error());
        }
        map->fog = index % 4 == 3;
        if (index % 3 == 2 && water < islandWater) {
            keepToTheGround(*map);
        }
        maps.push_back(std::move(*map));
    }
    return maps;
}

Result<> checkTuning(const Tuning& tuning) {
    return dialsOf(tuning).map([](const auto&) {});
}

Result<ai::Weights> tune(const Tuning& tuning,
                         const std::function<void(int, const ai::Weights&)>& onRound,
                         const std::stop_token& stop) {
    Result<std::vector<Dial>> dials = dialsOf(tuning);
    if (!dials) {
        return failure(dials.error());
    }
    if (tuning.maps.empty()) {
        return failure(phrase("Tuning needs at least one map."));
    }
    Random random(tuning.seed);
    Tournament trial{.rules = tuning.rules,
                     .entrants = {tuning.seat + ",weights=up", tuning.seat + ",weights=down"},
                     .games = 2,
                     .days = tuning.days,
                     .jobs = tuning.jobs,
                     .history = false};
    trial.makePlayer = [&](const std::string& seat) {
        return makePlayer(tuning.seat,
                          weightsAt(tuning.start, *dials, seat == trial.entrants[0] ? 1 : -1));
    };
    for (int round = 0; round < tuning.rounds; ++round) {
        for (Dial& dial : *dials) {
            dial.direction = random.chance(50) ? 1 : -1;
        }
        trial.seed = random.next();
        trial.maps.clear();
        while (std::ssize(trial.maps) * trial.games < Tuning::gamesPerRound) {
            trial.maps.push_back(random.pick(tuning.maps));
        }
        double margin = 0;
        if (const Result<> played = play(
                trial, [&](const PlayedGame& game) { margin += marginOf(game); }, stop);
            !played) {
            return failure(played.error());
        }
        if (stop.stop_requested()) {
            break;
        }
        const double rate =
            std::lerp(firstRate, lastRate, static_cast<double>(round) / tuning.rounds);
        for (Dial& dial : *dials) {
            dial.value =
                withinRange(dial, dial.value + (rate * margin * dial.direction * stepOf(dial)));
        }
        if (onRound) {
            onRound(round + 1, weightsAt(tuning.start, *dials, 0));
        }
    }
    return weightsAt(tuning.start, *dials, 0);
}

} // namespace hexmarch::arena
