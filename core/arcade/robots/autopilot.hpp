#pragma once

#include "core/arcade/robots/game.hpp"
#include "core/arcade/robots/search.hpp"

namespace hexmarch::arcade::robots {

/// An action, and the best that was found to follow from it. The route starts with its step.
struct Candidate {
    Action action;
    Route route;
};

/// Plays by searching ahead. It is shown the field and never the game's random generator.
class Autopilot {
public:
    explicit Autopilot(const Rules& rules) : waitPays_(rules.waitPoints > 0) {}

    /// Follows its route while the field is as it expected, and searches again otherwise.
    Action choose(const Field& field, int safeTeleports);
    /// Searches from every safe step, for hints and the debug panel. The best comes first.
    std::vector<Candidate> weigh(const Field& field, int safeTeleports);

private:
    /// Takes the first step off `route_`, and notes where it leads.
    void advance(const Field& field);

    bool waitPays_;
    Route route_;
    std::optional<Field> expected_;
};

/// A whole game by the autopilot, as it stands when the player is caught.
Game playAlone(const Rules& rules, std::uint64_t seed);

} // namespace hexmarch::arcade::robots
