#pragma once

#include "core/ai/match.hpp"
#include "core/io/file.hpp"

namespace hexmarch::io {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

/// As in files, in the order of `Medal`.
inline constexpr std::array<std::string_view, 4> medalNames{"none", "bronze", "silver", "gold"};

constexpr std::string_view nameOf(Medal medal) {
    return medalNames[static_cast<std::size_t>(medal)];
}

/// The most that a win may take and still earn a medal.
struct Par {
    std::optional<int> days;
    /// The player's units destroyed.
    std::optional<int> losses;
    std::optional<int> hints;
};

struct Speech {
    /// Empty for narration.
    std::string speaker;
    std::string text;
};

struct Hint {
    std::string text;
    std::optional<hex::Hex> at;
};

/// One thing that a tutorial asks the player to do.
struct Lesson {
    /// `Debug` is opening the debug panel, and `Inspect` is picking a decision in it.
    enum class Deed : std::uint8_t {
        Move,
        Capture,
        Attack,
        Build,
        Board,
        Unload,
        End,
        Debug,
        Inspect
    };

    Deed deed = Deed::Move;
    /// With none, it waits for the first day on which it can be done.
    std::optional<int> day;
    /// The hex to point at, or as near to it as the deed can be done.
    std::optional<hex::Hex> at;
    /// The type of unit to do it with; empty for any.
    std::string unit;
    /// Said until the unit has been picked up.
    std::string select;
    std::string text;
};

struct Mission {
    /// The map's file as the campaign names it. Progress is kept under this.
    std::string id;
    rules::Map map;
    /// On the campaign's own terrain.
    hex::Hex at;
    std::vector<std::string> seats;
    std::vector<Speech> briefing;
    /// Told after a win.
    std::string epilogue;
    Par gold;
    Par silver;
    std::vector<Hint> hints;
    std::vector<Lesson> lessons;
    /// Where its winning orders are kept, if they are.
    Path solution;

    /// The seat that the person takes.
    [[nodiscard]] rules::PlayerId hero() const;
    /// It is over within three days.
    [[nodiscard]] bool isPuzzle() const { return map.goal.days && *map.goal.days <= 3; }
    /// Every attempt starts from the same seed, so the same play meets the same answers.
    [[nodiscard]] Result<ai::Match> start(const rules::Ruleset& rules) const;
    /// Whether the match is this mission, with nothing changed.
    [[nodiscard]] bool isPlayedBy(const ai::Match& match, const rules::Ruleset& rules) const;
    /// Bronze for any win.
    [[nodiscard]] Medal medalFor(const rules::Game& game, int hintsTaken) const;
};

/// How many of a player's units have been destroyed.
int lossesOf(const rules::Game& game, rules::PlayerId player);

/// Plays the mission's stored orders: every side's, as JSON, one to a line.
Result<ai::Match> readSolution(const Mission& mission, const rules::Ruleset& rules);
Result<> writeSolution(const Mission& mission, const rules::Game& game);

} // namespace hexmarch::io
