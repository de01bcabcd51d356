#pragma once

#include "core/ai/match.hpp"
#include "core/ai/weights.hpp"

namespace hexmarch::debug {

using hex::Hex;

/// A computer player, as a recipe that any thread can make its own from.
struct Mind {
    /// As `--ai` names it.
    std::string seat;
    /// In place of the seat's own.
    std::optional<ai::Weights> weights;

    /// Refuses a person and an outside bot: looking into a game never starts a program.
    [[nodiscard]] Result<std::unique_ptr<ai::Player>> make() const;
    [[nodiscard]] bool isBuiltIn() const;
    [[nodiscard]] bool isOutsideBot() const;
    [[nodiscard]] bool plansTurns() const;
    /// The weights that it plays by; nothing for a player that has none.
    [[nodiscard]] std::optional<ai::Weights> weightsInUse() const;
    /// "Captain"
    [[nodiscard]] Phrase title() const;
    bool operator==(const Mind&) const = default;
};

/// Those that a branch may be played by, weakest first.
std::vector<Mind> builtInMinds();
/// Gives hints.
Mind hintGiver();
/// Reviews games, and scores orders that came with no scores. It must be quick.
Mind coach();

/// The decision under inspection, and the position that it was made in.
struct Subject {
    enum class Origin : std::uint8_t {
        /// Played in the real game.
        Played,
        /// Stopped by a breakpoint before it was played.
        Held,
        Hint,
        Branch,
    };

    Origin origin = Origin::Played;
    /// How many orders of the real game came before it.
    int index = 0;
    std::shared_ptr<const rules::Moment> moment;
    Mind mind;
    /// Only the order, where no reason was given.
    ai::Decision decision;
    /// What to ask the mind again; for a decision of the real game, the match knows.
    std::shared_ptr<const ai::Question> question;

    [[nodiscard]] const rules::State& state() const { return moment->state(); }
    [[nodiscard]] rules::PlayerId player() const { return state().toMove(); }
    [[nodiscard]] rules::PlayerView view() const { return moment->view(player()); }
    [[nodiscard]] bool hasReason() const { return !decision.why.pattern.empty(); }
    [[nodiscard]] bool isReal() const { return origin == Origin::Played || origin == Origin::Held; }
    /// The unit that it moves; null for a build or the end of the turn.
    [[nodiscard]] const rules::Unit* unit() const;
};

/// The order at that index of the history.
Subject playedAt(const ai::Match& match, int index);

} // namespace hexmarch::debug
