#pragma once

#include "core/ai/match.hpp"

namespace hexmarch::arena {

/// The first player of the winning team; nobody in a draw.
std::optional<rules::PlayerId> firstWinner(const rules::Outcome& outcome);

using PlayerMaker = std::function<Result<std::unique_ptr<ai::Player>>(const std::string& seat)>;

/// A match with a computer player in every seat.
class Table {
public:
    static Result<Table> seat(ai::Match match, const PlayerMaker& make);

    /// Plays until the turn passes, the game ends or the request is stopped, and gives the
    /// milliseconds spent thinking. `onDecision` sees each before the match trims its candidates.
    /// Fails if a player's order is refused.
    Result<double> playTurn(const ai::Request& request,
                            const std::function<void(const ai::Decision&)>& onDecision = {});

    void forgetPast() { match_.forgetPast(); }

    [[nodiscard]] const ai::Match& match() const { return match_; }
    [[nodiscard]] ai::Match takeMatch() && { return std::move(match_); }

private:
    explicit Table(ai::Match match) : match_(std::move(match)) {}

    ai::Match match_;
    std::vector<std::unique_ptr<ai::Player>> players_;
};

} // namespace hexmarch::arena
