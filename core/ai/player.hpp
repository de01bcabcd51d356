#pragma once

#include "core/ai/decision.hpp"
#include "core/rules/view.hpp"

#include <stop_token>

namespace hexmarch::ai {

/// A decision made ahead of time, good only while the game goes as foreseen.
struct PlannedStep {
    /// The `PlayerView::hash` that it was made for.
    std::uint64_t position = 0;
    Decision decision;
    bool operator==(const PlannedStep&) const = default;
};

/// The rest of a half-played turn: all that a player carries from one decision to the next.
/// It is saved with the game, and emptied when the turn ends.
using Plan = std::vector<PlannedStep>;

struct Request {
    /// The game's seed. A player mixes it with the position, so that it needs no running generator.
    std::uint64_t seed = 0;
    /// Whether to fill in more of the decision than its order. It never changes the order.
    bool explain = true;
    /// Where to put the bulky part, if it is wanted.
    Insight* insight = nullptr;
    /// Told the name of each phase of thought as it starts. Players read no clock; the caller may.
    std::function<void(std::string_view)> onPhase;
    /// Once stopped, the player returns soon, with any decision.
    std::stop_token stop;
};

/// A computer player. What it decides follows from the view, the plan and the seed alone, so it
/// may keep tables between calls only to save time. One thread uses it at a time.
class Player {
public:
    virtual ~Player() = default;

    /// It is the viewer's turn, and the game is not over.
    virtual Decision decide(const rules::PlayerView& view, Plan& plan, const Request& request) = 0;

    /// "Why not this?": scores a legal order by the code that `decide` uses, so that a listed
    /// candidate gets its listed score. Nothing from a player that keeps no scores.
    virtual std::optional<Candidate> appraise(const rules::PlayerView& /*view*/,
                                              const Plan& /*plan*/, const Request& /*request*/,
                                              const rules::Order& /*order*/) {
        return std::nullopt;
    }

    /// Called once, when the game ends.
    virtual void gameOver(const rules::Outcome& /*outcome*/) {}
};

} // namespace hexmarch::ai
