#pragma once

#include "app/cli/command.hpp"
#include "core/arena/seat.hpp"
#include "core/arena/table.hpp"

namespace hexmarch::cli {

/// The options of every command that lets computers play.
struct SeatOptions {
    std::vector<std::string> players;
    std::optional<std::uint64_t> seed;
    std::optional<int> days;
    double botSeconds = std::chrono::duration<double>(arena::defaultBotTime).count();

    void declare(CLI::App& app);
    /// A seat text that cannot be read is a bad call.
    void check() const;
    [[nodiscard]] arena::PlayerMaker playerMaker() const;
};

} // namespace hexmarch::cli
