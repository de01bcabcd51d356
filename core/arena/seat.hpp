#pragma once

#include "core/ai/match.hpp"
#include "core/ai/weights.hpp"

#include <chrono>

namespace hexmarch::arena {

inline constexpr std::chrono::milliseconds defaultBotTime{5000};

/// A seat's text, taken apart: `NAME[,income=70][,effort=10][,weights=FILE]` or `exec:COMMAND`.
struct Seat {
    /// A built-in player; empty for an outside bot.
    std::string name;
    std::string command;
    /// Percent of the usual income. It is the map that carries this handicap: see `seated`.
    std::optional<int> income;
    int effort = 100;
    std::string weightsFile;
};

Result<Seat> parseSeat(std::string_view text);

/// An outside bot's program starts with its first decision, and has `botTime` for each.
Result<std::unique_ptr<ai::Player>> makePlayer(std::string_view seatText,
                                               std::chrono::milliseconds botTime = defaultBotTime);
/// With these weights in place of the seat's own.
Result<std::unique_ptr<ai::Player>> makePlayer(std::string_view seatText,
                                               const ai::Weights& weights);

/// The map with each seat's income handicap written into it.
Result<rules::Map> seated(rules::Map map, std::span<const std::string> seats);

} // namespace hexmarch::arena
