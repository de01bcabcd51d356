#include "core/arena/tournament.hpp"

#include "core/arena/seat.hpp"
#include "core/base/random.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace hexmarch::arena {
namespace {

struct Fixture {
    int number;
    int map;
    int game;
};

/// So that a tournament cut short has still covered the maps and seats evenly.
Fixture fixtureOf(const Tournament& tournament, int number) {
    const int rotation = static_cast<int>(tournament.entrants.size());
    const int round = rotation * static_cast<int>(tournament.maps.size());
    const int firstGame = number / round * rotation;
    const int length = std::min(rotation, tournament.games - firstGame);
    return {number, number % round / length, firstGame + (number % round % length)};
}

Result<PlayedGame> playFixture(const Tournament& tournament, Fixture fixture,
                               const std::stop_token& stop) {
    rules::Map map = tournament.maps[fixture.map];
    map.goal.days = tournament.days.value_or(map.goal.days.value_or(defaultDays));
    std::vector<int> entrants;
    std::vector<std::string> seats;
    for (std::size_t seat = 0; seat < map.players.size(); ++seat) {
        entrants.push_back(static_cast<int>((seat + fixture.game) % tournament.entrants.size()));
        seats.push_back(tournament.entrants[entrants.back()]);
    }
    // 31 bits pass through any JSON reader and any shell unharmed.
    const std::uint64_t seed = mix(tournament.seed, fixture.map, fixture.game) >> 33U;
    const PlayerMaker standard = [](const std::string& seat) { return makePlayer(seat); };
    Result<Table> table =
        seated(std::move(map), seats)
            .and_then([&](rules::Map ready) {
                return rules::Game::start(std::move(ready), tournament.rules);
            })
            .and_then([&](rules::Game game) {
                return Table::seat({std::move(game), seats, seed},
                                   tournament.makePlayer ? tournament.makePlayer : standard);
            });
    if (!table) {
        return failure(std::move(table.error()));
    }

    std::vector<std::vector<double>> turnMs(seats.size());
    std::vector<std::pair<rules::PlayerId, Phrase>> forfeits;
    while (!table->match().state().outcome() && !stop.stop_requested()) {
        const rules::PlayerId player = table->match().state().toMove();
        const auto noteForfeit = [&](const ai::Decision& decision) {
            if (decision.order.action == rules::Action::Resign) {
                forfeits.emplace_back(player, decision.why);
            }
        };
        const Result<double> ms =
            table->playTurn({.explain = tournament.explain, .stop = stop}, noteForfeit);
        if (!ms) {
            return failure(phrase("%1: %2").with(tournament.maps[fixture.map].name, ms.error()));
        }
        turnMs[player].push_back(*ms);
        if (!tournament.history) {
            table->forgetPast();
        }
    }
    return PlayedGame{fixture.number,      fixture.map,
                      std::move(entrants), std::move(*table).takeMatch(),
                      std::move(turnMs),   std::move(forfeits)};
}

} // namespace

int Tournament::gameCount() const {
    return ((games * static_cast<int>(maps.size())) - shard + shards - 1) / shards;
}

Result<> play(const Tournament& tournament, const std::function<void(PlayedGame)>& onGame,
              const std::stop_token& stop) {
    std::stop_source halt;
    const std::stop_callback forward(stop, [&] { halt.request_stop(); });
    Result<> result;
    int started = 0;

    const auto schedule = [&](tbb::flow_control& flow) {
        if (started == tournament.gameCount() || halt.stop_requested()) {
            flow.stop();
            return Fixture();
        }
        return fixtureOf(tournament, (started++ * tournament.shards) + tournament.shard);
    };
    const auto run = [&](Fixture fixture) {
        return playFixture(tournament, fixture, halt.get_token());
    };
    const auto report = [&](Result<PlayedGame> game) {
        if (halt.stop_requested()) {
            return;
        }
        if (game) {
            onGame(std::move(*game));
        } else {
            result = failure(std::move(game.error()));
            halt.request_stop();
        }
    };

    const int jobs = tournament.jobs > 0 ? tournament.jobs : tbb::info::default_concurrency();
    // Outside bots wait more than they work, so more jobs than processors can be of use.
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism,
                                      std::max(jobs, tbb::info::default_concurrency()));
    // Finished games queue behind a long one, so that no job stands idle meanwhile.
    constexpr int gamesInFlightPerJob = 8;
    using enum tbb::filter_mode;
    tbb::task_arena(jobs).execute([&] {
        tbb::parallel_pipeline(
            jobs * gamesInFlightPerJob,
            tbb::make_filter<void, Fixture>(serial_in_order, schedule) &
                tbb::make_filter<Fixture, Result<PlayedGame>>(parallel, run) &
                tbb::make_filter<Result<PlayedGame>, void>(serial_in_order, report));
    });
    return result;
}

} // namespace hexmarch::arena
