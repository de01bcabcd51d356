#include "app/cli/seat_options.hpp"

#include "core/io/limits.hpp"

namespace hexmarch::cli {

void SeatOptions::declare(CLI::App& app) {
    app.add_option(
           "--ai", players,
           "NAME[,income=70][,effort=10][,weights=FILE] or exec:COMMAND; once for each seat")
        ->required()
        ->allow_extra_args(false);
    app.add_option("--seed", seed, "The same seed gives the same games");
    app.add_option("--days", days, "The day limit, in place of the map's")
        ->check(CLI::Range(1, io::maxDay));
    app.add_option("--bot-time", botSeconds,
                   "Seconds that an outside bot has for each order (default 5)")
        ->check(CLI::Range(0.001, 86400.0));
}

void SeatOptions::check() const {
    for (const std::string& text : players) {
        if (const Result<arena::Seat> seat = arena::parseSeat(text); !seat) {
            badCall(verbatim("--ai: %1").with(seat.error()));
        }
    }
}

arena::PlayerMaker SeatOptions::playerMaker() const {
    const auto botTime =
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(botSeconds));
    return [botTime](const std::string& seat) { return arena::makePlayer(seat, botTime); };
}

} // namespace hexmarch::cli
