#pragma once

#include "core/arcade/robots/field.hpp"
#include "core/arcade/robots/rules.hpp"
#include "core/base/random.hpp"

namespace hexmarch::arcade::robots {

struct Action {
    enum class Kind {
        /// With no step, it waits one turn.
        Step,
        /// Repeats the step for as long as it is safe.
        Run,
        WaitToEnd,
        Teleport,
        SafeTeleport
    };
    Kind kind = Kind::Step;
    Cell step;
    bool operator==(const Action&) const = default;
};

struct Motion {
    Cell from;
    Cell to;
    bool fast;
    bool wrecked;
};

/// One movement of the robots, for showing a turn after it has been resolved.
struct Beat {
    Field before;
    Field after;
    /// Of every robot, moving or not.
    std::vector<Motion> motions;
    bool teleported = false;
};
using Beats = std::vector<Beat>;

/// Guarded play refuses a step that is certain death while a safe one exists.
enum class Guard { Off, On };

/// A whole game, as a plain value that can be saved and resumed.
struct Game {
    Rules rules;
    Random random{0};
    Field field;
    int level = 0;
    int score = 0;
    int safeTeleports = 0;

    static Game start(const Rules& rules, std::uint64_t seed, int level = 1);

    [[nodiscard]] bool over() const { return field.caught; }
    /// A refused action changes nothing.
    tl::expected<Beats, Refusal> act(Action action, Guard guard = Guard::Off);
    /// Sets out the level after this one.
    void nextLevel();

    bool operator==(const Game&) const = default;
};

} // namespace hexmarch::arcade::robots
