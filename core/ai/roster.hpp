#pragma once

#include "core/ai/player.hpp"
#include "core/ai/weights.hpp"

#include <memory>

namespace hexmarch::ai {

/// An opponent as the set-up screen offers it.
struct Rung {
    /// As `--ai` takes it.
    std::string seat;
    Phrase title;
    Phrase line;
};

/// From the weakest to the strongest.
std::span<const Rung> ladder();

/// Every built-in player's name, those that serve only tests and map makers too.
std::span<const std::string_view> playerNames();

/// `effort` is a percent of its usual work. Null if no built-in player has that name.
std::unique_ptr<Player> makeBuiltIn(std::string_view name, const Weights& weights,
                                    int effort = 100);

} // namespace hexmarch::ai
