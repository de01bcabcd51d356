#pragma once

#include "core/ai/player.hpp"
#include "core/rules/game.hpp"

#include <map>

namespace hexmarch::ai {

/// The seat text for a person. Any other is a computer player, as `--ai` names it.
inline constexpr std::string_view humanSeat = "human";

/// A decision, and the plan that its player is left with.
struct Thought {
    Decision decision;
    Plan plan;
};

/// Everything that a player needs for its next decision, copied out so that it can think on
/// another thread while the match stays where it is.
struct Question {
    rules::PlayerView view;
    Plan plan;
    std::uint64_t seed = 0;

    /// Fills in the request's seed.
    [[nodiscard]] Thought askOf(Player& player, Request request = {}) const;
};

/// A game, who sits in each seat, and why the computers did what they did: all that a save holds.
/// It is cheap to copy, as for another thread.
class Match {
public:
    /// The most candidates kept for a decision. `revisit` gets the rest.
    static constexpr int keptCandidates = 8;

    /// `seats` has a text for each player.
    Match(rules::Game game, std::vector<std::string> seats, std::uint64_t seed);

    [[nodiscard]] const rules::Game& game() const { return game_; }
    [[nodiscard]] const rules::State& state() const { return game_.state(); }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] const std::vector<std::string>& seats() const { return seats_; }
    [[nodiscard]] bool isHuman(rules::PlayerId player) const { return seats_[player] == humanSeat; }
    /// The half-played plan of the player to move.
    [[nodiscard]] const Plan& plan() const { return plan_; }
    /// Why the order at this index of the history was given; null if no reason was recorded.
    [[nodiscard]] const Decision* decisionAt(int index) const {
        return decisions_.items()[index].get();
    }
    /// Whether a person has looked through the fog with the debug panel.
    [[nodiscard]] bool revealed() const { return revealed_; }
    /// The far hexes that people have sent units to, over several turns.
    [[nodiscard]] const std::map<rules::UnitId, Hex>& destinations() const { return destinations_; }

    void setDestination(rules::UnitId unit, std::optional<Hex> destination);
    void setSeat(rules::PlayerId player, std::string seat);
    void setSeed(std::uint64_t seed) { seed_ = seed; }
    void noteRevealed() { revealed_ = true; }

    /// For the player to move.
    [[nodiscard]] Question question() const;
    /// The question that `player` faced at an earlier index, with the plan that it had by then.
    [[nodiscard]] Question revisit(int index, Player& player,
                                   const std::stop_token& stop = {}) const;

    /// Plays an order that comes with no reason.
    Result<> play(const rules::Order& order);
    /// Plays a computer's decision and keeps its record.
    Result<> play(Thought thought);
    /// Goes back to when `orders` had been played: undo, or taking over a replay.
    void rewind(int orders);
    /// As `Game::forgetPast`, for a match that is played only for its result.
    void forgetPast();

private:
    rules::Game game_;
    std::vector<std::string> seats_;
    std::uint64_t seed_;
    Plan plan_;
    SharedLog<std::shared_ptr<const Decision>> decisions_;
    std::map<rules::UnitId, Hex> destinations_;
    bool revealed_ = false;
};

} // namespace hexmarch::ai
