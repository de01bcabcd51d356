#pragma once

#include "core/arcade/robots/field.hpp"

namespace hexmarch::arcade::robots {

/// What it costs to stop walking and teleport, in hundredths of a percent of the chance of dying.
/// A cleared field costs nothing.
struct Outlook {
    /// That this teleport is fatal.
    int risk = 0;
    /// An estimate for the robots that are still to be beaten afterwards.
    int burden = 0;
    int robots = 0;

    [[nodiscard]] int cost() const { return risk + burden; }
};

inline constexpr int certainty = 10000;

Outlook outlookOf(const Field& field);

/// Safe steps that end with the field cleared, or else at the best place found to teleport from.
struct Route {
    std::vector<Cell> steps;
    Outlook outlook;
};

/// A beam search, widened until it clears the field or has seen all that it can afford.
Route findRoute(const Field& start);

bool waitingClears(Field field);

/// Replaces a route that clears the field with one that ends where waiting will, with as many
/// robots as possible left for the wait to earn a bonus on.
void seekLongerWait(const Field& start, Route& route);

} // namespace hexmarch::arcade::robots
