#pragma once

#include "core/arcade/robots/game.hpp"
#include "ui/arcade/common/high_scores.hpp"

namespace hexmarch::arcade::robots {

/// A game with what the high scores need to know of it. This is what is resumed.
struct Session {
    Game game;
    std::uint64_t seed = 0;
    /// A turn has been played.
    bool begun = false;
    /// The autopilot has played or advised, so the score goes in a table of its own.
    bool helped = false;

    static Session start(const Rules& rules, std::uint64_t seed);
    [[nodiscard]] HighScore highScore() const;

    bool operator==(const Session&) const = default;
};

std::string toText(const Session& session);
Result<Session> parseSession(std::string_view text);

/// "Classic, fast robots" for the name of a high-score table.
QString titleOfTable(const QString& table);

} // namespace hexmarch::arcade::robots
