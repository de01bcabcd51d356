#include "core/arena/table.hpp"

#include <bit>
#include <chrono>

namespace hexmarch::arena {

std::optional<rules::PlayerId> firstWinner(const rules::Outcome& outcome) {
    return outcome.winners.any() ? std::optional(std::countr_zero(outcome.winners.to_ulong()))
                                 : std::nullopt;
}

Result<Table> Table::seat(ai::Match match, const PlayerMaker& make) {
    Table table(std::move(match));
    for (const std::string& seat : table.match_.seats()) {
        Result<std::unique_ptr<ai::Player>> player = make(seat);
        if (!player) {
            return failure(std::move(player.error()));
        }
        table.players_.push_back(std::move(*player));
    }
    return table;
}

Result<double> Table::playTurn(const ai::Request& request,
                               const std::function<void(const ai::Decision&)>& onDecision) {
    using Clock = std::chrono::steady_clock;
    const rules::State& state = match_.state();
    const rules::PlayerId player = state.toMove();
    const int day = state.day();
    std::chrono::duration<double, std::milli> thinking{};
    while (!state.outcome() && state.toMove() == player && state.day() == day) {
        const Clock::time_point start = Clock::now();
        ai::Thought thought = match_.question().askOf(*players_[player], request);
        thinking += Clock::now() - start;
        if (request.stop.stop_requested()) {
            break;
        }
        if (onDecision) {
            onDecision(thought.decision);
        }
        if (const Result<> played = match_.play(std::move(thought)); !played) {
            return failure(
                phrase("An order of %1 was refused on day %2 of the game with seed %3: %4")
                    .with(match_.seats()[player], day, match_.seed(), played.error()));
        }
    }
    for (std::size_t seat = 0; state.outcome() && seat < players_.size(); ++seat) {
        players_[seat]->gameOver(*state.outcome());
    }
    return thinking.count();
}

} // namespace hexmarch::arena
