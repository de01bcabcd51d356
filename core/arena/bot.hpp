#pragma once

#include "core/ai/player.hpp"

#include <chrono>
#include <memory>

namespace hexmarch::arena {

/// A player that asks an outside program, by the protocol in docs/bots.md. It gives only orders
/// that are allowed: when the program fails it resigns, and its reason says why.
std::unique_ptr<ai::Player> makeBot(std::string command, std::chrono::milliseconds timeLimit);

/// The decision in one line from a bot, or why it is refused.
Result<ai::Decision> readBotAnswer(std::string_view line, const rules::PlayerView& view);

} // namespace hexmarch::arena
